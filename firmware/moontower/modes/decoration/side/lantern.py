"""A jack-o'-lantern looks round, winks and has a good laugh, while bats flit by."""

from moontower.modes.decoration.drift import flicker, swell, wave
from moontower.show.canvas import WIDTH
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("A jack-o'-lantern grins.")
EMBER = (255, 56, 0)
CUE = (19_000, "witch")

_GRINS: "Final" = ("grin0", "grin1", "grin2")
_BATS: "Final" = ("bat0", "bat1")
_STALK: "Final" = (30, 255, 0)
_WINK_MS: "Final" = 12_000
_LAUGH_MS: "Final" = 19_000


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    mirth = swell(ms, _LAUGH_MS, _LAUGH_MS + 4500, 600, 100)
    x = WIDTH // 2 + wave(ms + visit * 3000, 24_000, 20)
    y = wave(ms, 700, mirth // 40) + wave(ms, 5000, 1)

    for bat in range(2):
        # They keep to whichever side the pumpkin has left free.
        bat_x = (x + 56 + wave(ms, 3700, 4) if bat else x - 56 + wave(ms, 4300, 4)) - 7
        easel.prop(_BATS[ms // 240 + bat & 1], bat_x, 22 + wave(ms + 2000 * bat, 6100, 20))
    easel.prop("pumpkin", x - 42, y)
    gaze = swell(ms, 3000, 6000, 400, 3) - swell(ms, 6000, 9000, 400, 3)
    gaze += swell(ms, 25_000, 28_000, 400, 3)
    for side in -1, 1:
        eye_x = x + side * 17
        if mirth > 50 or (side > 0 and _WINK_MS < ms < _WINK_MS + 1100):
            easel.prop("wink", eye_x - 9, y + 17)
        else:
            easel.prop("eye", eye_x - 9, y + 17)
            easel.pixels.ellipse(eye_x + gaze, y + 28, 2, 3, 0, True)
    easel.prop("nose", x - 4, y + 32)
    grin = max(mirth // 40, swell(ms, _WINK_MS - 900, _WINK_MS + 2500, 400, 1))
    easel.prop(_GRINS[grin], x - 30, y + 37)

    heat = flicker(ms, visit) // 4
    glow.wash(glow.moon, EMBER, 110 + heat + mirth * 3 // 4)
    glow.wash(glow.tower, EMBER, 70 + heat + mirth)
    glow.wash(glow.keys, EMBER, 30 + mirth)
    glow.wash(glow.moon[:1], _STALK, 90)
