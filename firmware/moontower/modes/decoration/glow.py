"""What the scenes light the NeoPixels with."""

from moontower.board.lights import CHANNEL_MA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board.lights import Lights
    from moontower.show.view import Colour

# Power banks switch off below 50 to 100 mA, and a resting Pico draws about 19 mA.
KEEP_AWAKE_MA: "Final" = 90

_KEEP_AWAKE: "Final" = KEEP_AWAKE_MA * 255 // CHANNEL_MA  # as a sum over every channel


class Glow:
    """Brightness is applied as the pixels are painted, so `rgb` goes to the chain as it is."""

    def __init__(self, lights: "Lights") -> None:
        self.keys, self.tower, self.moon = lights.keys, lights.tower, lights.moon
        self.pixels = range(lights.count)
        self.rgb = bytearray(3 * lights.count)
        self._level = 0

    def clear(self, level: int) -> None:
        """Begin a frame that is to be shown at `level` of 255."""
        self.rgb[:] = bytes(len(self.rgb))
        self._level = level

    def wash(self, pixels: range, colour: "Colour", strength: int) -> None:
        """Paint a run of pixels, at a `strength` of up to 255."""
        gain = strength * self._level
        shade = bytes((colour[0] * gain >> 16, colour[1] * gain >> 16, colour[2] * gain >> 16))
        start = 3 * min(pixels[0], pixels[-1]) if pixels else 0
        self.rgb[start : start + 3 * len(pixels)] = shade * len(pixels)

    def add(self, pixel: int, colour: "Colour", strength: int) -> None:
        """Shine more light on one pixel."""
        gain, rgb = strength * self._level, self.rgb
        for channel in range(3):
            at = 3 * pixel + channel
            rgb[at] = min(255, rgb[at] + (colour[channel] * gain >> 16))

    def spot(self, pixels: range, place: int, colour: "Colour", strength: int) -> None:
        """A soft light at `place`, from 0 to 128 along a run. At -32 and 160 it is out of sight."""
        place = (place + 32) * (len(pixels) + 4) // 12 - 32  # in 16ths of a pixel
        nearest = place >> 4
        for index in range(max(0, nearest - 1), min(len(pixels), nearest + 3)):
            self.add(pixels[index], colour, strength * (32 - abs(16 * index - place)) >> 5)

    def keep_awake(self, ember: "Colour") -> None:
        """Spread just enough `ember` over every pixel to draw KEEP_AWAKE_MA."""
        rgb = self.rgb
        lack = _KEEP_AWAKE - sum(rgb)
        if lack > 0 and rgb:
            whole = len(self.pixels) * sum(ember)
            for channel in range(3):
                extra = (lack * ember[channel] + whole - 1) // whole
                for at in range(channel, len(rgb), 3):
                    rgb[at] = min(255, rgb[at] + extra)
