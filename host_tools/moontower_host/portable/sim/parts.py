"""Stand-ins for the pins and the parts on them, each with the faults that tests need."""

import errno
import hashlib
import io
import os

from moontower.board import pins
from moontower_host.portable.sim.oled import ProtocolError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower_host.portable.sim.clock import Clock

MOTION_MS = 2500  # about what small sensors hold their output for

_ENOSPC = 28  # MicroPython's errno module has no name for it


class Switch:
    """A button, as its input pin sees it."""

    IRQ_FALLING = 4
    IRQ_RISING = 8

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._closed = False
        self._trigger = 0
        self._handler: Callable[[], None] = lambda: None

    def value(self) -> int:
        return 0 if self._closed else 1

    def irq(self, handler: "Callable[[Switch], None]", trigger: int, *, hard: bool) -> None:
        if not hard:
            raise ProtocolError("a bouncing button would overflow the soft interrupt queue")
        self._handler = lambda: handler(self)
        self._trigger = trigger

    def set(self, closed: bool) -> None:
        edge = self.IRQ_FALLING if closed else self.IRQ_RISING
        if closed != self._closed:
            self._closed = closed
            if self._trigger & edge:
                self._clock.interrupt(self._handler)


class Sensor:
    """The motion sensor. Left alone it is the same as none."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self._until_us = 0
        self.stuck = False

    def trigger(self, ms: int = MOTION_MS) -> None:
        """Somebody walks by: the output is high for `ms` from now."""
        self._until_us = self._clock.us + 1000 * ms

    def sees_motion(self) -> bool:
        return self.stuck or self._clock.us < self._until_us


class Chain:
    """The NeoPixels. Each takes its share of the bytes, in its own colour order."""

    def __init__(self, clock: "Clock", order: str = "GRB") -> None:
        self._clock = clock
        self.order = order
        self.count = pins.PIXEL_COUNT
        self.frames = 0
        self.power_up()

    def power_up(self) -> None:
        self.wire = bytes(len(self.order) * self.count)
        self._latched_us = 0

    def bitstream(
        self, _pin: object, encoding: int, timing: "tuple[int, int, int, int]", data: bytearray
    ) -> None:
        high_0, low_0, high_1, low_1 = timing
        in_spec = 250 <= high_0 <= 380 and 650 <= high_1 <= 950
        if encoding or not in_spec or high_0 + low_0 != 1250 or high_1 + low_1 != 1250:
            raise ProtocolError(f"a WS2812 cannot read the timing {timing}")
        if self._clock.us < self._latched_us:
            raise ProtocolError("the pixels had no time to latch the last frame")
        self.wire = bytes(data[: len(self.wire)]) + self.wire[len(data) :]
        self.frames += 1
        self._clock.stall(10 * len(data))
        self._latched_us = self._clock.us + 300

    @property
    def colours(self) -> "list[tuple[int, int, int]]":
        wire, stride = self.wire, len(self.order)
        red, green, blue = (self.order.index(letter) for letter in "RGB")
        colours = []
        for at in range(0, len(wire), stride):
            white = wire[at + 3] if stride == 4 else 0
            colours.append(
                (
                    min(255, wire[at + red] + white),
                    min(255, wire[at + green] + white),
                    min(255, wire[at + blue] + white),
                )
            )
        return colours


class Sounder:
    """The piezo on its PWM channel."""

    def __init__(self) -> None:
        self._hz = self._duty = 0

    def freq(self, hz: int) -> None:
        if not isinstance(hz, int) or not 8 <= hz <= 62_500_000:
            raise ValueError(f"the PWM cannot make {hz} Hz")
        self._hz = hz

    def duty_u16(self, duty: int) -> None:
        self._duty = duty

    @property
    def hz(self) -> int:
        return self._hz if self._duty else 0


class Entropy:
    """Random bytes: the computer's own, or with a seed the same ones on every interpreter."""

    def __init__(self, seed: "int | None", purpose: str) -> None:
        self._label = None if seed is None else f"{purpose} {seed} "
        self._blocks = 0
        self.pattern = b""  # if set, all that a broken source gives

    def take(self, size: int) -> bytes:
        if self.pattern:
            return (self.pattern * size)[:size]
        if self._label is None:
            return os.urandom(size)
        data = b""
        while len(data) < size:
            self._blocks += 1
            data += hashlib.sha256((self._label + str(self._blocks)).encode()).digest()
        return data[:size]

    def read(self, buffer: bytearray) -> None:
        buffer[:] = self.take(len(buffer))


class Flash:
    """The files, in a dictionary."""

    def __init__(self, clock: "Clock", files: "dict[str, bytes]") -> None:
        self._clock = clock
        self._files = files
        self.full = False
        self.stall_ms = 0  # how long each write keeps interrupts off
        self.writes = 0

    def read(self, path: str) -> "bytes | None":
        return self._files.get(path)

    def open(self, path: str) -> io.BytesIO:
        if path not in self._files:
            raise OSError(errno.ENOENT, path)
        return io.BytesIO(self._files[path])

    def read_at(self, path: str, offset: int, size: int) -> bytes:
        if path not in self._files:
            raise OSError(errno.ENOENT)
        return self._files[path][offset : offset + size]

    def write(self, path: str, data: "bytes | bytearray") -> None:
        if self.full:
            raise OSError(_ENOSPC)
        self._clock.stall(1000 * self.stall_ms)
        self._files[path] = bytes(data)
        self.writes += 1
