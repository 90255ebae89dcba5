"""What a set's dice come to once they are thrown, and how each is thrown."""

from binascii import crc32

from moontower.store.side import sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.referee import Referee

_FIRST_PURPOSE: "Final" = 256
_PURPOSES: "Final" = 0x10000 - _FIRST_PURPOSE


def number(face: str) -> "int | None":
    return int(face) if face[face[0] in "+-" :].isdigit() else None


def can_hold(chosen: sets.Set) -> bool:
    """Two dice, and those of a battle or a role-playing game, are only ever thrown together."""
    if chosen.throws:
        return chosen.throws > 1
    together = chosen.bonus or chosen.keep or chosen.versus or sets.FATE in chosen.dice
    return len(chosen.dice) > 2 and not together


def highest_first(shown: "list[str]", dice: "list[int]") -> "list[int]":
    """Equals stay in order: MicroPython's sort is not stable."""
    return [die for _, die in sorted([(-int(shown[die]), die) for die in dice])]


def dropped(chosen: sets.Set, shown: "list[str]") -> "list[int]":
    """The dice that do not count."""
    ranked = highest_first(shown, list(range(chosen.first, chosen.end)))
    return ranked[chosen.keep :] if chosen.keep > 0 else ranked[: chosen.keep]


def throw(referee: "Referee", name: str, die: str, place: int) -> int:
    """Which side comes up, from 0.

    A result that Back took away belongs to this kind of die in the set of this name.
    """
    sides = sets.sides(die)
    # Format 3 kept such results by the set's place, with the sizes that shared a purpose
    # numbered end to end. Its first four places held sets that are now ready-made.
    place = {8: 0, 13: 1, 14: 2, 15: 3}.get(place, place)
    size = sides + sets.MOST_SIDES if "," in die else sides
    purpose = 5 + 31 * place + size % 31
    if place < len(sets.RECORDS) and referee.has_seen(purpose):
        first = 1 + sum(range(size - 31, 1, -31))
        return referee.throw(range(first, first + sides), purpose) - first
    purpose = _FIRST_PURPOSE + crc32(die.encode(), crc32(sets.key(name + "\n"))) % _PURPOSES
    # The fairness tally counts whatever has the faces 1 to 6, in any order.
    results = list(range(sides))
    if sides == 6 and len(die) < 12:
        numbers = [number(sets.face(die, side)) or 0 for side in results]
        if sorted(numbers) == [1, 2, 3, 4, 5, 6]:
            results = numbers
    return results.index(referee.throw(results, purpose))
