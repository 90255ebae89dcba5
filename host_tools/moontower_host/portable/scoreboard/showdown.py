"""Midnight Showdown's two hands, and a tournament's table and bracket."""

from moontower.words import tr
from moontower_host.portable.scoreboard import cup
from moontower_host.portable.scoreboard import sheet as sheets
from moontower_host.portable.scoreboard.sheet import guest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower.rules.tournament import Tournament
    from moontower_host.portable.scoreboard.sheet import Sheet


def fill_duel(sheet: "Sheet", flow: "Any") -> None:  # noqa: ANN401 - the game's own
    from moontower.games.showdown.flow import NAMES
    from moontower.rules.showdown import kind, rank

    match, tournament = flow.match, flow.table.tournament
    decided = match.last_duel and not (match.dice or match.to_beat)
    hands = (match.to_beat, match.dice) if match.seat else (match.dice, match.to_beat)
    if decided:
        hands = match.last_duel
    sheet["hands"] = [
        {
            "who": flow.who(seat),
            "duels": match.scores[seat],
            "dice": list(dice),
            "kind": tr(NAMES[kind(dice)]) if dice else "",
            "won": bool(decided) and rank(dice) > rank(hands[1 - seat]),
        }
        for seat, dice in enumerate(hands)
    ]
    sheet["variants"]["showdown"] = match.wins
    player = guest(flow.who(match.seat))
    if match.winner is not None:
        sheet["stake"] = tr("%(name)s wins the match!", name=player)
    elif match.to_beat:
        sheet["stake"] = tr(
            "%(name)s has a hand to beat. First to %(n)d", name=player, n=match.wins
        )
    else:
        sheet["stake"] = tr("%(name)s leads. First to %(n)d", name=player, n=match.wins)
    if tournament:
        from moontower.games.showdown.side.face_off import round_name

        sheet["stake"] = round_name(tournament) + ". " + sheet["stake"]


def fill_tournament(sheet: "Sheet", table: "Any", rows: "list[Sheet]") -> None:  # noqa: ANN401
    """`rows` are as they would stand if it ended now, so what is still open is put right."""
    from moontower.rules.tournament import Bracket, WinnerStays

    tournament, seated = table.tournament, [cup.monster(number) for number in table.seats]
    sheet["columns"], sheet["rows"] = [tr("Duels +/-"), tr("Won-lost")], rows
    if isinstance(tournament, Bracket):
        sheet["columns"], sheet["bracket"] = [tr("Won-lost")], _bracket(tournament, seated)
    pair, short = tournament.pair, tournament.rounds_short()
    for each in rows if pair else ():
        seat = seated.index(each["who"])
        if short[seat] or seat not in tournament.present:
            each["state"] = sheets.OUT
            continue
        each["state"] = sheets.TURN if seat == pair[table.game.seat] else ""
        if each["note"]:
            each["note"] = tr("in the play-off")
        elif isinstance(tournament, WinnerStays) and seat not in pair:
            each["note"] = tr("still to play") if seat in tournament.yet_to_play() else ""


def _bracket(tournament: "Tournament", seated: "list[str]") -> "Sheet":
    """The champion's place. Each place has `who`, their `duels` from it, and the two it is `from`.

    The front two of the queue play and the winner goes to the back, so match N is between places
    2N and 2N + 1, and fills the place N after the last of the draw.
    """
    results, players = tournament.results, tournament.players
    winners = [one if duels > against else other for one, other, duels, against in results]
    drawn = [seat for result in results for seat in result[:2]] + tournament.queue
    first_seen = [seat for at, seat in enumerate(drawn) if seat not in drawn[:at]]
    for at in range(0, players - 1, 2):  # a result may name its pair in the other order
        first_seen[at : at + 2] = sorted(first_seen[at : at + 2])
    seats = first_seen + winners
    places: list[Sheet] = []
    for place in range(2 * players - 1):
        seat = seats[place] if place < len(seats) else None
        duels = None
        if place // 2 < len(results):
            result = results[place // 2]
            duels = result[2] if seat == result[0] else result[3]
        match = place - players
        rivals = places[2 * match : 2 * match + 2] if match >= 0 else []
        places.append({"who": "" if seat is None else seated[seat], "duels": duels, "from": rivals})
    return places[-1]
