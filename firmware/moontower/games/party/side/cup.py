"""The evening's cup: points by place, and the standings that they make."""

from moontower.games.party.evening import MONSTERS
from moontower.words import later, tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.games.party.evening import Evening

    Standing = tuple[str, int, int, str]  # monster, place from 1, points, reason

# For each row of `Evening.places`: first, second, third, and a game sat out. Guests sit out only
# for a table of six, or to wait for a game to end, and a seat at that table averages one point.
_POINTS: "Final" = (3, 2, 1, 1)
_SAT_OUT: "Final" = 3
_MOST: "Final" = 255  # of any one count
_NTH: "Final" = (later("1st"), later("2nd"), later("3rd"))


def counts(evening: "Evening", who: str) -> "list[int]":
    """A monster's firsts, seconds, thirds, and games sat out."""
    return [row[MONSTERS.index(who)] for row in evening.places]


def total(evening: "Evening", who: str) -> int:
    return sum([count * worth for count, worth in zip(counts(evening, who), _POINTS)])


def full(evening: "Evening") -> bool:
    """Whether the cup can count no more games."""
    return max([max(row) for row in evening.places]) == _MOST


def clear(evening: "Evening") -> None:
    evening.places = [[0] * len(MONSTERS) for _ in _POINTS]
    evening.crowned = 0


def award(evening: "Evening", places: "Sequence[tuple[int, int]]", out: "Sequence[int]") -> None:
    """Count a game: (monster, place from 1) for those who finished it, and who sat it out."""
    if evening.crowned:
        clear(evening)
    if full(evening):
        return
    for monster, place in places:
        if place <= _SAT_OUT:
            evening.places[place - 1][monster] += 1
    for monster in out:
        evening.places[_SAT_OUT][monster] += 1


def standings(evening: "Evening", brief: bool = False) -> "list[Standing]":
    """Best first. Level points are parted by wins, then by seconds, or else share the place.

    A `brief` reason says only that.
    """
    ranked = []
    for number, who in enumerate(MONSTERS):
        points, record = total(evening, who), counts(evening, who)
        if points or number in evening.roster:
            ranked.append(((points, record[0], record[1]), -number, who))
    ranked.sort(reverse=True)
    merits, rows = [merit for merit, _, _ in ranked], []
    for merit, _, who in ranked:
        reasons = [] if brief else [_earned(counts(evening, who))]
        level = [other for other in merits if other[0] == merit[0]]
        level.remove(merit)
        if level and merit[0]:
            reasons.append(_parted(merit, level))
        rows.append((who, merits.index(merit) + 1, merit[0], ". ".join(reasons)))
    return rows


def champions(evening: "Evening") -> "list[str]":
    """Nobody until the evening has been ended, and several if nothing parts them."""
    return [who for who, place, _, _ in standings(evening) if place == 1 and evening.crowned]


def nth(place: int) -> str:
    return tr(_NTH[place - 1]) if place <= len(_NTH) else tr("%(n)dth", n=place)


def in_points(count: int) -> str:
    return trn("%(n)d point", "%(n)d points", count)


def in_wins(count: int) -> str:
    return trn("%(n)d win", "%(n)d wins", count)


def _earned(record: "list[int]") -> str:
    parts = (
        in_wins(record[0]),
        trn("%(n)d second place", "%(n)d second places", record[1]),
        trn("%(n)d third place", "%(n)d third places", record[2]),
        # Translators: how many games
        tr("sat out %(n)d", n=record[_SAT_OUT]),
    )
    earned = ", ".join([part for part, count in zip(parts, record) if count])
    return earned or tr("No top three yet")


def _parted(merit: "tuple[int, int, int]", level: "list[tuple[int, int, int]]") -> str:
    """How `merit` stands to the nearest of those who have the same points."""
    if merit in level:
        return tr("A shared place")
    above = [other for other in level if other > merit]
    rival = above[-1] if above else level[0]
    if rival[1] != merit[1]:
        return tr("Behind on wins") if above else tr("Ahead on wins")
    return tr("Behind on 2nd places") if above else tr("Ahead on 2nd places")
