"""A ghost looms out of the dark: a big one for a visitor, and a small one for a press."""

from moontower.modes.decoration.drift import swell, wave
from moontower.show.canvas import CENTRE, WIDTH
from moontower.show.motion import scatter
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.glow import Glow
    from moontower.show.canvas import Canvas

BIG_MS: "Final" = 5000
SMALL_MS: "Final" = 2400

_PAUSE_MS: "Final" = 400  # of darkness at the end, so that one scare never runs into the next
_FIERCE: "Final" = (60, 255, 120)
_GENTLE: "Final" = (255, 120, 20)


def cry(gentle: bool) -> str:
    # Translators: what a ghost says, in up to 8 big letters.
    return tr("HELLO") if gentle else tr("BOO!")


def play(canvas: "Canvas", glow: "Glow", ms: int, length: int, turn: int, gentle: bool) -> None:
    """`turn` counts the scares, and moves each one, so that no pixel bears them all."""
    near = swell(ms, 0, length - _PAUSE_MS, 900 if gentle else 450, 255)
    big = length == BIG_MS
    glow.wash(glow.pixels, _GENTLE if gentle else _FIERCE, near if big else near // 2)
    size = (27 if big else 17) * near // 255
    if size < 4:
        return
    x = 30 + scatter(turn) % 9
    words_x = 96
    if turn & 1:
        x, words_x = WIDTH - x, WIDTH - words_x
    _ghost(canvas, x + wave(ms, 2600, 2), 29 + wave(ms, 1900, 2), size, gentle)
    if near == 255:
        canvas.headline(cry(gentle), words_x, 1 + turn % 5, CENTRE, WIDTH // 2)


def _ghost(canvas: "Canvas", x: int, y: int, size: int, gentle: bool) -> None:
    pixels = canvas.pixels
    fold = size // 4
    pixels.ellipse(x, y, size, size, 1, True)
    pixels.fill_rect(x - size, y, 2 * size + 1, size, 1)
    for hem in range(4):
        pixels.ellipse(
            x - size + fold + hem * (size - fold) * 2 // 3, y + size, fold, fold, 1, True
        )
    if gentle:
        pixels.ellipse(x, y + fold, size // 2, size // 3, 0, True, 0b1100)
    else:
        pixels.ellipse(x, y + size // 2, fold, size // 3, 0, True)
    for side in -1, 1:
        eye_x, eye_y = x + side * (size * 2 // 5), y - fold
        pixels.ellipse(eye_x, eye_y, max(1, size // 6), fold, 0, True)
        if not gentle:
            for lift in range(fold):  # a brow that slants down to the nose
                top = eye_y - lift
                pixels.line(eye_x - side * fold, top, eye_x + side * fold, top - fold - 1, 1)
