"""How one face of a set's die looks: a number, a blank, a colour, a word or a picture."""

import framebuf

from moontower.show.view import GREEN, ORANGE, PURPLE, RED, YELLOW
from moontower.words import capitals, later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.show.canvas import Canvas
    from moontower.show.view import Colour

    Rows = Sequence[bytes]

COLOURS = {
    # Translators: a colour on a die.
    later("red"): RED,
    later("orange"): ORANGE,
    later("yellow"): YELLOW,
    later("green"): GREEN,
    later("blue"): (0, 30, 255),
    later("purple"): PURPLE,
    later("pink"): (255, 50, 110),
    later("white"): (255, 255, 255),
    later("brown"): (70, 20, 0),
    later("black"): (0, 0, 0),
}
# Each is a mini picture, and the first ones are tiles too.
TILES = (
    # Translators: the name of a picture on a die.
    later("witch"),
    later("vampire"),
    later("frank"),
    later("mummy"),
    later("werewolf"),
    later("bones"),
    later("jack"),
    later("cat"),
    later("phantom"),
    later("banshee"),
    later("candy"),
)
PICTURES = TILES + (later("ghost"), later("pumpkin"), later("moon"), later("star"), later("crown"))
# Translators: a face with nothing on it, and the two sides of a coin.
_WORDS = PICTURES + (later("blank"), later("heads"), later("tails"))
_WORDLESS = [word.encode() for word in PICTURES] + [b"blank"]

# How a die looks.
BARE: "Final" = 0
LIT: "Final" = 1  # with its face dark
HELD: "Final" = 2  # in an outline
STRUCK: "Final" = 3

_DOUBLED: "Final" = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def colours(shown: "list[str]") -> "list[Colour]":
    """Those that these faces name, in English or in the tower's language."""
    words = [capitals(face) for face in shown if not face.isdigit()]
    if not words:
        return []
    known = {capitals(name): COLOURS[it] for it in COLOURS for name in (tr(it), it)}
    return [known[word] for word in words if word in known]


def said(face: str) -> str:
    """In the tower's language, if it is a word that the tower knows."""
    return tr(face) if face in COLOURS or face in _WORDS else face


def longest(die: str) -> int:
    """About how many letters its longest word or number has."""
    words = die.encode().lower().split(b",")  # bytes are quicker
    return max([0] + [len(word) for word in words if word not in _WORDLESS])


def label(face: str) -> str:
    """As much of it as a key has room for."""
    face = face[:6]
    while 4 * len(face) + sum([2 if it in "mwMW" else it in "nN" for it in face]) > 25:
        face = face[:-1]
    return face


def ink(canvas: "Canvas", face: str, room: int, small: bool = False) -> "Rows":
    """The face by itself, in the largest letters that fit: on two pages, or one if `small`."""
    word = face.lower()
    if word in PICTURES:
        rows = canvas.art.sprite("mini", word).rows
        return rows if small else double(rows)
    return letters(canvas, "" if word == "blank" else said(face), room, small)


def letters(canvas: "Canvas", text: str, room: int, small: bool = False) -> "Rows":
    if not text:
        return (b"\0",)
    for font in (canvas.big, canvas.font, canvas.tiny)[small:]:
        rows = font.rows(text)
        start = 0 if rows[0][0] or rows[-1][0] else 1  # a 1 has a margin, and 100 only just fits
        if len(rows[0]) - start <= room:
            break
    return [row[start : start + room] for row in rows]


def double(rows: "Rows") -> "Rows":
    doubled = []
    for row in rows:
        for shift in (0, 4):
            doubled.append(bytes([_DOUBLED[bits >> shift & 15] for bits in row for _ in (0, 1)]))
    return doubled


def poses(canvas: "Canvas", pages: int) -> "list[Rows]":
    """A die in the air, so many pages high."""
    if pages == 3:
        return [canvas.art.sprite("tile", name).rows for name in ("tumble0", "tumble1", "tumble2")]
    small = [canvas.art.sprite("mini", name).rows for name in ("die2", "die5", "die3")]
    return [double(rows) if pages == 2 else rows for rows in small]


def on_die(rows: "Rows", width: int, pages: int, look: int) -> "Rows":
    """`rows` in the middle of a die."""
    size, height = width * pages, 8 * pages
    marks, die = bytearray(size), bytearray(size)
    source = framebuf.FrameBuffer(
        bytearray(b"".join(rows)), len(rows[0]), 8 * len(rows), framebuf.MONO_VLSB
    )
    pixels = framebuf.FrameBuffer(marks, width, height, framebuf.MONO_VLSB)
    x, y = (width - len(rows[0])) // 2, 4 * (pages - len(rows))
    if look == HELD and x > 1:  # or else the outline would touch the face
        top = int(pages > 2)
        pixels.rect(0, top, width, height - 2 * top, 1)
    pixels.blit(source, x, y, 0)
    if look == STRUCK:
        rise = 3 * pages - 3
        pixels.line(0, height // 2 + rise, width - 1, height // 2 - rise, 1)
    if look == LIT:
        pixels = framebuf.FrameBuffer(die, width, height, framebuf.MONO_VLSB)
        pixels.fill_rect(0, 2, width, height - 4, 1)
        pixels.fill_rect(1, 1, width - 2, height - 2, 1)
    both = (int.from_bytes(marks, "big") ^ int.from_bytes(die, "big")).to_bytes(size, "big")
    return [both[start : start + width] for start in range(0, size, width)]
