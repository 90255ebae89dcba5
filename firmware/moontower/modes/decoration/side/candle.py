"""A candle burns down. A moth dances beside it, and a spider comes down for a look."""

from moontower.modes.decoration.drift import SCENE_MS, flicker, glide, swell, wave
from moontower.show.motion import sine
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("A candle burns down.")
EMBER = (255, 84, 0)
CUE = (9000, "chime")

_FLAME: "Final" = (255, 120, 8)
_FLAMES: "Final" = (
    "flame0",
    "flame1",
    "flame2",
    "flame3",
    "flame4",
)  # leaning left to leaning right
_MOTHS: "Final" = ("moth0", "moth1")


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    heat = flicker(ms, visit)
    x = 72 + wave(ms + visit * 5000, 40_000, 16)
    top = glide(ms, 0, SCENE_MS, 26, 38)

    _halo(easel, x, top - 9, 15 + heat // 100, ms)
    easel.prop("wax", x - 10, top)
    easel.pixels.fill_rect(x - 10, 49, 21, 15, 0)
    easel.prop("dish", x - 26, 48)
    lean = (flicker(ms * 2 // 3, visit + 1) + wave(ms, 5200, 50) + 50) * len(_FLAMES) // 356
    easel.prop(_FLAMES[lean], x - 7, top - 20 - heat // 128)
    moth_x, moth_y = x + 24 + wave(ms, 5200, 12), top - 12 + wave(ms, 2600, 9)
    easel.prop(_MOTHS[ms // 200 & 1], moth_x, moth_y)
    _spider(easel, ms)

    glow.wash(glow.moon, _FLAME, 130 + heat // 3)
    reach = len(glow.tower) + 1
    for depth, pixel in enumerate(glow.tower):
        glow.add(pixel, EMBER, (110 + heat // 3) * (reach - depth) // reach)
    glow.wash(glow.keys, EMBER, 16 + heat // 24)


def _halo(easel: "Easel", x: int, y: int, radius: int, ms: int) -> None:
    """Rings of sparks that turn against each other."""
    for ring, step in enumerate((2, 4, 8)):
        reach = radius + 6 * ring
        turn = ms // 700 * (1 if ring & 1 else -1)
        for angle in range(turn, turn + 64, step):
            easel.pixels.pixel(
                x + (sine(angle) * reach + 64 >> 7), y + (sine(angle + 16) * reach + 64 >> 7), 1
            )


def _spider(easel: "Easel", ms: int) -> None:
    sag = wave(ms, 6000, 2) - 2
    easel.prop("web", sag, sag)
    drop = swell(ms, 5000, 27_000, 6000, 28)
    x, y = 16 + sag + wave(ms, 3100, drop // 9), 20 + drop + wave(ms, 1900, 1)
    easel.pixels.line(16 + sag, 18 + sag, x, y, 1)
    easel.prop("spider", x - 7, y)
