"""An event that takes the whole screen: a summons, or a win."""

from moontower.show.canvas import CENTRE, WIDTH, Canvas
from moontower.show.motion import ease_out, scatter, sine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


_STARS: "Final" = 12
_RISEN: "Final" = 110  # of 255


def draw(canvas: Canvas, picture: str, headline: str, progress: int, gentle: bool) -> None:
    """The picture rises out of the ground among spreading stars; then its name appears."""
    canvas.clear()
    for star in range(_STARS):
        reach = 22 + (progress + scatter(star)) % 128 * 3 // 8
        angle = star * 64 // _STARS
        x, y = 64 + sine(angle) * reach // 127, 24 + sine(angle + 16) * reach // 230
        size = 1 + star % 2
        canvas.pixels.hline(x - size, y, 2 * size + 1, 1)
        canvas.pixels.vline(x, y - size, 2 * size + 1, 1)
    risen = ease_out(min(255, progress * 255 // _RISEN))
    sway = sine(progress // 2) // (40 if gentle else 14)
    canvas.sprite("big", picture, 48 + sway, 48 - risen * 42 // 255)
    canvas.clear(6)
    canvas.pixels.hline(0, 47, WIDTH, 1)
    if progress >= _RISEN // 2:
        canvas.headline(headline, WIDTH // 2, 6, CENTRE)
