"""Haunted Halloween's dice, spinner and Full Moon Tracker, as data.

The rules summary gives none of them, so the defaults are stand-ins for the owner to replace.
On the spinner and the Haunted House Die, a number up to MOST_CANDIES is that many candies.
"""

from moontower.rules import RuleError
from moontower.rules._checks import require, whole
from moontower.rules._packing import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

MOST_FACES: "Final" = 12
MOST_PIPS: "Final" = 12
MOST_CANDIES: "Final" = 9
FEWEST_SPACES: "Final" = 4
MOST_SPACES: "Final" = 12

NO_ONE_HOME: "Final" = 20
OUT_OF_CANDY: "Final" = 21
SPIN_AGAIN: "Final" = 22
CANDY_AND_AGAIN: "Final" = 23
BOO: "Final" = 24
PORTAL: "Final" = 25
BOOST: "Final" = 26

_CANDIES = tuple(range(1, MOST_CANDIES + 1))
_PIPS = tuple(range(1, MOST_PIPS + 1))

# What each part may show, by its name in Parts.
POSSIBLE_FACES = {
    "pumpkin_die": _PIPS,
    "ghost_die": _PIPS,
    "house_die": _CANDIES + (CANDY_AND_AGAIN, BOO, PORTAL, BOOST),
    "spinner": _CANDIES + (NO_ONE_HOME, OUT_OF_CANDY, SPIN_AGAIN),
}


class Parts:
    """One box's parts. Parts that cannot work raise RuleError, which starts with the name."""

    def __init__(
        self,
        pumpkin_die: "Sequence[int]" = (1, 2, 3, 4, 5, 6),
        ghost_die: "Sequence[int]" = (1, 2, 3, 4, 5, 6),
        house_die: "Sequence[int]" = (2, 3, CANDY_AND_AGAIN, BOO, PORTAL, BOOST),
        spinner: "Sequence[int]" = (1, SPIN_AGAIN, 2, NO_ONE_HOME, 1, SPIN_AGAIN, 3, OUT_OF_CANDY),
        tracker_spaces: int = 6,
        cloudless_space: int = 3,
    ) -> None:
        self.pumpkin_die = _faces("pumpkin_die", pumpkin_die)
        self.ghost_die = _faces("ghost_die", ghost_die)
        self.house_die = _faces("house_die", house_die)
        self.spinner = _faces("spinner", spinner)
        require(set(self.spinner) != {SPIN_AGAIN}, "spinner cannot be all Spin Again")
        require(set(self.house_die) != {CANDY_AND_AGAIN}, "house_die cannot be all roll-again")
        self.tracker_spaces = whole(tracker_spaces, "tracker_spaces", FEWEST_SPACES, MOST_SPACES)
        # Ghost 3 needs the space after the cloudless one, and the Banshee the last.
        self.cloudless_space = whole(cloudless_space, "cloudless_space", 2, tracker_spaces - 2)

    def pack(self) -> bytes:
        tracker = (self.tracker_spaces, self.cloudless_space)
        return pack(self.pumpkin_die, self.ghost_die, self.house_die, self.spinner, tracker)

    @staticmethod
    def unpack(data: bytes) -> "Parts":
        pumpkin, ghost, house, spinner, tracker = unpack(data)
        return Parts(pumpkin, ghost, house, spinner, tracker[0], tracker[1])


def _faces(name: str, faces: "Sequence[int]") -> "tuple[int, ...]":
    require(isinstance(faces, (list, tuple, bytes)), "{} must be a list of faces", name)
    require(1 <= len(faces) <= MOST_FACES, "{} needs 1 to {} faces", name, MOST_FACES)
    for face in faces:
        if type(face) is not int or face not in POSSIBLE_FACES[name]:
            raise RuleError(f"{name} cannot have the face {face!r}")
    return tuple(faces)
