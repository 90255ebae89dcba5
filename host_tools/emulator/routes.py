"""Finds, in the simulator, the presses that put the most code in memory at once.

It knows no screen and no label, so it finds new ones by itself. It wanders through a game in short
legs, each from power-on, and keeps for every module the heaviest moment at which it was loaded.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from emulator.tour_driver import WAIT, Driver
from moontower import games
from moontower.controls import BACK, HOLD, KEYS, PRESS, ROLL
from moontower.core import modules
from moontower.store import Store
from moontower.store.settings import Settings
from moontower.store.side.sets import MOST_DICE
from moontower.words import trc
from moontower_host.assets import assets
from moontower_host.portable import dice_sets
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.memory import Memory

HOME = "home"  # and all that its menu leads to
MODES = (*games.NAMES, HOME)

_STEPS = 16
# The keys that each party presses first, to seat few or many; and whether its dice are real.
_FEW, _MANY = (0, 1), (0, 1, 2, 3, 4, 0, 1, 2, 3)
_PARTIES = ((_FEW, False), (_MANY, False), (_MANY, False), (_FEW, True), (_MANY, True))
_SAVE_WEIGHT = 20  # bytes of source that take as much heap as a byte of a save
_MENU = 8 * HOLD + BACK

Files = dict[str, bytes]


@dataclass(frozen=True)
class Leg:
    """Power-on with the first of these saves and this seed for the dice, and then these steps."""

    seed: int
    saves: tuple[Files, ...]  # before each step
    steps: bytes
    frames: tuple[int, ...]
    said: tuple[str, ...]  # each step in words
    loaded: frozenset[str]
    weight: int


def heaviest(
    mode: str, most: int, legs_a_party: int = 30, language: str = "en"
) -> tuple[list[Leg], set[str]]:
    """The `most` heaviest legs that differ, and every module that was found from `mode`."""
    wanderer = _Wanderer(mode, language)
    legs = [leg for party in _PARTIES for leg in wanderer.legs(legs_a_party, *party)]
    # The menu opens over anything, so each of its keys is also tried on the heaviest of the rest.
    for leg in _best([leg for leg in legs if _MENU not in leg.steps], 2 * most):
        for key in range(KEYS):
            driver, files = _switch_on(leg.saves[0], leg.seed)
            legs += _made(driver, files, leg.seed, [*leg.steps, _MENU, key])
    return _best(legs, most), {name for leg in legs for name in leg.loaded}


def _best(legs: list[Leg], most: int) -> list[Leg]:
    """The heaviest of the legs that are the heaviest to have some module loaded."""
    best, seen = [], set[str]()
    for leg in sorted(legs, key=lambda leg: -leg.weight):
        if not leg.loaded <= seen:
            best.append(leg)
            seen |= leg.loaded
    return [_shortest(leg) for leg in best[:most]]


def _shortest(leg: Leg) -> Leg:
    """The same moment, from the latest save that leads to it."""
    for first in range(len(leg.steps) - 1, 0, -1):
        driver, files = _switch_on(leg.saves[first], leg.seed)
        *_, shorter = _made(driver, files, leg.seed, leg.steps[first:])
        if shorter.loaded >= leg.loaded:
            return shorter
    return leg


def _switch_on(saves: Files, seed: int) -> tuple[Driver, Files]:
    Memory().use()
    files = assets() | saves
    driver = Driver(Hardware(files).power_on())
    driver.start(seed)
    return driver, files


def _made(driver: Driver, files: Files, seed: int, steps: Iterable[int]) -> Iterator[Leg]:
    """The leg so far, after each step."""
    leg = Leg(seed, (), b"", (), (), frozenset(), 0)
    for step in steps:
        saves, said = _saves(files), _in_words(driver, step)
        frame = driver.play(step)
        loaded = frozenset(modules.passing())
        weight = sum(map(_size, loaded)) + _SAVE_WEIGHT * max(map(len, _saves(files).values()))
        leg = Leg(
            seed,
            (*leg.saves, saves),
            leg.steps + bytes([step]),
            (*leg.frames, frame),
            (*leg.said, said),
            loaded,
            weight,
        )
        yield leg


class _Wanderer:
    def __init__(self, mode: str, language: str) -> None:
        self._mode = mode
        self._language = language
        self._random = random.Random(mode)
        self._tried: Counter[object] = Counter()

    def legs(self, count: int, guests: tuple[int, ...], real_dice: bool) -> Iterator[Leg]:
        """One for each step made. Every other run of them gets on with the game."""
        saves: Files = {}
        settings = Settings(Store(Hardware(saves).flash))
        settings.update({"real_dice": real_dice, "language": self._language})
        if guests == _MANY and self._mode in (games.JUST_DICE, HOME):
            _add_largest_sets(saves)
        for number in range(count):
            curious = number % 2 == 1 or self._mode == HOME
            seed = self._random.randrange(1000)
            driver, files = _switch_on(saves, seed)
            steps = self._steps(driver, guests if number == 0 else (), curious)
            yield from _made(driver, files, seed, steps)
            if self._is_there(driver) and (not curious or self._random.random() < 0.3):
                saves = _saves(files)

    def _is_there(self, driver: Driver) -> bool:
        flow = driver.app.stage.flow
        return flow is not None and flow.name == self._mode

    def _steps(self, driver: Driver, guests: tuple[int, ...], curious: bool) -> Iterator[int]:
        if self._mode == HOME:
            yield _MENU
        elif not self._is_there(driver):
            label = trc("key", games.GAMES[games.NAMES.index(self._mode)].label)
            while label not in _labels(driver):
                yield KEYS - 1  # which turns Home's page
            yield _labels(driver).index(label)
            yield from guests
        for _ in range(_STEPS):
            choice = self._choose(driver, curious)
            yield from choice
            stage = driver.app.stage
            if self._mode != HOME and not (self._is_there(driver) or stage.paused):
                return
            if self._mode == HOME and stage.flow and stage.flow.name in games.NAMES:
                return

    def _choose(self, driver: Driver, curious: bool) -> tuple[int, ...]:
        """A player who is curious takes what has been tried least on a screen with these keys."""
        view = driver.app.director.view
        if driver.app.stage.takeover:
            return self._random.choice([(WAIT,)] * 8 + [(ROLL,)])
        choices: list[tuple[int, ...]] = [(ROLL,)]
        for at in range(KEYS):
            if key := view.key(at):
                choices.append((at, 8 * HOLD + at) if key.hold or key.long_press else (at,))
        if not curious:
            return self._random.choice(choices + [(ROLL,)] * (len(choices) - 2))
        choices += [(BACK,), (_MENU,)] + [(WAIT,)] * bool(view.auto or view.watch)
        screen = (type(view.body).__name__, *_labels(driver))
        self._random.shuffle(choices)
        choice = min(choices, key=lambda each: self._tried[screen, each])
        self._tried[screen, choice] += 1
        return choice


def _add_largest_sets(saves: Files) -> None:
    """In both slots of each record. One place stays empty, so that a set can be made."""
    for letter in "ÜÖ":
        dice = [[letter * dice_sets.LONGEST_WORD] * dice_sets.MOST_FACES] * MOST_DICE
        # With more of that size, all the legs' saves would not fit the flash.
        numbers = range(1, dice_sets.MOST_SETS)
        typed = [("dice", f"Set {n}", dice if n < 3 else [["a", "b"]]) for n in numbers]
        dice_sets.save(Store(Hardware(saves).flash), dice_sets.read_all(typed))


@cache
def _size(module: str) -> int:
    return Path(sys.modules[module].__file__ or "").stat().st_size


def _saves(files: Files) -> Files:
    return {path: data for path, data in files.items() if path.startswith("saves/")}


def _labels(driver: Driver) -> list[str]:
    keys = map(driver.app.director.view.key, range(KEYS))
    return [key.label if key else "" for key in keys]


def _in_words(driver: Driver, step: int) -> str:
    if step == WAIT:
        return "wait"
    names = [" ".join(label.split()) or "?" for label in _labels(driver)] + ["Roll", "Back"]
    return ("" if step >> 3 == PRESS else "hold ") + names[step & 7]
