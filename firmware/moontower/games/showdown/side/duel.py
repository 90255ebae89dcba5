"""A duel's verdict: the two hands, one above the other."""

from moontower.games.party.pictures import PROMPT_PAGE
from moontower.show.bodies import FOOT_PAGE, Row
from moontower.show.canvas import CENTRE, WIDTH, Canvas
from moontower.show.view import Body

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

_DIE: "Final" = 15
_PITCH: "Final" = 16
_DICE_X: "Final" = WIDTH - 5 * _PITCH + 1
# The pips of faces 1 to 6 in each of a die's three columns: 1 top, 2 middle, 4 bottom.
_PIPS: "Final" = ((0, 2, 0), (4, 0, 1), (4, 2, 1), (5, 0, 5), (5, 2, 5), (7, 0, 7))


def _half_size_die(face: int, lit: bool) -> "tuple[bytes, ...]":
    """A lit die with dark pips, or a dark one in outline."""
    blank = [0x3FFE] + [0x7FFF if lit else 0x4001] * (_DIE - 2) + [0x3FFE]
    for column, pips in enumerate(_PIPS[face - 1]):
        dots = (pips & 1) * 0x1C | (pips & 2) * 0xE0 | (pips & 4) * 0x700
        for x in range(2 + 4 * column, 5 + 4 * column):
            blank[x] ^= dots
    return bytes([bits & 0xFF for bits in blank]), bytes([bits >> 8 for bits in blank])


class Hand:
    """One side of a verdict. `deciding` lists the places in `faces` that settled the duel."""

    def __init__(
        self, who: str, name: str, faces: "Sequence[int]", deciding: "Sequence[int]"
    ) -> None:
        self.who = who
        self.name = name
        self.faces = faces
        self.deciding = deciding


class Verdict(Body):
    """The last `throw` lands, and then both hands show, lit and pointed at where it mattered."""

    _dice: "dict[tuple[int, bool], tuple[bytes, ...]]" = {}

    def __init__(
        self, throw: Row, hands: "Sequence[Hand]", outcome: str, reason: str, prompt: str
    ) -> None:
        self.motion = throw.motion
        self._throw = throw
        self._hands = hands
        self._outcome = outcome
        self._reason = reason
        self._prompt = prompt

    def draw(self, canvas: Canvas) -> None:
        for page, hand in zip((1, 3), self._hands):
            canvas.text(hand.who, 0, page, room=_DICE_X)
            canvas.text(hand.name, 0, page + 1, room=_DICE_X)
            for place, face in enumerate(hand.faces):
                look = (face, place in hand.deciding)
                if look not in self._dice:
                    self._dice[look] = _half_size_die(*look)
                canvas.put(self._dice[look], _DICE_X + place * _PITCH, page)
        for place in max([hand.deciding for hand in self._hands], key=len):
            canvas.text("{up}", _DICE_X + place * _PITCH + _DIE // 2, FOOT_PAGE, CENTRE)
        canvas.text(self._outcome, 0, FOOT_PAGE)
        canvas.text(self._reason, WIDTH // 2, 6, CENTRE)
        canvas.text(self._prompt, WIDTH // 2, PROMPT_PAGE, CENTRE)

    def launch(self, canvas: Canvas) -> None:
        self._throw.launch(canvas)

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        self._throw.tumble(canvas, progress, frame)

    def words(self) -> "list[str]":
        hands = [f"{h.who}: {' '.join(map(str, h.faces))}, {h.name}" for h in self._hands]
        return hands + [self._outcome, self._reason, self._prompt]
