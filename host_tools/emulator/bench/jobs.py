"""The pieces of the benchmark. Each switches on a tower of its own, so any two can run at once."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from emulator import flash, loaded_dice, routes, tour
from emulator.bench import evening, figures, saves
from emulator.bench.saves import Files
from emulator.pico import ChipError
from emulator.player import Player, Press
from emulator.profiler import Profile, Sampler
from emulator.tower import ChipTower
from moontower import games
from moontower.board.display import CHECK_MS
from moontower.games.party.flow import PartyFlow
from moontower.store import Store
from moontower.store.settings import Settings
from moontower_host import build
from moontower_host.assets import assets
from moontower_host.portable.sim.cable import I2C, SPI
from moontower_host.portable.sim.hardware import Hardware

PICO, PICO_I2C = "Pico", "Pico, I2C"
COLUMNS = {PICO: SPI, PICO_I2C: I2C}  # each column's screen

_ROOT = Path(__file__).parents[3]
_MOST_ROLLS = 60
_READING_MS = 2000  # a player first looks at the screen that power-on has brought back
# Put before the last line of main.py that matters, so that the firmware throws loaded dice.
_RUN = "    guard.run("
_LOADING = """
    from moontower import chance
    def loaded(board, make=chance.Chance):
        made = make(board)
        loaded_dice.load(made, {seed})
        return made
    chance.Chance = loaded
"""


@dataclass
class Seen:
    """What one job, or all the jobs of one column, saw. Each list is of one kind of figure."""

    stretches: list[list[Press]] = field(default_factory=list)  # of play
    board_throws: list[Press] = field(default_factory=list)  # those of them in the board game
    changes: list[Press] = field(default_factory=list)  # those that open or leave a game or Setup
    openings: list[Press] = field(default_factory=list)  # Home's keys, on a new tower
    decisions: list[Press] = field(default_factory=list)  # the Phantom's
    first_signs_ms: list[float] = field(default_factory=list)
    home_boots_ms: list[float] = field(default_factory=list)
    haunted_boots_ms: list[float] = field(default_factory=list)
    tour_heaps: list[int] = field(default_factory=list)  # the least free, of tour.FREE_BYTES
    evening_heaps: list[int] = field(default_factory=list)

    def add(self, other: "Seen") -> None:
        for name, values in vars(other).items():
            getattr(self, name).extend(values)


@dataclass
class Rig:
    """A job's towers, and its notebook."""

    stock: bytes
    files: Files
    screen: str
    profiled: bool
    followed: bool
    seen: Seen = field(default_factory=Seen)
    profiles: dict[str, Profile] = field(default_factory=lambda: defaultdict(Profile))

    def switch_on(self, files: Files, seed: int | None = None) -> Player:
        """With a `seed`, the dice are loaded, and power-on takes longer than it should."""
        if seed is not None:
            before, run, after = files["main.py"].decode().partition(_RUN)
            main = "import loaded_dice\n" + before + _LOADING.format(seed=seed) + run + after
            dice = build.compile_module(Path(loaded_dice.__file__), "loaded_dice")
            files = files | {"main.py": main.encode(), "loaded_dice.mpy": dice}
        chip = ChipTower(flash.with_files(self.stock, files), screen=self.screen, usb=self.followed)
        if chip.serial:
            chip.serial.follow()
        self._sampler = Sampler(chip.pico) if self.profiled else None
        return Player(chip, dawdle_ms=CHECK_MS, seed=seed)

    def profile(self, title: str, first_ms: float, length_ms: float) -> None:
        if self._sampler:
            self.profiles[title].add(self._sampler.between(first_ms, first_ms + length_ms))


@dataclass(frozen=True)
class Job:
    column: str
    work: Callable[..., object]  # takes a Rig, then the arguments
    arguments: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.column + ":", self.work.__name__, *self.arguments)))


@dataclass(frozen=True)
class Outcome:
    """A job that fails still hands in what it had seen."""

    job: Job
    seen: Seen
    profiles: dict[str, Profile]
    cpu_seconds: float
    failure: str


def run(job: Job, stock: bytes, files: Files, profiled: bool, followed: bool) -> Outcome:
    # The simulator imports a game afresh at each power-on, so bytecode is kept regardless.
    sys.dont_write_bytecode = False
    rig = Rig(stock, files, COLUMNS[job.column], profiled, followed)
    began, failure = time.process_time(), ""
    try:
        job.work(rig, *job.arguments)
    except Exception:
        failure = traceback.format_exc()
    return Outcome(job, rig.seen, rig.profiles, time.process_time() - began, failure)


def play(rig: Rig, game: str, presses: int, seed: int) -> None:
    """A stretch of a saved game."""
    files = saves.under_way(rig.files, game)
    steps = evening.plan(files, game, seed, presses)
    player = rig.switch_on(files, seed)
    player.chip.pico.run(_READING_MS)
    rig.seen.stretches.append(made := [])
    for step in steps:
        flow = player.simulated.app.stage.flow
        made.append(press := player.press(*step))
        if player.simulated.app.stage.flow is not flow:
            rig.seen.changes.append(press)
        elif press.dice:
            rig.seen.board_throws += [press] * (game == "haunted")
            rig.profile("Press to the dice", press.ms, figures.dice_ms(press))
        elif not figures.is_animated(press):
            rig.profile("Press to a still screen", press.ms, figures.finished_ms(press))
    if log := flash.files_on(player.chip.pico.flash).get("log.txt"):
        raise ChipError("the firmware crashed:\n" + log.decode())


def power_on(rig: Rig) -> None:
    """To a new tower's Home, to a used one's, and to a saved board game."""
    for title, files, times in (
        ("Power-on to Home", rig.files, rig.seen.home_boots_ms),
        ("Power-on to Home", saves.used(rig.files), rig.seen.home_boots_ms),
        ("Power-on to a game", saves.under_way(rig.files, "haunted"), rig.seen.haunted_boots_ms),
    ):
        player = rig.switch_on(files)
        times.append(player.booted_ms)
        rig.profile(title, 0, player.booted_ms)
        signs = player.chip.pixels.glows[1:] + player.chip.panel.pictures[1:]
        rig.seen.first_signs_ms.append(min(sign.ms for sign in signs))


def open_games(rig: Rig) -> None:
    """From a new tower's Home into each game, and out again."""
    player = rig.switch_on(rig.files)
    for game in games.NAMES:
        press = [player.press(key) for key in evening.home_keys(player.simulated, game)][-1]
        rig.seen.openings.append(press)
        rig.profile("Opening a game", press.ms, figures.finished_ms(press))
        player.leave()


def small_heap(rig: Rig) -> None:
    """The heaviest moments of every mode, one after another, with little heap."""
    language = Settings(Store(Hardware(rig.files).flash)).language
    found = [routes.heaviest(mode, tour.LEGS_A_MODE, language=language) for mode in routes.MODES]
    files = {path: data for path, data in rig.files.items() if not path.startswith("saves/")}
    rig.seen.tour_heaps += tour.least_free(
        rig.stock, files, [leg for legs, _ in found for leg in legs]
    )


def phantom(rig: Rig, game: str, decisions: int) -> None:
    """Phantoms play, hurried on by Roll."""
    player = rig.switch_on(saves.sharp_phantoms(rig.files, game), seed=0)
    for _ in range(_MOST_ROLLS):
        flow = cast(PartyFlow, player.simulated.app.stage.flow)
        deciding = player.moves_on_by_itself and flow.mid_turn()
        press = player.press("roll")
        rig.seen.decisions += [press] * deciding
        if len(rig.seen.decisions) == decisions:
            return
    raise ChipError(f"the Phantom makes no choices on: {player.text}")


def long_run(rig: Rig) -> None:
    """Ten evenings on Unix MicroPython, which is the only job without a chip."""
    path = os.pathsep.join([str(_ROOT / ".tools" / "bin"), os.environ.get("PATH", "")])
    micropython = shutil.which(os.environ.get("MOONTOWER_MICROPYTHON", "micropython"), path=path)
    if not micropython:
        raise FileNotFoundError("run `micromamba create -p ./.tools -c conda-forge micropython`")
    with tempfile.TemporaryDirectory() as folder:
        for name, data in assets().items():
            Path(folder, Path(name).name).write_bytes(data)
        script = Path(__file__).with_name("long_run.py")
        printed = subprocess.check_output(
            [micropython, "-X", "heapsize=4M", script, folder],
            env={"MICROPYPATH": f".frozen:{_ROOT / 'firmware'}:{_ROOT / 'host_tools'}"},
        )
    rig.seen.evening_heaps += map(int, printed.split())
