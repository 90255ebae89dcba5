"""Sprites and fonts, read on first use from the file that `moontower_host.artpack` writes.

The file, with 16-bit numbers low byte first:

    MAGIC
    BUCKETS + 1 offsets   where each bucket of the index starts, and where the last one ends
    the index             newline, name, "=", width, height, offset of the pixels
    the pixels            MONO_VLSB, page after page

A name lives in bucket `sum(name) % BUCKETS`, so one short read locates it, and the file stays on
the flash. A font is the entry "font/NAME". It holds its length, then a table with the offset and
width of each printable character of ISO 8859-15, then the glyphs. These offsets count from the
table, and every glyph ends in its own gap. A tune is the entry "tune/NAME", one page high, with its
text in place of pixels.
"""

import framebuf

from moontower.board.native import set_letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Final

MAGIC = b"MTA1"
BUCKETS: "Final" = 64

_WIDEST: "Final" = 10  # columns for one character, its gap included
_LINE = memoryview(bytearray(48 * _WIDEST))  # where every ordinary string is set
# As many as a few screens show. Past it the cache starts afresh, so the heap stays flat.
_CACHED_SPRITES: "Final" = 32


class Sprite:
    """A picture: `rows` holds `width` bytes for each page of eight lines."""

    def __init__(self, width: int, height: int, rows: "tuple[bytes, ...]") -> None:
        self.width = width
        self.height = height
        self.rows = rows
        self._buffer: "framebuf.FrameBuffer | None" = None

    def buffer(self) -> framebuf.FrameBuffer:
        """The picture as a source for `blit`."""
        if self._buffer is None:
            pixels = bytearray(b"".join(self.rows))
            self._buffer = framebuf.FrameBuffer(pixels, self.width, self.height, framebuf.MONO_VLSB)
        return self._buffer


class Font:
    """Sets a string as display pages. With `inline`, "{name}" stands for the sprite mini/name.

    This is much of the cost of drawing a screen, so it works on bytes throughout: on a Pico,
    making one new str takes longer than setting a whole line.
    """

    def __init__(self, glyphs: bytes, pages: int, inline: "Art | None") -> None:
        self._glyphs = glyphs
        self._pages = pages
        self._inline = inline
        self.pictures: "dict[bytes, bytes]" = {}

    def rows(self, string: str) -> "tuple[bytes, ...]":
        """One run of columns a page, each as long as the string is wide."""
        codes = string.encode()
        if self._pages == 1:
            return (self.row(codes, 0),)
        return tuple([self.row(codes, page) for page in range(self._pages)])

    def number(self, value: int) -> bytes:
        """The top page of `rows(str(value))`, without making the str."""
        return self.row(b"%d" % value, 0)

    def row(self, codes: bytes, page: int) -> bytes:
        """One page of the columns for a string's bytes."""
        room = len(codes) * _WIDEST
        line = _LINE if room <= len(_LINE) else memoryview(bytearray(room))
        done = width = 0
        opening = codes.find(b"{") if self._inline else -1
        while opening >= 0:
            after = codes.find(b"}", opening) + 1
            name = codes[opening + 1 : after - 1]
            picture = after and (self.pictures.get(name) or self._load_picture(name))
            if picture:  # or else an ordinary brace, as in the text of an error
                start = set_letters(codes, done, opening, self._glyphs, 0, line, width, room)
                done, width = after, start + len(picture)
                line[start:width] = picture
            opening = codes.find(b"{", opening + 1)
        width = set_letters(codes, done, len(codes), self._glyphs, page, line, width, room)
        return bytes(line[: width and width - 1])

    def _load_picture(self, name: bytes) -> bytes:
        try:
            picture = self._inline.read(b"mini/" + name)[2] + b"\0" if self._inline else b""
        except KeyError:
            return b""
        self.pictures[name] = picture
        return picture


class Art:
    """Everything in an open art file. An unknown name raises KeyError."""

    def __init__(self, file: "IO[bytes]") -> None:
        if file.read(len(MAGIC)) != MAGIC:
            raise ValueError("art.bin is damaged")
        self._file = file
        self._buckets = file.read(2 * BUCKETS + 2)
        self._sprites: "dict[tuple[str, str], Sprite]" = {}
        self._fonts: "dict[str, Font]" = {}

    def sprite(self, folder: str, name: str) -> Sprite:
        """The sprite "FOLDER/NAME". The two come apart, because joining them is slow."""
        sprite = self._sprites.get((folder, name))
        if sprite is None:
            width, height, pixels = self.read(folder.encode() + b"/" + name.encode())
            rows = tuple([pixels[at : at + width] for at in range(0, len(pixels), width)])
            if len(self._sprites) == _CACHED_SPRITES:
                self._sprites.clear()
            sprite = self._sprites[folder, name] = Sprite(width, height, rows)
        return sprite

    def forget(self) -> None:
        """Give back the memory of all that has been read."""
        self._sprites.clear()
        for font in self._fonts.values():
            font.pictures.clear()

    def font(self, name: str) -> Font:
        """The font "text", "tiny" or "big"."""
        font = self._fonts.get(name)
        if font is None:
            _, height = self._seek(b"font/" + name.encode())
            glyphs = self._file.read(int.from_bytes(self._file.read(2), "little"))
            font = self._fonts[name] = Font(glyphs, height >> 3, self if name != "big" else None)
        return font

    def read(self, name: bytes) -> "tuple[int, int, bytes]":
        """A sprite's width, height and pixels, straight from the flash."""
        width, height = self._seek(name)
        return width, height, self._file.read(width * ((height + 7) >> 3))

    def _seek(self, name: bytes) -> "tuple[int, int]":
        """Move to an entry's pixels. Returns its width and height."""
        file, buckets = self._file, self._buckets
        at = 2 * (sum(name) % BUCKETS)
        start = buckets[at] | buckets[at + 1] << 8
        file.seek(start)
        index = file.read((buckets[at + 2] | buckets[at + 3] << 8) - start)
        key = b"\n" + name + b"="
        at = index.find(key)
        if at < 0:
            raise KeyError(name.decode())
        at += len(key)
        file.seek(index[at + 2] | index[at + 3] << 8)
        return index[at], index[at + 1]
