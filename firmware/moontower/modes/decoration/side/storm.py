"""Rain falls on a castle, and far-off lightning swells and dies away behind it."""

from moontower.modes.decoration.drift import glide, wave
from moontower.show.canvas import HEIGHT, WIDTH
from moontower.show.motion import scatter
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("A storm passes, far away.")
EMBER = (10, 40, 255)
CUE = (10_400, "clatter")

_LIGHTNING: "Final" = (190, 190, 255)
_STRIKE_MS: "Final" = 7000  # one slow swell in this long: real lightning strobes, and this must not
_SKY: "Final" = (0, 0, 1, 1, 2, 2, 4, 4, 4, 6, 8, 8, 8, 8, 8, 8)  # at the height of a strike
_WINDOWS: "Final" = ((35, 14), (16, 24), (25, 29), (44, 29), (53, 28))
_DROPS: "Final" = 24


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    strike, age = divmod(ms + 4000, _STRIKE_MS)
    blaze = glide(age, 0, 350, 0, 255) - glide(age, 900, 3200, 0, 255)
    x = 28 + wave(ms + visit * 7000, 60_000, 24)
    y = 17 + wave(ms, 11_000, 1)
    pixels = easel.pixels

    easel.haze([band * blaze // 255 for band in _SKY], ms // 1000)
    if 120 < age < 1300:
        bolt_x = (x - 16 if x > 28 else x + 70) + scatter(visit + strike) % 8 - 4
        for edge in -2, -1, 1, 2:
            easel.silhouette("bolt", bolt_x + edge, 8)
        easel.prop("bolt", bolt_x, 8)
    for drop in range(_DROPS):
        fallen = ms // (22 + drop % 3 * 5) + scatter(drop)
        drop_y = fallen % HEIGHT
        drop_x = (drop * 23 + scatter(drop + fallen // HEIGHT) - drop_y // 2) % WIDTH
        pixels.line(drop_x, drop_y, drop_x - 1, drop_y + 3, 1)
    for cloud_x in range(-(ms // 180 % 64), WIDTH, 64):
        easel.silhouette("overcast_shape", cloud_x, 0)
        easel.prop("overcast", cloud_x, 0)
    easel.silhouette("castle", x, y)
    easel.prop("castle_edge", x, y)
    for index, (left, top) in enumerate(_WINDOWS):
        if (ms // 2500 + index * 2) % 5:  # somebody walks from room to room
            pixels.fill_rect(x + left, y + top, 3, 4, 1)

    glow.wash(glow.keys, EMBER, 14)
    glow.wash(glow.tower, EMBER, 24)
    glow.wash(glow.moon, EMBER, 30)
    glow.spot(glow.tower, ms // 14 % 192 - 32, EMBER, 130)  # a drop runs down the tower
    for pixel in glow.moon:
        glow.add(pixel, _LIGHTNING, blaze * 5 // 8)
