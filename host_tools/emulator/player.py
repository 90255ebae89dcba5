"""Somebody at the emulated tower, who presses, watches the parts, and checks every screen."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from emulator import flash as flash_files
from emulator.panel import Picture
from emulator.parts import Colour
from emulator.pico import ChipError, FlashWrite
from emulator.tower import TAP_MS, ChipTower
from emulator.twin import Move, SeededTwin, Twin
from moontower.controls import BACK_HOLD_MS
from moontower.core.presses import GUARD_MS
from moontower.words import tr
from moontower_host.portable.sim.tower import Tower, plain

MENU_MS = BACK_HOLD_MS + TAP_MS

_STILL_MS = GUARD_MS + 30  # until no button is deaf, which is longer than any pause within a show
_PATIENCE_MS = 8000


@dataclass(frozen=True)
class Press:
    """What one press caused. Times are since power-on."""

    button: str
    label: str
    ms: float  # the first edge; for Back, that of its release, or when it has been held enough
    answered_ms: float  # the first change of light, or the start of a note
    before: bytes
    pictures: list[Picture]
    flash_writes: list[FlashWrite]
    dice: int


class Player:
    """Switches a tower on and waits for its first screen.

    With `dawdle_ms` it waits up to that much longer before each press, so that presses fall on
    every phase of the firmware's own timers. `seed` is that of the chip's loaded dice, if any.
    """

    def __init__(self, chip: ChipTower, dawdle_ms: int = 0, seed: int | None = None) -> None:
        self.chip = chip
        self._dawdle_ms = dawdle_ms
        self._random = random.Random(0)
        files = flash_files.files_on(chip.pico.flash)
        self._twin = Twin(files) if seed is None else SeededTwin(files, seed)
        self.wait_for_screen()
        self.booted_ms = self._picture.ms

    @property
    def simulated(self) -> Tower:
        """The twin. Its pixels are the chip's, so its text is what the chip's screen says."""
        return self._twin.tower

    @property
    def text(self) -> str:
        return plain(self.simulated.text)

    @property
    def labels(self) -> list[str]:
        return [plain(label) for label in self.simulated.labels]

    @property
    def lights(self) -> list[Colour]:
        return self.chip.pixels.glows[-1].colours

    @property
    def moves_on_by_itself(self) -> bool:
        return self.simulated.app.director.view.auto is not None

    def wait_for_screen(self) -> None:
        """After power-on or a restart: run until the chip shows what the twin does."""
        self._until(lambda: self._picture.frame == self.simulated.frame, "the first screen")

    def press(self, button: str, hold_ms: int = 0) -> Press:
        """Press, wait until all is still, and check the glass and the lights against the twin."""
        chip, pico = self.chip, self.chip.pico
        self.wait_for_silence()
        label = self.labels[int(button) - 1] if button.isdigit() else button
        label = "hold " * bool(hold_ms) + label
        began, before = pico.ms, chip.frame
        chip.tap(button, hold_ms or TAP_MS)
        self._until(lambda: self._picture.ms > began, f"an answer to {label} on: {self.text}")
        self._until(lambda: pico.ms > max(self._changed_ms(), began + hold_ms) + _STILL_MS, "rest")
        dice = self._twin.follow(move(button, hold_ms), chip.frame)
        if self.lights != self.simulated.leds:
            raise ChipError(f"the lights are {self.lights}, not {self.simulated.leds}")
        answers = [glow.ms for glow in chip.pixels.glows] + [note.ms for note in chip.piezo.notes]
        return Press(
            button,
            label,
            began + (BACK_HOLD_MS if hold_ms else TAP_MS) if button == "back" else began,
            min(ms for ms in answers if ms > began),
            before,
            [picture for picture in chip.panel.pictures if picture.ms > began],
            [write for write in pico.flash_writes if write.ms > began],
            dice,
        )

    def choose(self, label: str) -> Press:
        return self.press(self._key(label))

    def open_menu(self) -> Press:
        return self.press("back", MENU_MS)

    def leave(self) -> None:
        self.open_menu()
        self.choose(tr("Leave"))

    def wait_for_silence(self) -> None:
        """Hear the tune out, unless the tower would meanwhile move on by itself."""
        if self.moves_on_by_itself:
            return
        pico, notes = self.chip.pico, self.chip.piezo.notes
        self._until(lambda: not notes or pico.ms > notes[-1].last_ms + 150, "silence")
        pico.run(self._random.uniform(0, self._dawdle_ms))

    @property
    def _picture(self) -> Picture:
        """The latest whole write. The glass itself changes byte by byte during one by SPI."""
        return self.chip.panel.pictures[-1]

    def _key(self, label: str) -> str:
        if plain(label) not in self.labels:
            raise ChipError(f"no key says {label} on: {self.text}")
        return str(self.labels.index(plain(label)) + 1)

    def _changed_ms(self) -> float:
        return max(self._picture.ms, self.chip.pixels.glows[-1].ms)

    def _until(self, done: Callable[[], bool], what: str) -> None:
        self.chip.pico.run_until(done, _PATIENCE_MS, what)


def move(button: str, hold_ms: int) -> Move:
    return lambda tower: tower.hold(button, hold_ms) if hold_ms else tower.press(button)
