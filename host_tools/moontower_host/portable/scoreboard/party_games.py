"""The sheet of any party game, and what Ghost Hunt and the Vault add to it."""

from moontower.words import later, tr, trc, trn
from moontower_host.portable.scoreboard import cup, results, showdown
from moontower_host.portable.scoreboard import sheet as sheets
from moontower_host.portable.scoreboard.sheet import guest, row, token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower_host.portable.scoreboard.sheet import Sheet

# What the Vault's dice show, by face from 1.
_COBWEB, _SILVER = ("empty", later("cobweb")), ("silver", later("silver"))
_FINDS = (
    ("monster", later("monster")),
    _COBWEB,
    _COBWEB,
    _SILVER,
    _SILVER,
    ("gold", later("gold")),
)


def fill(sheet: "Sheet", flow: "Any", secret: int) -> None:  # noqa: ANN401 - the game's own
    from moontower.games.party.evening import CROWNED
    from moontower.games.party.side.last_game import record

    table = flow.table
    if table.under_way() and table.game is None:
        _roll_off(sheet, table)
    elif table.under_way():
        if table.tournament:
            showdown.fill_tournament(sheet, table, results.party_rows(record(flow)))
        else:
            _scores(sheet, table)
        if sheet["game"] in _DETAILS:
            _DETAILS[sheet["game"]](sheet, flow)
    elif table.finished() and table.evening.crowned != CROWNED:
        _over(sheet, table, results.party_rows(record(flow)))
    else:
        cup.fill(sheet, table.evening, secret)
        if table.evening.crowned != CROWNED:
            out = [cup.monster(number) for number in table.sitting_out()]
            for each in sheet["rows"]:
                if each["who"] in out:
                    each["state"] = each["state"] or sheets.WAITING
                    each["note"] = tr("sits this game out")
        return
    for number in table.evening.roster:
        if number not in table.seats:
            blank = [""] * len(sheet["columns"])
            sheet["rows"].append(row(cup.monster(number), blank, sheets.WAITING, tr("next game")))


def _roll_off(sheet: "Sheet", table: "Any") -> None:  # noqa: ANN401
    contest = table.roll_off
    sheet["stake"] = tr("Who starts? A tie at the top throws again")
    sheet["columns"] = [tr("Threw")]
    for seat, number in enumerate(table.seats):
        state = sheets.TURN if seat in contest.throwing else ""
        sheet["rows"].append(row(cup.monster(number), [contest.faces[seat] or ""], state))


def _scores(sheet: "Sheet", table: "Any") -> None:  # noqa: ANN401
    game, rows = table.game, sheet["rows"]
    sheet["columns"] = [tr("Score")]
    for number, score in zip(table.seats, game.scores):
        left = (sheets.OUT, trc("went home", "left")) if number in table.gone else ("", "")
        rows.append(row(cup.monster(number), [score], *left))
    player = guest(rows[game.seat]["who"])
    if game.winner is None:
        rows[game.seat]["state"], sheet["stake"] = sheets.TURN, tr("%(name)s to play", name=player)
    else:
        rows[game.seat]["state"], sheet["stake"] = sheets.WON, tr("%(name)s wins!", name=player)


def _over(sheet: "Sheet", table: "Any", rows: "list[Sheet]") -> None:  # noqa: ANN401
    sheet["columns"], sheet["rows"], sheet["cup"] = (
        [tr("Score")],
        rows,
        cup.standings(table.evening),
    )
    if table.tournament:
        showdown.fill_tournament(sheet, table, rows)
    first = [guest(each["who"]) for each in rows if each["state"] == sheets.WON]
    if len(first) == 1:
        sheet["stake"] = tr("%(name)s wins!", name=first[0])
    else:
        sheet["stake"] = tr("%(names)s share first place!", names=", ".join(first))


def _throw(flow: "Any", dice: "list[Sheet]", remark: str) -> "Sheet":  # noqa: ANN401
    """The dice on show, or blank ones for whoever is to throw."""
    table = flow.table
    who = flow.who(table.mover if dice else table.game.seat)
    return {"who": who, "dice": dice, "remark": remark if dice else tr("Still to throw")}


def _ghost_hunt(sheet: "Sheet", flow: "Any") -> None:  # noqa: ANN401
    game, table = flow.game, flow.table
    sheet["variants"]["ghost_hunt"] = game.target
    player, needs = guest(flow.who(game.seat)), game.needs(game.seat)
    sheet["stake"] = tr("%(name)s needs %(n)d to catch the ghost", name=player, n=needs)
    for seat, each in enumerate(sheet["rows"]):
        each["bar"] = 100 * game.scores[seat] // game.target
        each["note"] = each["note"] or tr("needs %(n)d", n=game.needs(seat))
    dice, remark = [], tr("No die fits")
    for face in table.dice:
        fits = face <= game.needs(table.mover)
        dice.append(token(("tile/die%d" if fits else "tile/crossed%d") % face, str(face), fits))
    if needs in game.dice:
        remark = tr("The %(n)d catches the ghost!", n=needs)
    elif game.dice and table.taken:
        remark = tr("Roll takes the %(n)d", n=table.taken)
    elif game.dice:
        remark = tr("Take one die")
    sheet["throw"] = _throw(flow, dice, remark)


def _vault(sheet: "Sheet", flow: "Any") -> None:  # noqa: ANN401
    from moontower.rules.vault import CAUGHT_AT, MONSTER, TREASURE

    game, faces = flow.game, flow.table.dice
    sheet["variants"]["vault"] = game.turns
    for seat, each in enumerate(sheet["rows"]):
        each["bar"] = 100 * game.scores[seat] // (max(game.scores) or 1)
        if seat in game.tied:
            each["note"] = tr("bonus %(n)d", n=game.bonus[seat])
        elif game.tied and seat in game.present:
            level = game.scores[seat] == game.scores[game.seat]
            each["note"] = tr("lost the tie") if level else ""
        elif game.winner is None and seat in game.present:
            each["note"] = trn("%(n)d turn left", "%(n)d turns left", game.turns_left[seat])
    player, treasure = guest(flow.who(game.seat)), sum([TREASURE[face] for face in faces])
    caught = faces.count(MONSTER) >= CAUGHT_AT
    remark = tr("Caught! %(n)d lost", n=treasure) if caught else tr("%(n)d banked", n=treasure)
    if game.rolled:
        ways, throws = game.risk()
        sheet["stake"] = tr("%(name)s has %(n)d at stake", name=player, n=treasure)
        percent = (200 * ways + throws) // (2 * throws)
        remark = tr("%(n)d at stake. Risk %(risk)s", n=treasure, risk=f"{percent}%")
        if flow.bank_wins():
            remark = tr("Banking %(n)d wins the game!", n=treasure)
    elif game.tied and game.winner is None:
        sheet["stake"] = tr("A tie! %(name)s takes a bonus turn", name=player)
    dice = []
    for face in faces:
        picture, words = _FINDS[face - 1]
        lost = caught and TREASURE[face] > 0
        dice.append(token(("tile/lost_" if lost else "tile/") + picture, tr(words), not lost))
    sheet["throw"] = _throw(flow, dice, remark)


_DETAILS = {"ghost_hunt": _ghost_hunt, "vault": _vault, "showdown": showdown.fill_duel}
