"""A file system, with or without stock MicroPython, as a UF2 that a Pico's boot ROM accepts.

The format is described at https://github.com/microsoft/uf2. The ROMs' rules are in
bootrom/virtual_disk.c of https://github.com/raspberrypi/pico-bootrom-rp2040, and in
src/nsboot/usb_virtual_disk.c of https://github.com/raspberrypi/pico-bootrom-rp2350.
"""

import struct
from collections.abc import Mapping

from moontower_host.pico.boards import PICO, Board
from moontower_host.pico.flash_image import littlefs_start

# Two magic numbers, flags, address, payload size, block number, block count, family, payload,
# padding and a last magic number.
_BLOCK = struct.Struct("<8I256s220xI")
_MAGIC_START = (0x0A324655, 0x9E5D5157)
_MAGIC_END = 0x0AB16F30
_HAS_FAMILY = 0x2000
# Each chip ignores the other's family. The RP2350's is the one called absolute: its ROM writes that
# where it says, though a program's family would be moved into any partition that the flash has.
_FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF57}
_FLASH_START = 0x10000000
_PAGE = 256
_SECTOR = 4096


def with_micropython(files: Mapping[str, bytes], stock: bytes) -> bytes:
    """A UF2 of the original Pico's stock UF2 and these files."""
    pages = {block[3]: block[8] for block in _BLOCK.iter_unpack(stock)}
    return _encode(pages | _pages(files, PICO), PICO)


def firmware_only(files: Mapping[str, bytes], board: Board = PICO) -> bytes:
    """A UF2 of these files alone. It replaces a board's file system, and leaves its MicroPython."""
    return _encode(_pages(files, board), board)


def _pages(files: Mapping[str, bytes], board: Board) -> dict[int, bytes]:
    # Blank sectors among them go in too. A littlefs folder is a pair of sectors, of which the newer
    # counts, so one left over from an earlier install could outrank its new partner.
    data = littlefs_start(files, board.filesystem_bytes)
    start = _FLASH_START + board.filesystem_offset
    return {start + at: data[at : at + _PAGE] for at in range(0, len(data), _PAGE)}


def _encode(pages: dict[int, bytes], board: Board) -> bytes:
    # Erratum RP2040-E14: the ROM erases once for every 16 block numbers, whatever their
    # addresses. Only whole sectors, in order, keep the numbers and the sectors in step.
    sectors = sorted({address - address % _SECTOR for address in pages})
    addresses = [page for sector in sectors for page in range(sector, sector + _SECTOR, _PAGE)]
    blank, family = b"\xff" * _PAGE, _FAMILIES[board.chip]
    blocks = []
    for number, address in enumerate(addresses):
        header = (*_MAGIC_START, _HAS_FAMILY, address, _PAGE, number, len(addresses), family)
        blocks.append(_BLOCK.pack(*header, pages.get(address, blank), _MAGIC_END))
    return b"".join(blocks)
