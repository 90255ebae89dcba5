"""What the three dice games share: five plain dice, and seats round a table."""

from moontower.rules import RuleError
from moontower.rules._checks import require, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

DICE: "Final" = 5


def thrown(faces: "Sequence[int]", count: int) -> "tuple[int, ...]":
    """A copy of `faces`, if they are what `count` dice can show."""
    if not isinstance(faces, (list, tuple, bytes, range)):
        raise RuleError(f"faces must be a list of numbers, not {faces!r}")
    if len(faces) != count:
        raise RuleError(f"this throw takes {count} dice, not {len(faces)}")
    for face in faces:
        if type(face) is not int or not 1 <= face <= 6:  # a verdict checks a hundred faces
            whole(face, "a face", 1, 6)
    return tuple(faces)


def still_here(seat: int, present: "list[int]") -> int:
    """`seat`, if somebody is sitting in it."""
    require(whole(seat, "seat", 0) in present, "nobody is playing in seat {}", seat)
    return seat


def next_from(seat: int, seats: "list[int]") -> int:
    """The first of `seats` that play reaches, starting at `seat`. They are in ascending order."""
    for other in seats:
        if other >= seat:
            return other
    return seats[0]
