"""What is on a Pico's flash: put there from a UF2, or read back as files."""

import re
import struct
from collections.abc import Mapping

from emulator.pico import FLASH_BYTES, FLASH_START
from moontower_host.pico.flash_image import BLOCK_SIZE, files_in, littlefs_image

BLANK = b"\xff" * FLASH_BYTES
BLANK_RP2350 = BLANK * 2

_UF2_BLOCK = struct.Struct("<12xIII4xI256s224x")
_PAGES_A_SECTOR = 16
_RP2040_FAMILIES = (0xE48BFF56,)
_RP2350_FAMILIES = (0xE48BFF57, 0xE48BFF59, 0xE48BFF5A)  # absolute, Arm and RISC-V
# What MicroPython tells picotool: a block device (7) of its own, a name, an address and a size.
_BLOCK_DEVICE = re.compile(rb"\x07\x00MP...\x10(...\x10....)", re.DOTALL)


def drag_on(uf2: bytes, flash: bytes = BLANK) -> bytes:
    """The flash after the boot ROM has taken this file. A flash of 4 MB is an RP2350's.

    Each ROM ignores the other's families, and programming only clears bits. The RP2040's erases
    once for every 16 block numbers whatever their addresses (erratum RP2040-E14), and the RP2350's
    once for every sector. An address past the end of the flash comes round again.
    """
    is_rp2350 = len(flash) == len(BLANK_RP2350)
    memory = bytearray(flash)
    erased = set()
    for address, size, number, family, payload in _UF2_BLOCK.iter_unpack(uf2):
        if family not in (_RP2350_FAMILIES if is_rp2350 else _RP2040_FAMILIES):
            continue
        at = (address - FLASH_START) % len(flash)
        group = address // BLOCK_SIZE if is_rp2350 else number // _PAGES_A_SECTOR
        if group not in erased:
            erased.add(group)
            sector = at - at % BLOCK_SIZE
            memory[sector : sector + BLOCK_SIZE] = BLANK[:BLOCK_SIZE]
        bits = int.from_bytes(memory[at : at + size]) & int.from_bytes(payload)
        memory[at : at + size] = bits.to_bytes(size)
    return bytes(memory)


def filesystem_of(flash: bytes) -> slice:
    """Where the MicroPython on this flash says that its files are."""
    found = _BLOCK_DEVICE.search(flash)
    assert found, "there is no MicroPython on this flash"
    address, size = struct.unpack("<II", found[1])
    return slice(address - FLASH_START, address - FLASH_START + size)


def with_files(flash: bytes, files: Mapping[str, bytes]) -> bytes:
    """`flash` with a file system that holds just these files."""
    place = filesystem_of(flash)
    return flash[: place.start] + littlefs_image(files, place.stop - place.start)


def files_on(flash: bytes) -> dict[str, bytes]:
    """Every file in the file system, by its path."""
    return files_in(flash[filesystem_of(flash)])
