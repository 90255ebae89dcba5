"""Cards that arrive by chance: one die that rolls in, and the spinner."""

from moontower.show.bodies import Card
from moontower.show.canvas import PAGES, WIDTH, Canvas
from moontower.show.motion import ease_out, scatter, sine
from moontower.show.view import SPUN, THROWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

_SIZE: "Final" = 32
_TOP: "Final" = 8
# Where the pips of faces 1 to 6 sit on a three by three grid.
_PIPS: "Final" = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_SPINS: "Final" = 2


def toss_part(canvas: Canvas, name: str) -> None:
    """A die or the spinner, where its card's motion begins."""
    picture, x, page = ("wheel", 20, 2) if name == "spinner" else (name, WIDTH - _SIZE, 3)
    canvas.clear(page, page + _SIZE // 8)
    canvas.picture("big", picture, x, page)


class DieCard(Card):
    """A card whose `die` rolls in from the right. A `face` is punched into its picture."""

    motion = THROWN

    def __init__(self, card: Card, die: str, face: int = 0) -> None:
        super().__init__(card.picture, card.headline, card.first, card.second)
        self._die = die
        self._face = face

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._face:
            _punch(canvas, self._face, 0, _TOP)

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        travelled = ease_out(progress)
        x = (WIDTH - _SIZE) * (255 - travelled) // 255
        y = _TOP + abs(sine(progress * 3 // 8 + 8)) * (255 - progress) // 1400
        canvas.clear(1, PAGES)
        canvas.sprite("big", self._die, x, y)
        if self._die != "house_die":
            _punch(canvas, 1 + scatter(travelled // 24) % 6, x, y)


class SpinCard(Card):
    """A card that the spinner chooses: the needle slows, and each segment shows as it passes."""

    motion = SPUN

    def __init__(self, card: Card, segments: "Sequence[str]", stop: int) -> None:
        super().__init__(card.picture, card.headline, card.first, card.second)
        self._segments = segments
        self._stop = stop

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        count = len(self._segments)
        rest = (2 * self._stop + 1) * 32 // count  # in 64ths of a turn
        angle = rest - (255 - ease_out(progress)) * _SPINS // 4
        canvas.clear(1, PAGES)
        canvas.picture("big", "wheel", 20, 2)
        x, y = 36, 32
        tip_x, tip_y = x + sine(angle) // 11, y - sine(angle + 16) // 11
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            canvas.pixels.line(x + dx, y + dy, tip_x, tip_y, 1)
        canvas.text("{next}", 60, 3)
        canvas.picture("big", self._segments[(angle & 63) * count // 64], 76, 2)


def _punch(canvas: Canvas, face: int, x: int, y: int) -> None:
    """Darken pips, or a number past six, in the lit square of a big die at (x, y)."""
    pixels = canvas.pixels
    if face <= len(_PIPS):
        for pip in _PIPS[face - 1]:
            left, top = x + 8 + pip % 3 * 6, y + 12 + pip // 3 * 6
            pixels.fill_rect(left, top + 1, 4, 2, 0)
            pixels.fill_rect(left + 1, top, 2, 4, 0)
        return
    upper, lower = canvas.big.rows(str(face))
    for column in range(len(upper)):
        bits = upper[column] | lower[column] << 8
        for line in range(16):
            if bits >> line & 1:
                pixels.pixel(x + 16 - len(upper) // 2 + column, y + 12 + line, 0)
