"""Setup's page for choosing which of the Decoration's scenes play."""

from moontower.modes.setup.pages import Pages
from moontower.store.settings import Settings
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage
    from moontower.modes.setup.pages import Entry

# Each one's setting, its line, and its key's label and icon.
_SCENES = (
    (Settings.scene_candle, later("A candle burns"), later("Candle"), "candle"),
    (Settings.scene_moonrise, later("The moon rises"), later("Moon"), "moon"),
    (Settings.scene_ghosts, later("Ghosts float past"), later("Ghosts"), "ghost"),
    (Settings.scene_eyes, later("Eyes in the dark"), later("Eyes"), "eyes"),
    (Settings.scene_lantern, later("Jack-o'-lantern"), later("Jack"), "pumpkin_die"),
    (Settings.scene_storm, later("A storm"), later("Storm"), "boost"),
)


def begin(stage: "Stage") -> None:
    stage.open(_Scenes(stage).view)


class _Scenes(Pages):
    title = later("Scenes")

    def entries(self) -> "list[Entry]":
        return [self.cycle(option, line, key, icon) for option, line, key, icon in _SCENES]

    def heading(self, page: int) -> str:
        some = any([self.stage.settings.get(scene[0]) for scene in _SCENES])
        return "" if some else tr("{warn} None on: it stays dark")
