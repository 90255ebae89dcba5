"""A Pico's file system as one run of bytes, laid out as stock MicroPython expects it."""

from collections.abc import Mapping
from functools import partial
from posixpath import dirname

import click

from moontower_host.optional import needing
from moontower_host.pico.boards import PICO

BLOCK_SIZE = 4096
BLOCK_COUNT = PICO.filesystem_bytes // BLOCK_SIZE

_needing_littlefs = partial(
    needing, "littlefs-python", note=", which takes a C compiler on Python 3.15"
)


def littlefs_image(files: Mapping[str, bytes], size: int = PICO.filesystem_bytes) -> bytes:
    """A whole file system of `size` bytes that holds `files`."""
    return littlefs_start(files, size).ljust(size, b"\xff")


def littlefs_start(files: Mapping[str, bytes], size: int) -> bytes:
    """The first blocks of that file system. The rest are free, whatever is in them.

    littlefs would begin at any block, so the files go into a small file system that then grows.
    That keeps a UF2 short. It also keeps them out of the last block, which dragging MicroPython
    onto an RP2350 can erase (its remedy for erratum RP2350-E10).
    """
    with _needing_littlefs():
        from littlefs import LittleFS, LittleFSError, UserContext
    folders = {dirname(path) for path in files}
    ample = sum(len(data) // (BLOCK_SIZE - 8) + 1 for data in files.values()) + 4 * len(folders) + 8
    blocks = min(ample, size // BLOCK_SIZE)
    flash = UserContext(BLOCK_SIZE * blocks)
    # The settings of MicroPython's VfsLfs2 on the rp2 port. It reformats what it cannot mount,
    # so the format is pinned to the one that 1.23 reads.
    filesystem = LittleFS(
        flash,
        block_size=BLOCK_SIZE,
        block_count=blocks,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        disk_version=0x00020001,
    )
    for path in sorted(files):
        try:
            if folder := dirname(path):
                filesystem.makedirs(folder, exist_ok=True)
            with filesystem.open(path, "wb") as file:
                file.write(files[path])
        except LittleFSError as error:
            raise click.ClickException(f"{path} does not fit the Pico's flash: {error}") from error
    filesystem.fs_grow(size // BLOCK_SIZE)
    filesystem.unmount()
    return bytes(flash.buffer)


def files_in(image: bytes) -> dict[str, bytes]:
    """Every file in a file system of any size, by its path."""
    with _needing_littlefs():
        from littlefs import LittleFS, UserContext
    flash = UserContext(buffer=bytearray(image))
    filesystem = LittleFS(flash, mount=False, block_size=BLOCK_SIZE, prog_size=256, block_count=0)
    filesystem.mount()
    files = {}
    for folder, _, names in filesystem.walk("/"):
        for name in names:
            with filesystem.open(f"{folder}/{name}", "rb") as file:
                files[f"{folder}/{name}".lstrip("/")] = file.read()
    return files
