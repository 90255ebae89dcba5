"""A tower on an emulated Pico 2 or 2 W, with as much of ChipTower as a Player needs.

The chip is rp2350.cjs, in Node.js. Its screen is on SPI, and its times mean little.
"""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self

from emulator.panel import Picture
from emulator.parts import Glow, Note
from emulator.pico import ChipError, FlashWrite, Pico
from emulator.tower import TAP_MS
from moontower.board import pins
from moontower_host.portable.sim.hardware import BUTTONS
from moontower_host.portable.sim.oled import Oled
from moontower_host.site.npm import Package

_PACKAGES = (
    Package(
        "rp2350js",
        "2.0.1",
        "8YrAAiPbzKV5hufhZBwWj4YtMCsgiwqI1qqioVPJTJjzP+j43LObGcNjpcc9mDHnbdlJLTIJlJep4O15UQEO1g==",
    ),
    Package(
        "uf2",
        "2.0.0",
        "/tVorVP9mGuKrkyBxZpMb1B4ENmUgqR01lqh3232XKEuzcEKIojAI5s0raufAgM8Qxe0DahemfHUsPQBPDnMGw==",
    ),
)
_PINS = dict(zip(BUTTONS, (*pins.KEYS, pins.ROLL, pins.BACK), strict=True))
_WIRING = {
    "spi": pins.SPI_BUS,
    "cs": pins.OLED_CS,
    "dc": pins.OLED_DC,
    "pixels": pins.PIXELS,
    "piezo": pins.PIEZO,
    "high": [*_PINS.values(), pins.OLED_SDA, pins.OLED_SCL],
}


class Rp2350Tower:
    """A tower at the moment of power-on. Use it in a `with`, whose end cuts the power."""

    def __init__(self, flash: bytes, node: str = "node") -> None:
        self._oled = Oled()
        self._edges: list[tuple[float, int, bool]] = []
        self.pico = self
        self.ms = 0.0
        self.flash_writes: list[FlashWrite] = []
        self.panel = SimpleNamespace(pictures=[Picture(0, self.frame)])
        self.pixels = SimpleNamespace(glows=[Glow(0, [(0, 0, 0)] * pins.PIXEL_COUNT)])
        self.piezo = SimpleNamespace(notes=[])  # one for each rising edge

        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        for package in _PACKAGES:
            package.unpack(folder / package.name)
        self._flash = folder / "flash"
        self._flash.write_bytes(flash)
        self._chip = subprocess.Popen(
            [node, Path(__file__).with_suffix(".cjs"), self._flash, json.dumps(_WIRING)],
            env=os.environ | {"NODE_PATH": str(folder)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._chip.kill()
        self._chip.communicate()
        self._scratch.cleanup()

    @property
    def frame(self) -> bytes:
        return self._oled.frame

    @property
    def flash(self) -> bytes:
        """What the flash would hold if the power went now."""
        return self._flash.read_bytes()

    def tap(self, button: str, ms: float = TAP_MS) -> None:
        """Put a finger on a button now, and take it off after `ms`. It does not run the chip."""
        self._edges += [(0, _PINS[button], False), (ms, _PINS[button], True)]

    def run(self, ms: float) -> None:
        self._order(ms, exact=False)

    def run_until(self, done: Callable[[], object], within_ms: float, what: str) -> None:
        Pico.run_until(self, done, within_ms, what)  # type: ignore[arg-type]

    def share_asleep(self, ms: float) -> float:
        """Run with the chip's own trouble in falling asleep, which `run` leaves out for speed."""
        return self._order(ms, exact=True)

    def _order(self, ms: float, exact: bool) -> float:
        assert self._chip.stdin and self._chip.stdout
        order = json.dumps({"ms": ms, "exact": exact, "edges": self._edges})
        print(order, file=self._chip.stdin, flush=True)
        self._edges = []
        line = self._chip.stdout.readline()
        if not line.startswith("{"):
            raise ChipError(f"the emulator stopped, {self.ms:.0f} ms after boot. {line}")
        answer = json.loads(line)
        for kind, at, *details in answer["events"]:
            self._note(kind, at, details)
        self.ms = answer["ms"]
        return float(answer["asleep"])

    def _note(self, kind: str, ms: float, details: list[Any]) -> None:
        if kind == "spi":
            self._oled.take(details[0], bytes(details[1:]))
        elif kind == "look" and self.frame != self.panel.pictures[-1].frame:
            self.panel.pictures.append(Picture(ms, self.frame))
        elif kind == "pixels":
            grb = details[0]
            colours = list(zip(grb[1::3], grb[0::3], grb[2::3], strict=True))
            if colours != self.pixels.glows[-1].colours:
                self.pixels.glows.append(Glow(ms, list(colours)))
        elif kind == "piezo":
            self.piezo.notes.append(Note(ms, ms))
        elif kind == "flash":
            self.flash_writes.append(FlashWrite(ms, details[0]))
