"""A night sky between rounds. A few scenes alone would light the same pixels all evening."""

from moontower.modes.decoration.drift import SCENE_MS, wave
from moontower.show.canvas import HEIGHT
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.modes.decoration.easel import Easel
    from moontower.modes.decoration.glow import Glow

TITLE = later("The screen rests among the stars.")
EMBER = (110, 0, 255)
CUE = (SCENE_MS, "")  # never reached


def play(easel: "Easel", glow: "Glow", ms: int, visit: int) -> None:
    glow.wash(glow.pixels, EMBER, 70 + wave(ms, 7500, 40))
    easel.stars(ms, 24, HEIGHT - 2, visit)
