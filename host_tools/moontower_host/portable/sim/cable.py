"""The wires to the screen: both buses and the reset line, with an OLED on one of the buses."""

import errno

from moontower.board import pins
from moontower_host.portable.sim.oled import ProtocolError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower_host.portable.sim.clock import Clock
    from moontower_host.portable.sim.oled import Oled

SPI = "spi"
I2C = "i2c"
I2C_NO_ACK = "i2c-no-ack"  # a module that listens, but cannot pull the data line low
SCREENS = (SPI, I2C, I2C_NO_ACK)

WAKING_US = 100_000  # a module takes nothing for this long after a reset


class Line:
    """A pin that the firmware drives. `on_change` hears of each new level."""

    OPEN_DRAIN = 2
    PULL_UP = 1

    def __init__(self, on_change: "Callable[[int], None]", is_output: bool = False) -> None:
        self._on_change = on_change
        self._level = 1
        self.is_output = is_output
        self.held_low = False

    def init(self, mode: int, pull: int, *, value: int) -> None:
        if (mode, pull) != (self.OPEN_DRAIN, self.PULL_UP):
            raise ProtocolError("an I2C line must be open-drain and pulled up")
        self.is_output = True
        self.value(value)

    def value(self, level: "int | None" = None) -> int:
        if level is not None and level != self._level:
            if not self.is_output:
                raise ProtocolError("the pin is not an output")
            self._level = level
            self._on_change(level)
        return 0 if self.held_low else self._level

    def __call__(self, level: int) -> None:
        self.value(level)


class Cable:
    """`screen` says how the module is strapped. The cable stands in for `machine.I2C` too."""

    def __init__(self, clock: "Clock", oled: "Oled", screen: str = SPI) -> None:
        if screen not in SCREENS:
            raise ValueError(f"a screen is one of {SCREENS}, not {screen!r}")
        self._clock = clock
        self.oled = oled
        self.screen = screen
        self.plugged = True
        self.byte_ns = 8 * 10**9 // pins.SPI_HZ if screen == SPI else 9 * 10**9 // pins.I2C_HZ
        self.bytes_sent = 0
        self.resets = 0
        self.sda = Line(lambda _level: None)
        self.scl = Line(self._clocked)
        self.reset = Line(self._reset_changed, is_output=True)
        self.spi = _Spi(self)
        self._awake_us = 0
        self._clocks_owed = 0

    def unplug(self) -> None:
        self.plugged = False
        self.oled.power_up()

    def plug(self) -> None:
        self.plugged = True

    def jam(self, clocks: int = 9) -> None:
        """Hold the I2C data line low until that many clocks have come."""
        self._clocks_owed = clocks
        self.sda.held_low = True

    def open_block(self) -> "Cable":
        self.sda.is_output = self.scl.is_output = False
        return self

    def open_soft(self) -> "_SoftI2c":
        self.sda.is_output = self.scl.is_output = True
        return _SoftI2c(self)

    def writeto(self, address: int, data: "bytes | memoryview") -> int:
        if self.sda.is_output or self.scl.is_output:
            raise ProtocolError("the pins were not handed back to the I2C block")
        if self.sda.held_low:
            self._clock.sleep_us(10_000)
            raise OSError(errno.ETIMEDOUT)
        if not (self.screen == I2C and address == self.oled.address and self.carry(1 + len(data))):
            raise OSError(errno.EIO)
        self.oled.write(data)
        return len(data)

    def carry(self, size: int) -> bool:
        """Take the time for `size` bytes, and say whether the module got them."""
        if not (self.plugged and self.reset.value()):
            return False
        if self._clock.us < self._awake_us:
            raise ProtocolError("the screen had no time to come out of its reset")
        self.bytes_sent += size
        self._clock.sleep_us(size * self.byte_ns // 1000)
        return self.plugged

    def _reset_changed(self, level: int) -> None:
        self.oled.reset()
        self.resets += level
        self._awake_us = self._clock.us + WAKING_US

    def _clocked(self, level: int) -> None:
        if level and self._clocks_owed:
            self._clocks_owed -= 1
            self.sda.held_low = self._clocks_owed > 0


class _Spi:
    """`machine.SPI`, and the CS and DC lines that go with it."""

    def __init__(self, cable: Cable) -> None:
        self._cable = cable
        self.select = Line(lambda _level: None, is_output=True)
        self.is_data = Line(lambda _level: None, is_output=True)

    def write(self, data: "bytes | memoryview") -> None:
        cable = self._cable
        if self.select.value():
            raise ProtocolError("bytes were sent with the screen not selected")
        if cable.screen == SPI and cable.carry(len(data)):
            cable.oled.take(bool(self.is_data.value()), data)


class _SoftI2c:
    """`machine.SoftI2C`, whose `write` ends at the first byte that is not acknowledged."""

    def __init__(self, cable: Cable) -> None:
        self._cable = cable

    def start(self) -> None:
        self._message = bytearray()

    def write(self, data: bytearray) -> int:
        self._message.append(data[0])
        return 0

    def stop(self) -> None:
        cable, message = self._cable, self._message
        heard = cable.screen != SPI and not cable.sda.held_low
        if heard and message[0] == cable.oled.address << 1 and cable.carry(len(message)):
            cable.oled.write(message[1:])
