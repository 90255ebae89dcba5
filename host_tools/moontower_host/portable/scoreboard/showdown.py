"""Midnight Showdown's two hands, and a tournament's table and bracket."""

from moontower_host.portable.scoreboard import cup
from moontower_host.portable.scoreboard import sheet as sheets
from moontower_host.portable.scoreboard.sheet import guest, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower.rules.tournament import Tournament
    from moontower_host.portable.scoreboard.sheet import Sheet

_KINDS = (
    "High dice",
    "One pair",
    "Two pairs",
    "Three of a kind",
    "Full house",
    "Four of a kind",
    "Five of a kind",
)


def fill_duel(sheet: "Sheet", table: "Any") -> None:  # noqa: ANN401 - the game's own
    from moontower.rules.showdown import kind, rank

    match = table.game
    pair = [cup.monster(table.monster(seat)) for seat in (0, 1)]
    decided = match.last_duel and not (match.dice or match.to_beat)
    hands = (match.to_beat, match.dice) if match.seat else (match.dice, match.to_beat)
    if decided:
        hands = match.last_duel
    sheet["hands"] = [
        {
            "who": pair[seat],
            "duels": match.scores[seat],
            "dice": list(dice),
            "kind": _KINDS[kind(dice)] if dice else "",
            "won": bool(decided) and rank(dice) > rank(hands[1 - seat]),
        }
        for seat, dice in enumerate(hands)
    ]
    sheet["variants"]["showdown"] = match.wins
    player = guest(pair[match.seat])
    if match.winner is not None:
        sheet["stake"] = player + " wins the match!"
    else:
        task = "has a hand to beat" if match.to_beat else "leads"
        sheet["stake"] = f"{_round(table.tournament)}{player} {task}. First to {match.wins}"


def fill_tournament(sheet: "Sheet", table: "Any", seated: "list[str]") -> None:  # noqa: ANN401
    from moontower.rules.tournament import Bracket

    tournament = table.tournament
    pair, champion = tournament.pair, tournament.champion
    knockout = isinstance(tournament, Bracket)
    sheet["columns"] = ["Won-lost"] if knockout else ["Duels +/-", "Won-lost"]
    for seat, won, lost, difference in tournament.standings():
        cells = [f"{difference:+d}" if difference else 0, f"{won}-{lost}"]
        state, note = "", ""
        if seat not in tournament.present:
            state, note = sheets.OUT, "left"
        elif seat == champion:
            state = sheets.WON
        elif knockout and lost and pair:
            state, note = sheets.OUT, "out"
        elif pair and seat == pair[table.game.seat]:
            state = sheets.TURN
        sheet["rows"].append(row(seated[seat], cells[knockout:], state, note))
    if knockout:
        sheet["bracket"] = _bracket(tournament, seated)
    crowned = "" if champion is None else guest(seated[champion]) + " is the champion!"
    sheet["stake"] = crowned or "All have played"


def _round(tournament: "Tournament | None") -> str:
    if tournament is None:
        return ""
    from moontower.rules.tournament import Bracket, League

    if isinstance(tournament, Bracket):
        left = len(tournament.queue)
        return "Final: " if left == 2 else "Semi-final: " if left <= 4 else ""
    return "Play-off: " if isinstance(tournament, League) and tournament.queue else ""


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
