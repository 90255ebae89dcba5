"""The sheet of any party game, and what Ghost Hunt and the Vault add to it."""

from moontower_host.portable.scoreboard import cup, showdown
from moontower_host.portable.scoreboard import sheet as sheets
from moontower_host.portable.scoreboard.sheet import best_first, counted, guest, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower.rules.ghost_hunt import GhostHunt
    from moontower.rules.vault import Vault
    from moontower_host.portable.scoreboard.sheet import Sheet


def fill(sheet: "Sheet", table: "Any") -> None:  # noqa: ANN401 - the game's own
    game, over = table.game, table.finished()
    if not (table.under_way() or (over and not table.evening.crowned)):
        cup.fill(sheet, table.evening)
        return
    seated = [cup.monster(number) for number in table.seats]
    if game is None:
        _roll_off(sheet, seated, table.roll_off)
        return
    if table.tournament:
        showdown.fill_tournament(sheet, table, seated)
    else:
        _scores(sheet, table, seated)
    if sheet["game"] == "showdown" and not over:
        showdown.fill_duel(sheet, table)
    if over:
        sheet["progress"], sheet["cup"] = sheets.OVER, cup.standings(table.evening)
        return
    scored = any(game.scores) or (table.tournament and table.tournament.results)
    sheet["progress"] = sheets.SCORED if scored else sheets.UNSCORED


def _roll_off(sheet: "Sheet", seated: "list[str]", contest: "Any") -> None:  # noqa: ANN401
    sheet["progress"], sheet["stake"] = sheets.UNSCORED, "Who starts? A tie at the top throws again"
    sheet["columns"] = ["Threw"]
    for seat, who in enumerate(seated):
        state = sheets.TURN if seat in contest.throwing else ""
        sheet["rows"].append(row(who, [contest.faces[seat] or ""], state))


def _scores(sheet: "Sheet", table: "Any", seated: "list[str]") -> None:  # noqa: ANN401
    game = table.game
    rows = [row(who, [game.scores[seat]]) for seat, who in enumerate(seated)]
    sheet["columns"], sheet["rows"] = ["Score"], rows
    sheet["stake"] = guest(seated[game.seat]) + " to play"
    if sheet["game"] in _DETAILS:
        _DETAILS[sheet["game"]](sheet, game, guest(seated[game.seat]))
    for seat, number in enumerate(table.seats):
        if number in table.gone:
            rows[seat].update({"state": sheets.OUT, "note": "left"})
    if game.winner is None:
        rows[game.seat]["state"] = sheets.TURN
        return
    rows[game.winner]["state"] = sheets.WON
    sheet["stake"] = guest(seated[game.winner]) + " wins!"
    if table.finished():
        merits = [
            (seat == game.winner, number not in table.gone, game.scores[seat])
            for seat, number in enumerate(table.seats)
        ]
        sheet["rows"] = best_first(rows, merits)


def _ghost_hunt(sheet: "Sheet", game: "GhostHunt", player: str) -> None:
    sheet["variants"]["ghost_hunt"] = game.target
    sheet["stake"] = f"{player} needs {game.needs(game.seat)} to catch the ghost"
    for seat, each in enumerate(sheet["rows"]):
        each["bar"] = 100 * game.scores[seat] // game.target
        if game.winner is None:
            each["note"] = f"needs {game.needs(seat)}"


def _vault(sheet: "Sheet", game: "Vault", player: str) -> None:
    sheet["variants"]["vault"] = game.turns
    if game.rolled:
        danger = ", and one monster" if game.dangers else ""
        sheet["stake"] = f"{player} has {game.treasure} at stake{danger}"
    elif game.tied:
        sheet["stake"] = f"A tie! {player} takes a bonus turn"
    for seat, each in enumerate(sheet["rows"]):
        each["bar"] = 100 * game.scores[seat] // (max(game.scores) or 1)
        if seat in game.tied:
            each["note"] = f"bonus {game.bonus[seat]}"
        elif game.winner is None:
            each["note"] = counted(game.turns_left[seat], "turn") + " left"


_DETAILS: "dict[str, Any]" = {"ghost_hunt": _ghost_hunt, "vault": _vault}
