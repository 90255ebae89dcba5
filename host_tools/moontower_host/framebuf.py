"""CPython's stand-in for MicroPython's `framebuf`: the MONO_VLSB drawing that the firmware uses.

It refuses what MicroPython 1.23 would refuse or hang on. For speed it works on a page of columns
at once, as bytes to translate or as one long integer.
"""

from functools import cache

MONO_VLSB = 0


@cache
def _painter(mask: int, lit: bool) -> bytes:
    """A table for `bytes.translate` that sets or clears the rows in `mask`."""
    return bytes(byte | mask if lit else byte & ~mask for byte in range(256))


@cache
def _every_column(width: int) -> int:
    """Multiplied by a byte, repeats it `width` times."""
    return int.from_bytes(b"\x01" * width, "little")


@cache
def _bands(top: int, bottom: int) -> tuple[tuple[int, int], ...]:
    """Each page that rows `top` to `bottom` touch, with a mask of its rows."""
    rows = (1 << bottom) - (1 << top)
    return tuple((page, rows >> 8 * page & 255) for page in range(top >> 3, (bottom + 7) >> 3))


def _arc(along: int, across: int) -> list[tuple[int, int]]:
    """The steep part of a quarter ellipse, from (along, 0), by Kennedy's midpoint method."""
    a2, b2 = along * along, across * across
    points = []
    u, v = along, 0
    while b2 * u >= a2 * v:
        points.append((u, v))
        v += 1
        if 2 * (b2 * u * u + a2 * v * v - a2 * b2) + b2 * (1 - 2 * u) > 0:
            u -= 1
    return points


@cache
def _quarter(x_radius: int, y_radius: int) -> tuple[tuple[int, int], ...]:
    return (*_arc(x_radius, y_radius), *((x, y) for y, x in _arc(y_radius, x_radius)))


class FrameBuffer:
    def __init__(
        self,
        buffer: bytearray | memoryview,
        width: int,
        height: int,
        layout: int,
        stride: int | None = None,
        /,
    ) -> None:
        view = memoryview(buffer)
        stride = width if stride is None else stride
        if view.readonly:
            raise TypeError("a FrameBuffer needs a writable buffer")
        if layout != MONO_VLSB:
            raise ValueError("the simulator draws only MONO_VLSB")
        if width < 1 or height < 1 or stride < width:
            raise ValueError(f"no FrameBuffer is {width} by {height} with a stride of {stride}")
        if (height - 1) // 8 * stride + width > len(view):
            raise ValueError(f"{len(view)} bytes are too few for {width} by {height}")
        # Mangled, because MicroPython's has no attributes for a subclass to lean on or clash with.
        self.__bytes = view
        self.__width = width
        self.__height = height
        self.__stride = stride

    def fill(self, colour: int, /) -> None:
        self.__paint(0, 0, self.__width, self.__height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        self.__paint(x, y, width, height, colour)

    def hline(self, x: int, y: int, width: int, colour: int, /) -> None:
        self.__paint(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int, /) -> None:
        self.__paint(x, y, 1, height, colour)

    def rect(
        self, x: int, y: int, width: int, height: int, colour: int, filled: bool = False, /
    ) -> None:
        if filled:
            self.__paint(x, y, width, height, colour)
        else:
            self.__paint(x, y, width, 1, colour)
            self.__paint(x, y + height - 1, width, 1, colour)
            self.__paint(x, y, 1, height, colour)
            self.__paint(x + width - 1, y, 1, height, colour)

    def pixel(self, x: int, y: int, colour: int | None = None, /) -> int | None:
        if colour is not None:
            self.__plot(x, y, colour)
        elif 0 <= x < self.__width and 0 <= y < self.__height:
            return self.__bytes[(y >> 3) * self.__stride + x] >> (y & 7) & 1
        return None

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int, /) -> None:
        run, rise = abs(x2 - x1), abs(y2 - y1)
        x_sign, y_sign = (1 if x2 > x1 else -1), (1 if y2 > y1 else -1)
        steps = max(run, rise)
        for step in range(steps):
            # Each coordinate is the nearest, with halves rounded towards the end.
            x = x1 + x_sign * ((2 * step * run + steps) // (2 * steps))
            y = y1 + y_sign * ((2 * step * rise + steps) // (2 * steps))
            self.__plot(x, y, colour)
        self.__plot(x2, y2, colour)

    def ellipse(
        self,
        x: int,
        y: int,
        x_radius: int,
        y_radius: int,
        colour: int,
        filled: bool = False,
        quadrants: int = 15,
        /,
    ) -> None:
        if x_radius < 0 or y_radius < 0 or x_radius == y_radius == 0:
            raise ValueError("MicroPython 1.23 may hang on an ellipse with no size")
        points = _quarter(x_radius, y_radius)
        for bit, x_sign, y_sign in ((1, 1, -1), (2, -1, -1), (4, -1, 1), (8, 1, 1)):
            if not quadrants & bit:
                continue
            for dx, dy in points:
                if filled:
                    self.__paint(min(x, x + x_sign * dx), y + y_sign * dy, dx + 1, 1, colour)
                else:
                    self.__plot(x + x_sign * dx, y + y_sign * dy, colour)

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
        /,
    ) -> None:
        if not isinstance(source, FrameBuffer) or source is self:
            raise TypeError("blit takes another FrameBuffer")
        left, right = max(x, 0), min(x + source.__width, self.__width)
        top, bottom = max(y, 0), min(y + source.__height, self.__height)
        if left >= right or top >= bottom:
            return
        paper, ink = (0, 1) if palette is None else (palette.pixel(0, 0), palette.pixel(1, 0))
        width = right - left
        ones = _every_column(width)
        target = self.__bytes
        for page, rows in _bands(top, bottom):
            mask = rows * ones
            marks = source.__eight_rows(left - x, 8 * page - y, width) & mask
            at = page * self.__stride + left
            bits = int.from_bytes(target[at : at + width], "little")
            if ink != key:
                bits = bits | marks if ink else bits & ~marks
            if paper != key:
                bits = bits | (mask ^ marks) if paper else bits & ~(mask ^ marks)
            target[at : at + width] = bits.to_bytes(width, "little")

    def __eight_rows(self, x: int, y: int, width: int) -> int:
        """The page that would start at row `y`, a byte a column. Rows off the edge are junk."""
        at, shift = (y >> 3) * self.__stride + x, y & 7
        upper = int.from_bytes(self.__bytes[at : at + width], "little") if y >= 0 else 0
        if not shift:
            return upper
        at += self.__stride
        lower = int.from_bytes(self.__bytes[at : at + width], "little")
        kept = (255 >> shift) * _every_column(width)
        return upper >> shift & kept | lower << (8 - shift) & ~kept

    def __plot(self, x: int, y: int, colour: int) -> None:
        if 0 <= x < self.__width and 0 <= y < self.__height:
            if colour:
                self.__bytes[(y >> 3) * self.__stride + x] |= 1 << (y & 7)
            else:
                self.__bytes[(y >> 3) * self.__stride + x] &= ~(1 << (y & 7))

    def __paint(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self.__width)
        top, bottom = max(y, 0), min(y + height, self.__height)
        if left >= right or top >= bottom:
            return
        target = self.__bytes
        for page, rows in _bands(top, bottom):
            span = slice(page * self.__stride + left, page * self.__stride + right)
            target[span] = target[span].tobytes().translate(_painter(rows, colour != 0))
