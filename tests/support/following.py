"""A simulated tower on a cable, and a computer that follows it in the tower's own time."""

from moontower.core.follower import _lines
from moontower_host.portable.following import Following
from moontower_host.portable.sim.tower import Tower
from support.towers import new_flash

BUILD = "abc1234"


def cabled_tower(build=BUILD, **settings):
    return Tower(new_flash(**settings) | {"moontower/build.txt": build.encode() + b"\n"})


def message(**fields):
    return b"".join(line + b"\n" for line in _lines(list(fields.items())))


class Laptop:
    """It answers at each turn of the tower's loop, unless it is `frozen`. `spoil` is the cable."""

    def __init__(self, tower):
        self.tower, self.port = tower, tower.hardware.port
        assets = {path: data for path, data in tower.files.items() if path.startswith("assets/")}
        self.following = Following(BUILD, assets, lambda: tower.now_ms / 1000)
        self.state = self.following.state
        self.frozen = False
        self.spoil = lambda data: data
        self.heard = self.said = b""
        self.following.plug(True)
        tower.watcher = self.turn

    def turn(self):
        if not self.frozen:
            data = self.port.take()
            ask = self.following.hear(self.spoil(data))
            self.port.send(ask)
            self.heard += data
            self.said += ask
