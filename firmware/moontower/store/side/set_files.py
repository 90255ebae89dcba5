"""Reads and writes the owner's sets, keeping none in memory, and holds the ready-made ones.

A set may take 5 KB, which a busy heap does not have in one piece. So a slot is read in short
pieces, and a Store of its own chooses between the two from stand-ins for them.
"""

import errno
from binascii import crc32

from moontower.store import Store
from moontower.store.side.sets import RECORDS
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO, Final

    from moontower.board.ports import Storage

_HEADER_SIZE: "Final" = 8
_CRC_SIZE: "Final" = 4
_PIECE: "Final" = 128

# They take the places after the owner's. A save names one in English, whatever the screen says.
_READY_MADE = (
    # Translators: the names of sets of dice, in 16 letters at most.
    [later("Two dice"), "dice"] + ["6"] * 2,
    [later("Five dice"), "dice throws=3 total=0"] + ["6"] * 5,
    [later("Six dice"), "dice total=0"] + ["6"] * 6,
    [later("Picture dice"), "dice total=0"] + ["witch,ghost,pumpkin,moon,star,cat"] * 6,
    [later("Battle"), "dice versus=3"] + ["6"] * 5,
    # Translators: a die with twenty sides.
    [later("d20"), "dice", "20"],
    [later("Colour"), "dice", "red,orange,yellow,green,blue,purple"],
    [later("Coin"), "dice", "heads,tails"],
)
OWN = len(RECORDS)
PLACES = OWN + len(_READY_MADE)


def load(files: "Storage", place: int) -> "tuple[list[str], str | None]":
    """The set at this place, or [] if there is none, and the store's notice of any trouble."""
    if place >= OWN:
        return _READY_MADE[place - OWN], None
    name = RECORDS[place]
    store = Store(_StandIns(files))
    path, notice = store.load(name), store.take_notice(name)
    if path is None:
        return [], notice
    lines: list[str] = []
    rest = b""
    with files.open(path.decode()) as file:
        for piece in _payload(file):
            *whole, rest = (rest + piece).split(b"\n")
            lines += [line.decode() for line in whole]
    return lines + [rest.decode()] if rest else lines, notice


def save(files: "Storage", place: int, lines: "list[str]") -> bool:
    """Whether it is safe on the flash. [] erases the set."""
    try:
        return Store(_StandIns(files)).save(RECORDS[place], "\n".join(lines).encode())
    except MemoryError:
        return False


def _payload(file: "IO[bytes]") -> "Iterator[bytes]":
    size = file.seek(0, 2) - _HEADER_SIZE - _CRC_SIZE
    file.seek(_HEADER_SIZE)
    for left in range(size, 0, -_PIECE):
        yield file.read(min(left, _PIECE))


class _StandIns:
    """The flash, where a sound slot reads as if its payload were its own path."""

    def __init__(self, files: "Storage") -> None:
        self._files = files

    def write(self, path: str, data: bytes) -> None:
        self._files.write(path, data)

    def read(self, path: str) -> "bytes | None":
        try:
            file = self._files.open(path)
        except OSError as error:
            if error.errno == errno.ENOENT:
                return None
            raise
        with file:
            data: bytes = file.read(_HEADER_SIZE)
            checksum = crc32(data)
            for piece in _payload(file):
                checksum = crc32(piece, checksum)
            sound = file.read(_CRC_SIZE) == checksum.to_bytes(_CRC_SIZE, "little")
        if sound:  # or else the header alone reads as damage, and an empty file as empty
            data += path.encode()
            data += crc32(data).to_bytes(_CRC_SIZE, "little")
        return data
