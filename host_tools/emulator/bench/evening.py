"""What the benchmark presses. It knows no screen and no label: it takes what is offered."""

import random
from collections.abc import Iterator

from emulator.pico import ChipError
from emulator.player import MENU_MS, move
from emulator.twin import SeededTwin
from moontower import games
from moontower.controls import KEYS
from moontower.words import trc
from moontower_host.portable.sim.tower import Tower

# How often each is tried, on a game's own screen and on one that has been opened over it.
_IN_A_TURN = {"roll": 45, "key": 45, "back": 5, "menu": 5}
_ASIDE = {"roll": 10, "key": 55, "back": 35}
_MOST_TRIES = 200

Step = tuple[str, int]  # a button, and for how many ms it is held; 0 for a tap


def plan(files: dict[str, bytes], game: str, seed: int, presses: int) -> list[Step]:
    """Play of the game in these files: plain turns, side screens, the menu and steps taken back.

    It leaves out presses that do nothing, and comes back to the game from wherever it is led.
    """
    generator, twin = random.Random(f"{game} {seed}"), SeededTwin(files, seed)
    steps: list[Step] = []
    for _ in range(presses + _MOST_TRIES):
        step, before = _choose(twin.tower, game, generator), twin.tower.frame
        threw = twin.follow(move(*step))
        if (threw or twin.tower.frame != before) and not twin.tower.app.stage.takeover:
            steps.append(step)
            if len(steps) == presses:
                return steps
        else:
            twin = SeededTwin(files, seed)
            for step in steps:
                twin.follow(move(*step))
    raise ChipError(f"no press leads on from: {twin.tower.text}")


def home_keys(tower: Tower, game: str) -> Iterator[str]:
    """The keys that open `game`, each to be pressed before the next is asked for."""
    label = trc("key", games.GAMES[games.NAMES.index(game)].label)
    while label not in (labels := _labels(tower)):
        yield str(KEYS)  # which turns Home's page
    yield str(labels.index(label) + 1)


def _choose(tower: Tower, game: str, generator: random.Random) -> Step:
    stage, view = tower.app.stage, tower.app.director.view
    if not stage.flow:
        if stage.paused:
            return "back", 0
        return "roll" if stage.depth else next(home_keys(tower, game)), 0
    shares = _ASIDE if stage.depth else _IN_A_TURN
    (button,) = generator.choices(list(shares), list(shares.values()))
    if button == "menu":
        return "back", MENU_MS
    taps = [(str(at + 1), 0) for at in range(KEYS) if (key := view.key(at)) and not key.hold]
    return generator.choice(taps or [("roll", 0)]) if button == "key" else (button, 0)


def _labels(tower: Tower) -> list[str]:
    return [key.label if key else "" for key in map(tower.app.director.view.key, range(KEYS))]
