"""Haunted Halloween's sheet."""

from moontower.words import later, tr, trn
from moontower_host.portable.scoreboard import moon
from moontower_host.portable.scoreboard import sheet as sheets
from moontower_host.portable.scoreboard.sheet import best_first, guest, row, token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower.rules.haunted import Haunted
    from moontower.store.settings import Settings
    from moontower_host.portable.scoreboard.sheet import Sheet

_POWERS = {"witch": "fly", "vampire": "poof", "frank": "repel", "mummy": "wrap", "werewolf": "howl"}
_VERDICTS = {
    "score": later("%(name)s wins!"),
    "candies": later("%(name)s wins the tie with most candies!"),
    "home": later("%(name)s wins the tie: home first!"),
    "shared": later("%(name)s share the win!"),
}


def fill(sheet: "Sheet", table: "Any", settings: "Settings") -> None:  # noqa: ANN401 - the game's own
    from moontower.rules.haunted import OVER

    game = table.game
    if game is None:
        sheet["stake"] = tr("Pick costumes, in the order of play")
        sheet["rows"] = [row(costume, ()) for costume in table.costumes]
    elif game.phase == OVER:
        _counting(sheet, game)
    else:
        _playing(sheet, game, (table.aside or game).seat)
        sheet["moon"] = moon.track(game.tracker, settings, game.frozen)


def result(packed: bytes) -> "tuple[int, list[Sheet]]":
    """How many games this saved table has seen end, and the latest one's rows, best first."""
    from moontower.games.haunted.side import last_game
    from moontower.games.haunted.table import Table

    table = Table()
    table.restore(packed)
    seats = last_game.unpack(last_game.pack(table) if table.finished() else table.last_game)
    rows = [row(who, [sum(points)], sheets.WON if won else "") for who, won, points in seats]
    merits = [(won, sum(points)) for _, won, points in seats]
    return table.played + table.finished() & 255, best_first(rows, merits)


def _playing(sheet: "Sheet", game: "Haunted", shown: int) -> None:
    """`shown` is the seat on the tower's screen, which a ruling or a power may have borrowed."""
    seats = (shown, game.seat, game.next_seat)
    who, now, then = [guest(game.players[seat].costume) for seat in seats]
    if who != now:
        sheet["stake"] = tr("%(who)s first, then %(now)s to play", who=who, now=now)
    elif then != now:
        sheet["stake"] = tr("%(now)s to play, then %(then)s", now=now, then=then)
    else:
        sheet["stake"] = tr("%(now)s to play", now=now)
    sheet["columns"] = [tr("Power"), tr("Glow"), tr("Boosts"), tr("Houses")]
    for seat, player in enumerate(game.players):
        used, glow = player.power_used, player.glow_stick
        cells = (
            token(_POWERS[player.costume], tr("used") if used else tr("unused"), not used),
            token("glow_stick", tr("held") if glow else tr("none"), glow),
            player.boosts + player.extra_boosts,
            player.houses,
        )
        note = tr("safe") if player.safe else tr("bitten") if player.bitten else ""
        if seat in game.home:
            note = tr("home")
        sheet["rows"].append(row(player.costume, cells, sheets.TURN if seat == shown else "", note))


def _counting(sheet: "Sheet", game: "Haunted") -> None:
    """The table keeps the candy, so there is no score until it has been counted."""
    winners, hauls, rows = game.winners, game.hauls, []
    for seat, player in enumerate(game.players):
        if seat < len(hauls):
            candies = trn("%(n)d candy", "%(n)d candies", hauls[seat].candies)
            state = sheets.WON if seat in winners else ""
            rows.append(row(player.costume, [hauls[seat].score], state, candies))
        else:
            rows.append(row(player.costume, ["?"], sheets.TURN if seat == len(hauls) else ""))
    sheet["columns"] = [tr("Score")]
    if winners:
        *others, names = [guest(game.players[seat].costume) for seat in winners]
        if others:
            names = tr("%(some)s and %(last)s", some=", ".join(others), last=names)
        merits = [(seat in winners, score) for seat, score in enumerate(game.scores)]
        sheet["stake"] = tr(_VERDICTS[game.decided_by], name=names)
        sheet["rows"] = best_first(rows, merits)
    else:
        sheet["rows"] = rows
        sheet["stake"] = tr("%(name)s counts candy", name=guest(game.players[len(hauls)].costume))
