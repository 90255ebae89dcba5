"""How a game stands, as bytes and as a list. The latest finished one is kept as `last_game`.

The bytes are the winner, the fixes and the kind of game, and then a row a player, best first. A
row begins with the monster and its marks. Then comes the score, and in a tie-break the bonus; or
in a tournament the matches won * 16 + lost, and the duel difference + EVEN.
"""

from moontower.games.party.evening import MONSTERS
from moontower.games.party.side.results import show
from moontower.games.party.table import NOBODY
from moontower.games.shared import monsters
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.party.flow import PartyFlow
    from moontower.show.bodies import Line

    # How well a player did, greater for better and equal for a shared place, and then their row.
    Entry = tuple[tuple[int, ...], list[int]]

# Kinds of game. The three tournaments are in the order of `Table.format`.
SCORES: "Final" = 0
WINNER_STAYS: "Final" = 1
BRACKET: "Final" = 2
LEAGUE: "Final" = 3
TIE_BREAK: "Final" = 4

# Marks, above the monster's four bits. The next two are the round in which it was knocked out.
LEFT: "Final" = 64
TIED: "Final" = 128  # it was in the tie-break

EVEN: "Final" = 128
ROUNDS: "Final" = (
    later("still in"),
    later("lost the final"),
    later("lost a semi"),
    later("lost a quarter"),
)


def begin(flow: "PartyFlow") -> None:
    result = flow.table.last_game
    show(flow.stage, tr("Last game") + (" {fixed}" if result[1] else ""), *read(result))


def winner_of(flow: "PartyFlow") -> int:
    table = flow.table
    if not table.tournament:
        return table.monster(flow.rules.seat)
    seat = table.tournament.champion
    return NOBODY if seat is None else table.seats[seat]


def places(flow: "PartyFlow") -> "list[tuple[int, int]]":
    """Each monster that has not left, and its place from 1."""
    entries = [entry for entry in _entries(flow)[1] if not entry[1][0] & LEFT]
    merits = [merit for merit, _ in entries]
    return [(row[0] & 15, 1 + sum([other > merit for other in merits])) for merit, row in entries]


def record(flow: "PartyFlow") -> bytes:
    kind, entries = _entries(flow)
    rows = [number for _, row in entries for number in row]
    return bytes([winner_of(flow), flow.table.fixes, kind] + rows)


def split(result: bytes) -> "tuple[int, int, list[bytes]]":
    """The winner, the kind of game, and each player's row."""
    size = 2 if result[2] == SCORES else 3
    return result[0], result[2], [result[at : at + size] for at in range(3, len(result), size)]


def read(result: bytes) -> "tuple[list[Line], str]":
    """A line for each player, and one that says what the numbers are."""
    champion, kind, rows = split(result)
    if not rows:  # as an earlier release kept a walkover
        return [tr("%(name)s had a walkover", name=monsters.badge(MONSTERS[champion]))], ""
    lines: list[Line] = []
    for row in rows:
        monster = row[0] & 15
        crown = " {crown}" if monster == champion else ""
        lines.append((monsters.badge(MONSTERS[monster]) + crown, _words(kind, row, bool(crown))))
    if kind in (WINNER_STAYS, LEAGUE):
        return lines, tr("Matches won-lost, duels +/-")
    return lines, tr("Matches won-lost") if kind == BRACKET else ""


def _words(kind: int, row: bytes, won: bool) -> str:
    marks, score, last = row[0], row[1], row[-1]
    if kind in (SCORES, TIE_BREAK):
        if marks & LEFT:
            return trc("went home", "left")
        if marks & TIED:
            return f"{score}, " + (
                tr("lost the tie") if last == NOBODY else tr("bonus %(n)d", n=last)
            )
        return str(score)
    if marks & LEFT:
        remark = trc("went home", "left")
    elif kind == BRACKET:
        remark = tr("champion") if won else tr(ROUNDS[marks >> 4])
    else:
        remark = f"{last - EVEN:+d}" if last != EVEN else "0"
        remark += " " + tr("play-off") if marks & TIED else ""
    gap = " " if marks & TIED else "  "
    return f"{score >> 4}-{score & 15}{gap}{remark}"


def _entries(flow: "PartyFlow") -> "tuple[int, list[Entry]]":
    table, tournament, champion = flow.table, flow.table.tournament, winner_of(flow)
    ranked: list[tuple[tuple[int, ...], int, list[int]]] = []

    def enter(seat: int, merit: "tuple[int, ...]", marks: int, *numbers: int) -> None:
        monster = table.seats[seat]
        here = monster not in table.gone
        row = [monster | (marks if here else LEFT)] + list(numbers)
        ranked.append(((here, monster == champion) + merit, -len(ranked), row))

    if tournament:
        kind, short = WINNER_STAYS + table.format, tournament.rounds_short()
        play_off = kind == LEAGUE and (any(short) or len(tournament.queue) > 1)
        for seat, won, lost, difference in tournament.standings():
            merit = (-short[seat],) if kind == BRACKET else (won, difference, -short[seat])
            tied = play_off and (short[seat] or seat in tournament.queue)
            marks = TIED if tied else short[seat] << 4
            enter(seat, merit, marks, won << 4 | lost, difference + EVEN)
    else:
        scores, bonuses = flow.rules.scores, flow.bonuses()
        kind = TIE_BREAK if bonuses else SCORES
        for seat, score in enumerate(scores):
            marks = TIED if bonuses and score == scores[flow.rules.seat] else 0
            bonus = [bonuses.get(seat, NOBODY)] if bonuses else []
            enter(seat, (score, bonuses.get(seat, -1)), marks, score, *bonus)
    return kind, [(merit, row) for merit, _, row in sorted(ranked, reverse=True)]
