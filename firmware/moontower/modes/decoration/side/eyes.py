"""Eyes open in the dark, look about, blink, and close again."""

from moontower.modes.decoration.drift import glide, swell, wave
from moontower.show.motion import scatter
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("Eyes blink in the dark.")
EMBER = (70, 0, 255)
CUE = (11_000, "cat")

_STAY_MS: "Final" = 8500
_LID_MS: "Final" = 450
_BLINK_MS: "Final" = 360
_GLANCE_MS: "Final" = 1500

_ROUND: "Final" = 0
_CAT: "Final" = 1
_CROSS: "Final" = 2
_SLEEPY: "Final" = 3

# Lairs that never overlap: centre, the largest eye that fits, and how far ahead it is in time.
_LAIRS: "Final" = ((34, 19, 13, 0), (99, 15, 9, 5600), (84, 49, 9, 2800), (25, 52, 7, 7000))
_COLOURS: "Final" = ((255, 170, 0), (40, 255, 0), (255, 0, 0), (60, 120, 255))  # by kind of eye


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    glow.wash(glow.moon, EMBER, 14)
    brow, high = len(glow.moon) // 6, len(glow.tower) * 3 // 8
    # The two NeoPixels that are each lair's eyes on the tower.
    lamps = (
        (glow.moon[-brow], glow.moon[brow]) if glow.moon else (),
        glow.tower[max(0, high - 1) : high + 1],
        glow.keys[len(glow.keys) // 4 :: len(glow.keys) // 2 or 1],
        glow.tower[-2:],
    )
    for lair, (x, y, size, ahead) in enumerate(_LAIRS):
        tenant, age = divmod(ms + ahead, _STAY_MS)
        luck = scatter(visit * 31 + tenant * 4 + lair)
        kind = (lair + tenant + visit) % len(_COLOURS)
        awake = swell(age, 0, _STAY_MS - 1200, _LID_MS, 255)
        blink = 2200 + luck * 12
        awake -= swell(age, blink, blink + _BLINK_MS, _BLINK_MS // 2, awake)
        for lamp in lamps[lair]:
            glow.add(lamp, _COLOURS[kind], awake)
        if age < _STAY_MS - 1200:
            x += luck % 7 - 3 + wave(age, 7000, 2)
            y += luck // 7 % 5 - 2 + wave(age, 3000, 1)
            gaze = _gaze(age, luck, size * 2 // 5)
            for side in -1, 1:
                _eye(easel, x + side * (size + 1), y, size, kind, side, gaze, awake)


def _gaze(age: int, luck: int, reach: int) -> int:
    """Darts left, right or ahead, and rests there."""
    glance, part = divmod(age, _GLANCE_MS)
    before, after = scatter(luck + glance) % 3 - 1, scatter(luck + glance + 1) % 3 - 1
    return glide(part, 0, 260, before * reach, after * reach)


def _eye(
    easel: "Easel", x: int, y: int, size: int, kind: int, side: int, gaze: int, awake: int
) -> None:
    pixels = easel.pixels
    width = size - 1
    full = size if kind == _ROUND else size * 3 // 4
    height = full * awake // 255
    if height < 2:
        pixels.hline(x - width, y, 2 * width + 1, 1)
        return
    pixels.ellipse(x, y, width, height, 1, True)
    pupil = max(1, size * 2 // 5)
    if kind == _CAT:
        pixels.ellipse(x + gaze, y, max(1, size // 5), full - 1, 0, True)
    else:
        pixels.ellipse(x + gaze, y + 1, pupil, pupil, 0, True)
        if pupil > 2:
            pixels.fill_rect(x + gaze - 2, y - 1, 2, min(2, height - 1), 1)
    if kind == _SLEEPY:
        pixels.fill_rect(x - width, y - full, 2 * width + 1, full - size // 6, 0)
    elif kind != _ROUND:
        # A brow that slants down to the nose.
        low = y - (full // 2 if kind == _CAT else 0)
        for lift in range(full + 1):
            pixels.line(x - side * width, low - lift, x + side * width, y - full - lift, 0)
