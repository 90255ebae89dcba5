"""Real screens: the firmware plays a script in the simulator."""

from dataclasses import dataclass

from PIL import Image

import moontower_host  # noqa: F401 - gives the firmware its `framebuf`

# isort: split
from moontower.show.canvas import KEY_CENTRES, Canvas
from moontower.show.chrome import Chrome
from moontower_host.assets import assets
from moontower_host.languages.playing import play
from moontower_host.pictures import frame_image
from moontower_host.portable.sim.script import Script
from moontower_host.portable.sim.tower import Tower, plain

KEY_PITCH = KEY_CENTRES[1] - KEY_CENTRES[0]
KEY_TOP = 48
KEY_LEFT, KEY_RIGHT = 48, 80  # around the middle key


@dataclass(frozen=True)
class Screen:
    picture: Image.Image
    labels: list[str]
    keys: list[Image.Image]

    def key(self, label: str) -> Image.Image:
        """The picture over the key with this label."""
        labels = [plain(each) for each in self.labels]
        if plain(label) not in labels:
            raise ValueError(f'no key says "{label}"; the keys say {self.labels}')
        return self.keys[labels.index(plain(label))]


def _keys(tower: Tower) -> list[Image.Image]:
    """Each is drawn alone, because a long label reaches under its neighbours."""
    director, pictures = tower.app.director, []
    for key in director.view.keys:
        canvas = Canvas(director.canvas.art)
        Chrome(canvas).keys([None, None, key])
        screen = frame_image(bytes(canvas.frame))
        pictures.append(screen.crop((KEY_LEFT, KEY_TOP, KEY_RIGHT, screen.height)))
    return pictures


def screens(name: str, text: str, language: str = "en") -> dict[str, Screen]:
    """What a script's screenshots show, by their names. Their keys go by their English labels."""
    return {
        line.arguments[0].removesuffix(".png"): Screen(
            frame_image(tower.frame), english.labels, _keys(tower)
        )
        for line, english, tower in play(Script(name, text), assets(), language)
        if line.command == "screenshot"
    }


def showpiece() -> Image.Image:
    """The screen in the picture of the tower."""
    return screens("showpiece", "screenshot home")["home"].picture
