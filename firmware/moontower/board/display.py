"""A 128x64 OLED by page addressing, which the SSD1306, SSD1309 and SH1106 all understand.

A screen that answers on I2C gets the picture. While none does, the SPI pins get it.
"""

from moontower.board.bus import PAGES, WIDTH
from moontower.board.native import end_of_change, first_change
from moontower.clock import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board.bus import I2cBus, SpiBus
    from moontower.board.ports import Clock, Pin

CHECK_MS: "Final" = 500  # how often to look for an I2C screen, and to look after the screen in use
RESET_MS: "Final" = 100  # what a module gets to come out of a reset

# For each controller: what it takes only while it is off, its own set-up, and its first column.
CONTROLLERS = {
    # Page addressing, clock, pre-charge, VCOMH, charge pump on. An SSD1309 has no pump and passes
    # over that command, which is here so that an SSD1306 lights before anything has been set.
    "ssd1309": (b"", b"\x20\x02\xd5\xa0\xd9\xf1\xdb\x34\x8d\x14", 0),
    "ssd1306": (b"", b"\x20\x02\xd5\x80\xd9\xf1\xdb\x30\x8d\x14", 0),
    # DC-DC on; clock, pre-charge, VCOM. The glass sits in the middle of 132 columns.
    "sh1106": (b"\xad\x8b", b"\xd5\x50\xd9\x22\xdb\x35", 2),
}

_SIZE: "Final" = WIDTH * PAGES
_OFF: "Final" = b"\xae"
_ON: "Final" = b"\xaf"
_CONTRAST: "Final" = 0x81
# 64 rows, no offset, start at line 0, alternate COM pins, follow the RAM, not inverted.
_GEOMETRY: "Final" = b"\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6"
_UPRIGHT: "Final" = b"\xa1\xc8"
_FLIPPED: "Final" = b"\xa0\xc0"
_PULSE_US: "Final" = 500


class Display:
    """Keeps a panel showing a frame, through loose wires and stuck buses.

    Making one resets the panel, so that its wait passes while the rest of the firmware loads.
    """

    def __init__(self, spi: "SpiBus", i2c: "I2cBus", reset: "Pin", clock: "Clock") -> None:
        self._spi = spi
        self._i2c = i2c
        self._reset = reset
        self._clock = clock
        self.shadow = bytearray(_SIZE)
        self._controller = "ssd1309"
        self._flip = self._without_ack = False
        self._contrast = 0xCF
        self.on = True
        self._filled = 0  # the panel holds what the shadow does, up to here
        self._next = 0  # where to look for changes first
        self._checked = self._checked_page = 0
        self._buses: tuple[SpiBus | I2cBus, ...] = ()  # none until the panel is set up
        self.answers = False  # an I2C screen is there
        self._pulse_reset()

    def configure(self, controller: str, flip: bool, without_ack: bool) -> None:
        """With `without_ack`, the I2C pins get the picture even while no screen answers."""
        if (controller, flip, without_ack) != (self._controller, self._flip, self._without_ack):
            self._controller, self._flip, self._without_ack = controller, flip, without_ack
            self._buses, self._filled = (), 0

    def contrast(self, level: int) -> None:
        if level != self._contrast:
            self._contrast = level
            self._send_state()

    def power(self, on: bool) -> None:
        if on != self.on:
            self.on = on
            self._send_state()

    def refresh(self, frame: bytearray, now: int) -> bool:
        """Send what has changed: all of it by SPI, or one page by I2C. True while more is to come.

        Call it on a still picture too: that is when a loose panel is found again.
        """
        if len(frame) != _SIZE:
            raise ValueError("a frame is 1024 bytes")
        if not self._buses:
            if elapsed(self._clock.ticks_ms(), self._reset_ms) <= RESET_MS:
                return True
            self._checked = now
            self._connect(self._i2c.find())
        if self._filled < _SIZE:
            self._fill(frame)
        elif frame != self.shadow:
            self._send_change(frame)
        if self._filled < _SIZE or frame != self.shadow:
            return True
        self._next = 0
        if elapsed(now, self._checked) >= CHECK_MS:
            self._look_after(frame, now)
        return self._filled < _SIZE

    def head_start(self, frame: bytearray) -> None:
        """Send the first change of a frame at once, and do nothing else."""
        if self._filled == _SIZE and frame != self.shadow:
            self._send_change(frame)

    def _pulse_reset(self) -> None:
        self._reset.value(0)
        self._clock.sleep_us(_PULSE_US)
        self._reset.value(1)
        self._reset_ms = self._clock.ticks_ms()
        self._buses, self._filled = (), 0

    def _connect(self, answers: bool) -> None:
        spi, i2c = self._spi, self._i2c
        self._filled = 0
        self.answers = answers
        self._buses = (i2c,) if answers else (spi, i2c) if self._without_ack else (spi,)
        self._reach = self._buses[-1].reach
        while_off, _, margin = CONTROLLERS[self._controller]
        for bus in self._buses:
            bus.attach(self.shadow, margin)
        self._command(_OFF + while_off)
        self._send_state()

    def _look_after(self, frame: bytearray, now: int) -> None:
        """Repeat the state and one page in turn.

        A panel that lost power between two writes gives no sign of it, and these controllers
        cannot all be read back.
        """
        self._checked = now
        if not self.answers and self._i2c.find():
            self._pulse_reset()  # it has only just got its power, and missed the first one
            return
        self._send_state()
        page = self._checked_page = (self._checked_page + 1) % PAGES
        self._send(frame, page * WIDTH, (page + 1) * WIDTH)

    def _fill(self, frame: bytearray) -> None:
        start = self._filled
        self._filled += self._reach
        self._send(frame, start, self._filled)
        if self._filled == _SIZE:
            self._send_state()

    def _send_change(self, frame: bytearray) -> None:
        # Carry on from the last page sent, so that a busy page cannot starve the ones below.
        shadow, reach = self.shadow, self._reach
        start = first_change(frame, shadow, self._next, _SIZE)
        if start == _SIZE:
            start = first_change(frame, shadow, 0, _SIZE)
        self._next = start - start % reach + reach
        self._send(frame, start, end_of_change(frame, shadow, start, self._next))

    def _send(self, frame: bytearray, start: int, end: int) -> None:
        self.shadow[start:end] = memoryview(frame)[start:end]
        for bus in self._buses:
            if not bus.send(start, end):
                self._connect(False)

    def _send_state(self) -> None:
        """Send all that the picture depends on, apart from its pixels."""
        # It stays dark until every page is sent: its RAM wakes up full of noise.
        self._command(
            CONTROLLERS[self._controller][1]
            + _GEOMETRY
            + (_FLIPPED if self._flip else _UPRIGHT)
            + bytes((_CONTRAST, self._contrast))
            + (_ON if self.on and self._filled == _SIZE else _OFF)
        )

    def _command(self, data: bytes) -> None:
        for bus in self._buses:
            if not bus.command(data):
                self._connect(False)
