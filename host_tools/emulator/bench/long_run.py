"""Ten evenings without a restart, for Unix MicroPython: prints the live heap after each.

The one argument is a folder that holds the assets.
"""

import gc
import os
import random
import sys

from moontower_host.portable.sim.tower import Tower

EVENINGS = 10
PRESSES_A_GAME = 200  # five games make an evening


def _play(tower: Tower, key: str) -> None:
    tower.press(key)
    for _ in range(PRESSES_A_GAME):
        lit = [str(at + 1) for at, label in enumerate(tower.labels) if label]
        tower.press(random.choice(lit + lit + ["roll"] * 5 + ["back"]))
    _go_home(tower)


def _go_home(tower: Tower) -> None:
    tower.app.stage.go_home()
    tower.settle()


def _haunt(tower: Tower) -> None:
    tower.wait(300_000)
    tower.press("roll")


def main(folder: str) -> None:
    files = {}
    for name in os.listdir(folder):
        with open(folder + "/" + name, "rb") as file:
            files["assets/" + name] = file.read()
    random.seed(0)
    tower = Tower(files, skip_frames=True)
    for _ in range(EVENINGS):
        for key in "12345":
            _play(tower, key)
        _haunt(tower)
        gc.collect()
        print(gc.mem_alloc())  # type: ignore[attr-defined]


if __name__ == "__main__":
    main(sys.argv[1])
