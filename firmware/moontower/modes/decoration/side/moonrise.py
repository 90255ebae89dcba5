"""The moon rises behind a graveyard. Clouds drift by, and a witch crosses its face."""

from moontower.modes.decoration.drift import SCENE_MS, glide, wave
from moontower.show.canvas import WIDTH
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("The moon rises through the clouds.")
EMBER = (40, 40, 255)
CUE = (15_000, "werewolf")

_MOONLIGHT: "Final" = (255, 220, 130)
_DUSK: "Final" = (0, 0, 0, 0, 0, 0, 1, 2, 4, 4, 8, 8, 8, 12, 12, 12)
_RISEN_MS: "Final" = 17_000


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    x = 34 + visit % 5 * 4 + ms // 1400
    y = glide(ms, 0, _RISEN_MS, 50, 2)
    pan = ms // 500

    easel.haze(_DUSK, pan)
    easel.stars(ms, 12, 24, visit)
    easel.pixels.ellipse(x + 22, y + 22, 23, 23, 0, True)
    easel.prop("moon", x, y)
    # Drawn in black, she comes out of nowhere as she meets the moon.
    if ms > _RISEN_MS:
        flight = glide(ms, _RISEN_MS, SCENE_MS, -80, 80)
        easel.silhouette("witch", x + flight, 8 - abs(flight) // 4 + wave(ms, 2000, 1))
    for cloud_x, cloud_y in (WIDTH - ms // 110, 16), (40 - ms // 260, 1), (250 - ms // 160, 6):
        easel.silhouette("cloud_shape", cloud_x, cloud_y)
        easel.prop("cloud", cloud_x, cloud_y)
    easel.silhouette("graveyard", -pan, 24)
    easel.silhouette("graveyard", WIDTH - pan, 24)

    # Light climbs the tower, then fills the ring from the bottom up.
    glow.wash(glow.keys, EMBER, 24)
    glow.wash(glow.tower, EMBER, 44)
    glow.spot(glow.tower, glide(ms, 0, 10_000, 128, -32), _MOONLIGHT, 170)
    ring = len(glow.moon)
    for index, pixel in enumerate(glow.moon):
        due = 8000 + 6600 * abs(2 * index - ring) // ring
        glow.add(pixel, _MOONLIGHT, glide(ms, due, due + 2500, 6, 190))
