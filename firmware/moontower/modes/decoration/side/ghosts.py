"""Ghosts float past the railings. The biggest stops to look at you, and a baby hurries after."""

from moontower.modes.decoration.drift import glide, swell, wave
from moontower.show.canvas import WIDTH
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("Ghosts float past.")
EMBER = (110, 0, 255)
CUE = (13_000, "ghost")

_PALE: "Final" = (90, 255, 170)
_BIG: "Final" = ("ghost0", "ghost1", "ghost2")
_WISP: "Final" = ("wisp0", "wisp1", "wisp2")
_BABY: "Final" = ("baby0", "baby1", "baby2")

# Each passer-by: its frames, when it enters and leaves, and its height.
_PARADE: "Final" = (
    (_WISP, -2000, 8000, 16),
    (_WISP, 500, 10_500, 6),
    (_BABY, 3000, 11_500, 28),
    (_BABY, 20_500, 27_000, 24),
    (_WISP, 23_000, 33_000, 8),
    (_BABY, 26_000, 34_000, 28),
)
_STOPS_MS: "Final" = 13_000
_GOES_MS: "Final" = 19_000


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    glow.wash(glow.moon, EMBER, 40)
    glow.wash(glow.tower, EMBER, 30)
    glow.wash(glow.keys, EMBER, 16)
    easel.stars(ms, 10, 40, visit)
    for x in range(-(ms // 400 % 32), WIDTH, 32):
        easel.prop("railing", x, 51 + wave(ms, 15_000, 1))

    ripple = ms // 220
    for index, (frames, enters, leaves, y) in enumerate(_PARADE):
        if enters < ms < leaves:
            x = glide(ms, enters, leaves, -26, WIDTH)
            easel.prop(frames[(ripple + index) % 3], x, y + wave(ms + 700 * index, 2600, 5))
            glow.spot(glow.keys, x * 10 // 9 - 3, _PALE, 110)
            glow.spot(glow.tower, 140 - x * 4 // 3, _PALE, 130)

    x = glide(ms, 8000, _STOPS_MS, -44, 43) + glide(ms, _GOES_MS, 24_000, 0, 88)
    y = 5 + wave(ms, 3400, 4)
    easel.silhouette("ghost_shape", x, y)
    easel.prop(_BIG[ripple % 3], x, y)
    _face(easel, x + 21, y + 13, ms)
    nearness = swell(ms, 9000, 23_000, 4000, 170)
    for pixel in glow.moon:
        glow.add(pixel, _PALE, nearness)


def _face(easel: "Easel", x: int, y: int, ms: int) -> None:
    pixels = easel.pixels
    x += 4 - swell(ms, _STOPS_MS, _GOES_MS, 600, 4)  # it turns from the path to the room
    winking = 16_600 < ms < 17_500
    pixels.ellipse(x - 5, y, 2, 4, 0, True)
    if winking:
        pixels.fill_rect(x + 2, y, 7, 2, 0)
    else:
        pixels.ellipse(x + 5, y, 2, 4, 0, True)
        pixels.pixel(x + 5, y - 2, 1)
    pixels.pixel(x - 5, y - 2, 1)
    if ms > 15_500:
        easel.silhouette("smile", x - 4, y + 7)
    else:
        gape = swell(ms, _STOPS_MS, 15_500, 700, 3)
        pixels.ellipse(x, y + 9 + gape, 2 + gape // 2, 2 + gape, 0, True)
