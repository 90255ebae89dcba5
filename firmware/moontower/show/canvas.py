"""The 128x64 frame. It is laid out in pages of eight lines, as the display's memory is.

Whatever sits on page boundaries is copied in by slices, ten times faster than `blit`.
"""

import framebuf

from moontower.show.art import Art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.show.art import Font

WIDTH: "Final" = 128
HEIGHT: "Final" = 64
PAGES: "Final" = 8
KEY_CENTRES = (12, 38, 64, 90, 116)

LEFT: "Final" = 0
CENTRE: "Final" = 1
RIGHT: "Final" = 2

_SOFT: "Final" = b"\xc2\xad"
_DARK = bytes(WIDTH)


def halves(text: str) -> "list[bytes]":
    """`text` in the two most even lines, if it has a space, a hyphen or a soft one to break at."""
    codes = text.encode()
    pieces = codes.replace(b" ", b" " + _SOFT).replace(b"-", b"-" + _SOFT).split(_SOFT)
    best, least = [codes], len(codes) + 1
    for cut in range(1, len(pieces)):
        top, bottom = b"".join(pieces[:cut]), b"".join(pieces[cut:])
        top = top.rstrip() if top[-1:] in b" -" else top + b"-"
        # An accented letter has two bytes.
        letters = max(len(top) - top.count(b"\xc3"), len(bottom) - bottom.count(b"\xc3"))
        if bottom and letters < least:
            best, least = [top, bottom], letters
    return best


class Canvas:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.frame = bytearray(WIDTH * PAGES)
        self.pixels = framebuf.FrameBuffer(self.frame, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self.font = art.font("text")
        self.big = art.font("big")
        self.tiny = art.font("tiny")

    def clear(self, first: int = 0, end: int = PAGES) -> None:
        """Darken the pages from `first` up to `end`."""
        frame = self.frame
        for start in range(first * WIDTH, end * WIDTH, WIDTH):
            frame[start : start + WIDTH] = _DARK

    def put(self, rows: "Sequence[bytes]", x: int, page: int, align: int = LEFT) -> None:
        """Copy in a run of columns for each page. `x` is its left edge, centre or right edge."""
        width = len(rows[0])
        x -= width * align >> 1
        if x < 0 or x + width > WIDTH or page + len(rows) > PAGES:
            self._put_clipped(rows, x, page)
            return
        frame = self.frame
        start = page * WIDTH + x
        for row in rows:
            frame[start : start + width] = row
            start += WIDTH

    def text(self, string: str, x: int, page: int, align: int = LEFT, room: int = 0) -> None:
        """One line. It is set in small capitals if it would pass `room` or the screen's edge."""
        if string:
            rows = self.font.rows(string)
            if not room:
                room = x if align == RIGHT else 2 * min(x, WIDTH - x) if align else WIDTH - x
            if len(rows[0]) > room:
                rows = self.tiny.rows(string)
            self.put(rows, x, page, align)

    def headline(self, string: str, x: int, page: int, align: int = LEFT, room: int = 0) -> None:
        """Two pages of big capitals, or an ordinary line where they would not fit."""
        rows = self.big.rows(string)
        if len(rows[0]) <= (room or (WIDTH if align else WIDTH - x)):
            self.put(rows, x, page, align)
        else:
            self.text(string, x, page, align, room)

    def paragraph(self, text: str, x: int, page: int, pages: int, align: int = LEFT) -> None:
        """`text`, wrapped from `x` to the right edge, or across the screen if it is centred."""
        width = WIDTH if align else WIDTH - x
        lines = self.wrap(text, width)
        if len(lines) > pages:
            lines = self.wrap(text, width, self.tiny)
        for line in lines:
            self.put((line,), x, page, align)
            page += 1

    def width(self, string: str) -> int:
        return len(self.font.rows(string)[0])

    def picture(self, folder: str, name: str, x: int, page: int, align: int = LEFT) -> None:
        self.put(self.art.sprite(folder, name).rows, x, page, align)

    def sprite(self, folder: str, name: str, x: int, y: int) -> None:
        """Draw the lit pixels of a picture anywhere, on or off the screen. Slow: for motion."""
        self.pixels.blit(self.art.sprite(folder, name).buffer(), x, y, 0)

    def wrap(self, text: str, width: int, font: "Font | None" = None) -> "list[bytes]":
        """`text`, set in lines no wider than `width`. Each is a page of columns for `put`."""
        row = (font or self.font).row
        space = bytes(len(row(b" ", 0)) + 2)
        lines: list[bytes] = []
        for word in text.encode().split():
            columns = row(word, 0)
            if lines and len(lines[-1]) + len(space) + len(columns) <= width:
                lines[-1] += space + columns
            else:
                lines.append(columns)
        return lines

    def _put_clipped(self, rows: "Sequence[bytes]", x: int, page: int) -> None:
        # The tests fail any screen that gets here; on a tower it must not corrupt the frame.
        visible = [row[max(0, -x) : max(0, WIDTH - x)] for row in rows[: max(0, PAGES - page)]]
        if visible and visible[0]:
            self.put(visible, max(0, x), page)
