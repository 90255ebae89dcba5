"""The NeoPixel chain: its groups, brightness, the current cap and the order of its bytes."""

from moontower.board.native import encode_pixels, total
from moontower.board.pins import KEY_PIXELS, MOON_PIXELS, PIXEL_COUNT, TOWER_PIXELS
from moontower.clock import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.board.ports import Bitstream, Clock, Pin

# Where red goes among a pixel's bytes, and how many bytes a pixel has.
ORDERS = {"GRB": (1, 3), "RGB": (0, 3), "GRBW": (1, 4)}

CHANNEL_MA: "Final" = 20  # one colour of one pixel, fully on
DARK_MA: "Final" = 1  # a pixel's own chip

# Nanoseconds high and low for a 0, then for a 1. Some pixels take a 0 of over 380 ns for a 1, as
# MicroPython's usual 400 is, and the whole chain then goes full white, past the current cap.
_TIMING: "Final" = (350, 900, 800, 450)
_LATCH_US: "Final" = 300
_STOCK = (KEY_PIXELS, TOWER_PIXELS, MOON_PIXELS)


class Lights:
    """`keys`, `tower` and `moon` are places on the chain, which has `count` pixels."""

    def __init__(self, pin: "Pin", bitstream: "Bitstream", clock: "Clock") -> None:
        self._pin = pin
        self._bitstream = bitstream
        self._clock = clock
        self._sent_us = clock.ticks_us()
        self._length = PIXEL_COUNT
        self.configure("GRB", 250)

    def configure(self, order: str, cap_ma: int, counts: "Sequence[int]" = ()) -> None:
        """`counts` are the pixels of the keys, the tower and the moon, if not the stock ones."""
        counts = counts or [len(pixels) for pixels in _STOCK]
        groups = []
        for pixels, count in zip(_STOCK, counts):
            start = sum([size for other, size in zip(_STOCK, counts) if other[0] < pixels[0]])
            last = start + count - 1
            backwards = pixels[0] > pixels[-1]
            groups.append(range(last, start - 1, -1) if backwards else range(start, last + 1))
        self.keys, tower, moon = groups
        self.tower, self.moon = tower or moon, moon or tower  # one ring or strip plays both parts
        self.count = sum(counts)
        # A pixel keeps its colour until it is sent another, so one that was ever lit is sent dark.
        self._length = max(self._length, self.count)
        self._red_at, self._stride = ORDERS[order]
        self.wire = bytearray(self._stride * self._length)
        self._budget = max(0, cap_ma - DARK_MA * self._length) * 255 // CHANNEL_MA
        self._unknown = True  # the chain keeps its last colours through a reset

    def show(self, rgb: "bytes | bytearray", level: int) -> None:
        """Show three bytes a pixel at `level` of 255, or dimmer if that would pass the cap."""
        size = 3 * self.count
        if len(rgb) != size or not 0 <= level <= 255:
            raise ValueError("lights take 3 bytes a pixel and a level of 0 to 255")
        gain = level + 1
        demand = total(rgb, size)
        if demand * gain >> 8 > self._budget:
            gain = (self._budget << 8) // demand
        changed = encode_pixels(rgb, size, gain, self.wire, self._red_at, self._stride)
        if changed or self._unknown:
            clock = self._clock
            gap = elapsed(clock.ticks_us(), self._sent_us)
            if gap < _LATCH_US:
                clock.sleep_us(_LATCH_US - gap)
            self._bitstream(self._pin, 0, _TIMING, self.wire)
            self._sent_us = clock.ticks_us()
            self._unknown = False

    def off(self) -> None:
        self.show(bytearray(3 * self.count), 0)
