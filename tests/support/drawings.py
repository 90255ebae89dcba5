"""Seeded random `framebuf` calls, the same on both interpreters."""

import moontower_host  # noqa: F401 - gives CPython its framebuf

# isort: split
import framebuf

from moontower_host.portable.sim.parts import Entropy

SHAPES = ("fill", "pixel", "hline", "vline", "line", "rect", "fill_rect", "ellipse", "blit")


def draw(shape, count):
    """For each call, a line with its arguments, its result and the whole buffer after it."""
    entropy = Entropy(1, shape)

    def between(lowest, highest):
        return lowest + entropy.take(1)[0] % (highest - lowest + 1)

    def surface(width, height):
        stride = width + between(0, 2)
        buffer = bytearray(entropy.take(stride * ((height + 7) // 8)))
        return buffer, framebuf.FrameBuffer(buffer, width, height, framebuf.MONO_VLSB, stride)

    for _ in range(count):
        buffer, target = surface(between(1, 40), between(1, 36))
        x, y, across, down = between(-14, 36), between(-14, 32), between(-3, 40), between(-3, 36)
        colour, filled = between(0, 2), between(0, 1) == 1
        arguments = {
            "fill": [colour],
            "pixel": [x, y, colour][: between(2, 3)],
            "hline": [x, y, across, colour],
            "vline": [x, y, down, colour],
            "line": [x, y, across, down, colour],
            "rect": [x, y, across, down, colour, filled],
            "fill_rect": [x, y, across, down, colour],
            "ellipse": [x, y, abs(across), abs(down) or int(not across), colour, filled],
            "blit": [x, y, between(-1, 1)],
        }[shape]
        if shape == "ellipse" and between(0, 1):
            arguments.append(between(0, 15))
        note = repr(arguments)
        if shape == "blit":
            palette = surface(2, 1)[1] if filled else None
            arguments = [surface(between(1, 30), between(1, 30))[1]] + arguments + [palette]  # noqa: RUF005
        result = getattr(target, shape)(*arguments)
        yield f"{note} {result} {buffer.hex()}"


def print_drawings(shape, count):
    for line in draw(shape, count):
        print(line)
