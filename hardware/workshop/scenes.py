"""Real screens: the firmware plays a script in the simulator."""

from dataclasses import dataclass

from PIL import Image

from moontower_host.assets import assets
from moontower_host.languages.playing import play
from moontower_host.pictures import frame_image
from moontower_host.portable.sim.script import Script
from moontower_host.portable.sim.tower import plain

KEY_TOP = 48
KEY_PITCH = 26


@dataclass(frozen=True)
class Screen:
    picture: Image.Image
    labels: list[str]

    def key(self, label: str) -> Image.Image:
        """The picture over the key with this label."""
        labels = [plain(each) for each in self.labels]
        if plain(label) not in labels:
            raise ValueError(f'no key says "{label}"; the keys say {self.labels}')
        left = KEY_PITCH * labels.index(plain(label)) - 1
        return self.picture.crop((left, KEY_TOP, left + KEY_PITCH, self.picture.height))


def screens(name: str, text: str, language: str = "en") -> dict[str, Screen]:
    """What a script's screenshots show, by their names. Their keys go by their English labels."""
    return {
        line.arguments[0].removesuffix(".png"): Screen(frame_image(tower.frame), english.labels)
        for line, english, tower in play(Script(name, text), assets(), language)
        if line.command == "screenshot"
    }


def showpiece() -> Image.Image:
    """The screen in the picture of the tower."""
    return screens("showpiece", "screenshot home")["home"].picture
