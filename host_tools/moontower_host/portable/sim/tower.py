"""A whole simulated tower, worked as a player works it: press a button, read the screen."""

import sys

from moontower import games, modes
from moontower.chance import Chance
from moontower.controls import BACK_HOLD_MS, HOLD_MS, KEYS
from moontower.core.app import App
from moontower.core.guard import Guard
from moontower.core.stage import Stage
from moontower.store import Store
from moontower.store.settings import Settings
from moontower.words import tr
from moontower_host.portable.quoting import quote
from moontower_host.portable.sim import strict_canvas
from moontower_host.portable.sim.hardware import BUTTONS, Hardware
from moontower_host.portable.sim.memory import Memory
from moontower_host.portable.sim.oled import Oled
from moontower_host.portable.sim.parts import MOTION_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower.board import Board
    from moontower_host.portable.sim.parts import Switch

_TAP_MS = 40
_RELEASE_MS = 25  # until the firmware trusts that a button is up
_STEP_US = 200  # what one turn of the loop is taken to cost, apart from the buses
_NOTICE_MS = 600  # until a resting tower has looked at its motion sensor
_SKIP_MS = 400
_MOST_PAGES = 8
_PATIENCE_MS = 120_000


class TowerError(Exception):
    """The tower cannot do what it was asked to."""


def plain(text: str) -> str:
    """Text without its case and line breaks, for matching."""
    return " ".join(text.lower().replace("\xad", "").split())


class _RiggedChance(Chance):
    def __init__(self, board: "Board", positions: "list[int]", timed: bool) -> None:
        self._rigged = positions
        self._timed = timed
        super().__init__(board)

    def stir(self, number: int) -> None:
        if self._timed:
            super().stir(number)

    def below(self, n: int) -> int:
        if not self._rigged:
            return super().below(n)
        position = self._rigged.pop(0)
        if position > n:
            raise TowerError(f"a throw was rigged to {position}, but it has only {n} faces")
        return position - 1


class Tower:
    """`files` is the flash, and changes in place. A `seed` of None gives real randomness.

    A bug in the firmware, a clipped line too, is raised to the caller, unless `guarded` leaves it
    to the firmware's own guard.
    `skip_frames` makes time leap through animations. Without `hardware`, the
    tower has the parts that its settings name at power-on.
    """

    def __init__(
        self,
        files: "dict[str, bytes]",
        seed: "int | None" = 0,
        *,
        guarded: bool = False,
        skip_frames: bool = False,
        hardware: "Hardware | None" = None,
    ) -> None:
        self.files = files
        self.hardware = hardware or Hardware(files, seed)
        self._follows_settings = hardware is None
        self._fitted: tuple[str, bool, str] | None = None
        self.watcher: Callable[[], None] | None = None  # called after each turn of the loop
        self.rest = 0  # the ms until the firmware wants its next turn
        self._guarded = guarded
        self._seeded = seed is not None
        self._skip_frames = skip_frames
        self._rigged: list[int] = []
        if not guarded and sys.implementation.name != "micropython":
            strict_canvas.install()
        if skip_frames:
            self.hardware.cable.byte_ns = 0
        self.power_cycle()

    @property
    def app(self) -> App:
        self._memory.use()
        program = self._guard.program
        if not isinstance(program, App):
            raise TowerError("the games are not running; the screen says: " + plain(self.text))
        return program

    @property
    def text(self) -> str:
        self._memory.use()
        program = self._guard.program
        return program.describe() if program else ""

    @property
    def labels(self) -> "list[str]":
        self._memory.use()
        program = self._guard.program
        return program.key_labels() if program else [""] * KEYS

    @property
    def settled(self) -> bool:
        program = self._guard.program
        return program is not None and program.settled

    @property
    def frame(self) -> bytes:
        return self.hardware.cable.oled.frame

    @property
    def leds(self) -> "list[tuple[int, int, int]]":
        return self.hardware.chain.colours

    @property
    def tone(self) -> int:
        return self.hardware.sounder.hz

    @property
    def now_ms(self) -> int:
        """Simulated time, which does not wrap."""
        return self.hardware.clock.us // 1000

    def power_cycle(self, settle: bool = True) -> None:
        """Pull the plug and put it back. Buttons that are down stay down."""
        if self._follows_settings:
            self._fit_parts()
        self._memory = Memory()
        self.board = self.hardware.power_on()
        self._guard = Guard(self.board, self._start_app, modes, self._guarded)
        self._step()
        if settle:
            self.settle()

    def set_language(self, code: str) -> None:
        """Change that setting from outside, and start again in it."""
        program = self._guard.program
        store = program.stage.store if isinstance(program, App) else Store(self.hardware.flash)
        Settings(store).update({"language": code})
        store.flush()
        self.power_cycle(settle=False)

    def keep_language(self, code: str) -> None:
        """Undo a press that has chosen another, for a test that is about this one."""
        program = self._guard.program
        if isinstance(program, App) and program.stage.settings.language != code:
            self.app.stage.settings.update({"language": code})
            program._present()

    def rig(self, *positions: int) -> None:
        """Fix the next throws. Each is a position, from 1, on that die's list of faces."""
        if any(position < 1 for position in positions):
            raise TowerError("positions on a die count from 1")
        self._rigged.extend(positions)

    def down(self, name: str) -> None:
        self._switch(name).set(True)

    def up(self, name: str) -> None:
        self._switch(name).set(False)

    def press(self, name: str) -> None:
        self.hold(name, _TAP_MS)

    def hold(self, name: str, ms: "int | None" = None) -> None:
        """Keep a button down for `ms`, by default just long enough to count as a hold."""
        if ms is None:
            ms = (BACK_HOLD_MS if name == "back" else HOLD_MS) + _TAP_MS
        self.down(name)
        self.wait(ms)
        self.up(name)
        self.wait(_RELEASE_MS)
        self.settle()

    def choose(self, label: str) -> None:
        """Press the key with this label. Outside play, look for it under More."""
        seen: list[str] = []
        labels = self.labels
        in_play = self._in_a_game() and tr("Help") not in labels  # as a first screen has
        for _ in range(_MOST_PAGES):
            labels = [plain(each) for each in self.labels]
            seen += [each for each in labels if each and each not in seen]
            if plain(label) in labels or labels[-1] != plain(tr("More")) or in_play:
                break
            self.press(BUTTONS[KEYS - 1])
        if not plain(label) or plain(label) not in labels:
            offered = ", ".join(f'"{each}"' for each in seen) or "nothing"
            raise TowerError(f'no key says "{quote(label)}"; the keys say {offered}')
        self.press(BUTTONS[labels.index(plain(label))])

    def motion(self, ms: int = MOTION_MS) -> None:
        """Walk past the motion sensor, whose output then stays high for `ms`."""
        self.hardware.sensor.trigger(ms)
        self.wait(_NOTICE_MS)

    def wait(self, ms: int) -> None:
        """Let `ms` pass. A display page that is under way may take it 3 ms further."""
        end = self.now_ms + ms
        while self.now_ms < end:
            rest = self._step()
            self.board.rest(min(rest, end - self.now_ms))

    def settle(self) -> None:
        """Run until the show is over and the whole picture is on the glass."""
        end = self.now_ms + _PATIENCE_MS
        while True:
            rest = self._step()
            if self.settled:
                return
            if self.now_ms > end:
                raise TowerError("the tower never settled; the screen says: " + plain(self.text))
            self.board.rest(rest)

    def _in_a_game(self) -> bool:
        program = self._guard.program
        return not isinstance(program, App) or bool(program.stage.flow)

    def _fit_parts(self) -> None:
        hardware = self.hardware
        settings = Settings(Store(hardware.flash))
        parts = (settings.controller, settings.flip, settings.colour_order)
        if parts != self._fitted:
            self._fitted = parts
            hardware.cable.oled = Oled(parts[0], upside_down=parts[1])
            hardware.chain.order = parts[2]
        hardware.chain.count = settings.key_pixels + settings.tower_pixels + settings.moon_pixels
        # The self-test may be told that this is another kind of screen.
        hardware.cable.oled.strict = bool(hardware.switches["back"].value())

    def _step(self) -> int:
        self._memory.use()
        try:
            self.rest = self._guard.step(self.board.ticks_ms())
        except strict_canvas.LayoutError as error:
            raise TowerError(f"something is {error}; the screen says:\n{self.text}")
        self.hardware.clock.sleep_us(_STEP_US)
        if self.watcher:
            self.watcher()
        return max(self.rest, _SKIP_MS) if self.rest and self._skip_frames else self.rest

    def _start_app(self, resume: bool) -> App:
        # A seed alone decides the dice, so that they do not change when a screen gets quicker.
        timed = not self._seeded or bool(self.hardware.urandom.pattern)
        chance = _RiggedChance(self.board, self._rigged, timed)
        return App(Stage(self.board, chance, games, modes), resume)

    def _switch(self, name: str) -> "Switch":
        if name not in BUTTONS:
            raise TowerError(f'there is no button "{name}"; the buttons are {", ".join(BUTTONS)}')
        return self.hardware.switches[name]
