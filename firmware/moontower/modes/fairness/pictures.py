"""A bar for each face of a die, with dotted lines where the bars should end."""

from moontower.show.canvas import CENTRE, WIDTH, Canvas
from moontower.show.view import Body
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


_COLUMN: "Final" = 21
_BAR_WIDTH: "Final" = 7
_DIE_TOP: "Final" = 40
_FLOOR: "Final" = 46
_TALLEST: "Final" = 21
_SMALLEST_SCALE: "Final" = 12  # so that the first throw is not a full bar


class Tally(Body):
    def __init__(self, counts: "list[int]", line: str, expected: "tuple[int, ...]") -> None:
        self.counts = counts
        self.line = line
        self.expected = expected

    def draw(self, canvas: Canvas) -> None:
        pixels = canvas.pixels
        limits = self.expected
        scale = max(self.counts + [_SMALLEST_SCALE] + list(limits))
        canvas.text(self.line, WIDTH // 2, 1, CENTRE)
        for side, count in enumerate(self.counts):
            left = 1 + side * _COLUMN
            canvas.text("{die" + str(side + 1) + "}", left + 2, 5)
            canvas.put(canvas.tiny.rows(str(count)), left + _COLUMN // 2, 2, CENTRE)
            height = 1 + count * (_TALLEST - 1) // scale
            pixels.fill_rect(left + 11, _FLOOR + 1 - height, _BAR_WIDTH, height, 1)
        for y in {_FLOOR - limit * (_TALLEST - 1) // scale for limit in limits}:
            for x in range(1, WIDTH, 2):
                # Where the line is low, it gives way to the little dice.
                if y < _DIE_TOP - 1 or 10 < (x - 1) % _COLUMN < 11 + _BAR_WIDTH:
                    pixels.pixel(x, y, 1 - pixels.pixel(x, y))

    def words(self) -> "list[str]":
        counts = [
            # Translators: how often a face has come up. "3s: 12" is twelve threes.
            tr("%(face)ds: %(n)d", face=side + 1, n=count)
            for side, count in enumerate(self.counts)
        ]
        return [self.line, " ".join(counts)]
