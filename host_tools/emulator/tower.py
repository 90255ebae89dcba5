"""An emulated Pico with the tower's parts on its pins. Only fingers go in."""

from functools import partial

from emulator.panel import Panel
from emulator.parts import Piezo, Pixels
from emulator.pico import Oscillator, Pico, noisy_oscillator
from emulator.usb import Serial
from moontower.board import pins
from moontower_host.portable.sim.cable import SPI
from moontower_host.portable.sim.hardware import BUTTONS
from moontower_host.portable.sim.oled import Oled
from moontower_host.portable.sim.parts import MOTION_MS

TAP_MS = 80

_PINS = dict(zip(BUTTONS, (*pins.KEYS, pins.ROLL, pins.BACK), strict=True))
# When the contact flips, from its first edge. Every press and every release bounces so.
_BOUNCES_MS = (0, 0.05, 0.1, 0.3, 0.4)


class ChipTower:
    """A tower at the moment of power-on. Without `usb` it is on a power bank.

    `screen` is "spi", "i2c" or "i2c-no-ack".
    """

    def __init__(
        self,
        flash: bytes,
        *,
        oscillator: Oscillator | None = None,
        oled: Oled | None = None,
        screen: str = SPI,
        usb: bool = False,
    ) -> None:
        self.pico = Pico(flash, oscillator or noisy_oscillator(seed=0))
        self.panel = Panel(self.pico, oled or Oled(), screen)
        self.pixels = Pixels(self.pico)
        self.piezo = Piezo(self.pico)
        self.serial = Serial(self.pico) if usb else None

    @property
    def frame(self) -> bytes:
        return self.panel.oled.frame

    def motion(self, ms: float = MOTION_MS) -> None:
        """Raise the motion sensor's output now, for `ms`. It does not run the chip."""
        pin = self.pico.mcu.gpio[pins.MOTION]
        pin.set_input_value(True)
        self.pico.after(ms, partial(pin.set_input_value, False))

    def tap(self, button: str, ms: float = TAP_MS) -> None:
        """Put a finger on a button now, and take it off after `ms`. It does not run the chip."""
        pin = self.pico.mcu.gpio[_PINS[button]]
        close, open_ = partial(pin.set_input_value, False), pin.release_input
        for index, at in enumerate(_BOUNCES_MS):
            self.pico.after(at, open_ if index % 2 else close)
            self.pico.after(ms + at, close if index % 2 else open_)
