"""Packs the character grids in art/*.txt into the file that `moontower.show.art` reads.

A line "@ NAME ..." opens a block. The lines under it draw each name's grid, side by side with a
space between, in "#" (lit) and "." (dark). Lines that start with ";" are comments.
A name is FOLDER/word for a sprite and FONT/character for a glyph, with "space" for the space.
"""

import re
import struct
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ART = Path(__file__).parent / "art"
SCENES = ART / "scenes"  # a file of their own, which the tower reads only while it decorates

# The reader needs MicroPython's framebuf, so it cannot be imported here; a test compares these.
MAGIC = b"MTA1"
BUCKETS = 64
CHARACTERS = list(bytes([*range(0x20, 0x7F), *range(0xA0, 0x100)]).decode("iso8859-15"))
SOFT_HYPHEN = "\xad"  # where a key's label may break. It draws nothing


class ArtError(ValueError):
    """A grid cannot be packed. The message starts with its file and line."""


@dataclass(frozen=True)
class Size:
    widths: range
    heights: range


def _between(least: int, most: int) -> range:
    return range(least, most + 1)


FOLDERS = {
    "mini": Size(_between(1, 8), _between(8, 8)),
    "key": Size(_between(1, 23), _between(10, 10)),
    "tile": Size(_between(24, 24), _between(24, 24)),
    "big": Size(_between(32, 32), _between(32, 32)),
    "scene": Size(_between(1, 128), _between(1, 64)),
}
FONTS = {
    "text": Size(_between(1, 7), _between(8, 8)),
    "tiny": Size(_between(1, 5), _between(8, 8)),
    "big-font": Size(_between(1, 9), _between(16, 16)),
}


@dataclass
class Grid:
    name: str
    where: str
    lines: list[str] = field(default_factory=list)

    @property
    def width(self) -> int:
        return len(self.lines[0]) if self.lines else 0

    @property
    def height(self) -> int:
        return len(self.lines)

    def pixels(self, gap: int = 0) -> bytes:
        """MONO_VLSB, page after page, with `gap` dark columns on the right."""
        return bytes(
            sum(
                1 << bit
                for bit, line in enumerate(self.lines[top : top + 8])
                if line[x:][:1] == "#"
            )
            for top in range(0, self.height, 8)
            for x in range(self.width + gap)
        )


def read_art(folder: Path = ART) -> dict[str, Grid]:
    """Every grid in a folder's text files, checked, by name."""
    grids: dict[str, Grid] = {}
    for path in sorted(folder.glob("*.txt")):
        for grid in _read_file(path):
            _check(grid)
            if earlier := grids.get(grid.name):
                raise ArtError(f"{grid.where}: {grid.name} is already drawn at {earlier.where}")
            grids[grid.name] = grid
    return grids


def read_tunes(folder: Path = ART) -> dict[str, str]:
    path = folder / "tunes.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def pack_art(folder: Path = ART) -> bytes:
    """The contents of assets/art.bin or, from SCENES, of assets/scenes.bin."""
    grids = read_art(folder)
    sprites = [grid for name, grid in sorted(grids.items()) if name.split("/")[0] in FOLDERS]
    fonts = {font: glyphs for font in FONTS if (glyphs := _glyphs(font, grids))}
    font_names = {font: "font/" + font.removesuffix("-font") for font in fonts}

    tunes = {f"tune/{name}": notes.encode() for name, notes in read_tunes(folder).items()}

    names = [*(sprite.name for sprite in sprites), *font_names.values(), *tunes]
    index_start = len(MAGIC) + 2 * (BUCKETS + 1)
    start = index_start + sum(len(_entry(name, 0, 0, 0)) for name in names)

    pixels = bytearray()

    def place(data: bytes) -> int:
        offset = start + len(pixels)
        pixels.extend(data)
        if start + len(pixels) > 0xFFFF:
            raise ArtError(f"{folder}: the art packs into more than 64 KB")
        return offset

    entries = {s.name: (s.width, s.height, place(s.pixels())) for s in sprites}
    entries |= {name: (len(notes), 8, place(notes)) for name, notes in tunes.items()}
    for font, glyphs in fonts.items():
        entries[font_names[font]] = (1, glyphs[0].height, place(_font(glyphs)))

    buckets = [b""] * BUCKETS
    for name, entry in entries.items():
        buckets[sum(name.encode()) % BUCKETS] += _entry(name, *entry)
    starts = [index_start + sum(map(len, buckets[:count])) for count in range(BUCKETS + 1)]
    return MAGIC + struct.pack(f"<{len(starts)}H", *starts) + b"".join(buckets) + pixels


def letters(folder: Path = ART) -> set[str]:
    """The characters that every font draws."""
    grids = read_art(folder)
    drawn = [zip(CHARACTERS, _glyphs(font, grids), strict=True) for font in FONTS]
    lacking = {each for font in drawn for each, glyph in font if glyph.name.endswith("/?")}
    return set(CHARACTERS) - lacking | {"?", SOFT_HYPHEN}


def _font(glyphs: list[Grid]) -> bytes:
    entry = struct.Struct("<HB")
    offsets: dict[str, int] = {}
    pixels = b""
    for glyph in glyphs:
        if glyph.name not in offsets:
            offsets[glyph.name] = entry.size * len(glyphs) + len(pixels)
            pixels += glyph.pixels(gap=1)
    table = b"".join(
        entry.pack(offsets[glyph.name], 0 if character == SOFT_HYPHEN else glyph.width + 1)
        for character, glyph in zip(CHARACTERS, glyphs, strict=True)
    )
    return struct.pack("<H", len(table + pixels)) + table + pixels


def _entry(name: str, width: int, height: int, offset: int) -> bytes:
    return f"\n{name}=".encode() + struct.pack("<BBH", width, height, offset)


def _glyphs(font: str, grids: dict[str, Grid]) -> list[Grid]:
    """What each character draws: its own glyph, else its capital, else the question mark."""
    drawn = {_character(name): grid for name, grid in grids.items() if name.startswith(f"{font}/")}
    if not drawn:
        return []
    if "?" not in drawn:
        raise ArtError(f"{next(iter(drawn.values())).where}: this font needs a glyph {font}/?")
    drawn["\xa0"] = drawn.get(" ", drawn["?"])  # the space at which no line breaks
    return [drawn.get(c) or drawn.get(c.upper()) or drawn["?"] for c in CHARACTERS]


def _character(name: str) -> str:
    character = name.partition("/")[2]
    return " " if character == "space" else character


def _read_file(path: Path) -> Iterator[Grid]:
    block: list[Grid] = []
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        where = f"{path.name}:{number}"
        cells = line.split()
        if not cells or line.startswith(";"):
            continue
        if cells[0] == "@":
            yield from block
            block = [Grid(name, where) for name in cells[1:]]
        elif not block:
            raise ArtError(f'{where}: a line "@ NAME" must come before the pixels')
        elif len(cells) != len(block):
            raise ArtError(f"{where}: {len(cells)} grids on this line, but {len(block)} named")
        else:
            for grid, cell in zip(block, cells, strict=True):
                _add_line(grid, cell, where)
    yield from block


def _add_line(grid: Grid, line: str, where: str) -> None:
    if stray := re.search(r"[^#.]", line):
        raise ArtError(f'{where}: {grid.name} has "{stray[0]}"; draw with "#" and "." only')
    if grid.lines and len(line) != grid.width:
        raise ArtError(f"{where}: {grid.name} is {len(line)} wide here, but {grid.width} above")
    grid.lines.append(line)


def _check(grid: Grid) -> None:
    folder, _, word = grid.name.partition("/")
    size = FOLDERS.get(folder) or FONTS.get(folder)
    if size is None:
        known = ", ".join(f"{name}/" for name in [*FOLDERS, *FONTS])
        raise ArtError(f"{grid.where}: {grid.name} must start with one of {known}")
    if folder in FONTS and _character(grid.name) not in CHARACTERS:
        raise ArtError(f'{grid.where}: {grid.name} must end in one Latin character or "space"')
    if folder in FOLDERS and not re.fullmatch(r"[a-z0-9_]+", word):
        raise ArtError(f"{grid.where}: {grid.name} must end in small letters, digits and _")
    for got, allowed, way in (grid.width, size.widths, "wide"), (grid.height, size.heights, "high"):
        if got not in allowed:
            wanted = allowed[0] if len(allowed) == 1 else f"{allowed[0]} to {allowed[-1]}"
            raise ArtError(f"{grid.where}: {grid.name} is {got} {way}; it must be {wanted}")
