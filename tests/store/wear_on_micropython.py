"""Prints the erases a save, and at boot, on MicroPython's own littlefs with a Pico's geometry.

micropython tests/store/wear_on_micropython.py PAYLOAD_BYTES
"""

import sys

import vfs

sys.path.insert(0, __file__.rsplit("tests", 1)[0] + "firmware")

from moontower.games import RECORDS
from moontower.store import Store

BLOCK, BLOCKS, SAVES = 4096, 352, 400


class Flash:
    def __init__(self):
        self.blocks = {}
        self.erases = self.programs = 0

    def readblocks(self, block, buffer, offset):
        data = self.blocks.get(block)
        buffer[:] = data[offset : offset + len(buffer)] if data else b"\xff" * len(buffer)

    def writeblocks(self, block, buffer, offset):
        self.programs += 1
        self.blocks[block][offset : offset + len(buffer)] = buffer

    def ioctl(self, request, block):
        if request == 6:
            self.erases += 1
            self.blocks[block] = bytearray(b"\xff" * BLOCK)
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)


class Files:
    def __init__(self, flash):
        self.littlefs = vfs.VfsLfs2(flash, progsize=256)  # as the Pico's _boot.py mounts it

    def read(self, path):
        try:
            with self.littlefs.open(path, "rb") as file:
                return file.read()
        except OSError:
            return None

    def write(self, path, data):
        with self.littlefs.open(path, "wb") as file:
            file.write(data)


def main(size):
    flash = Flash()
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    files = Files(flash)
    files.littlefs.mkdir("saves")
    store = Store(files)
    for step in range(2):
        for name in RECORDS:
            assert store.save(name, bytes([step]) * size)

    worst = 0
    for name in RECORDS:
        before = flash.erases
        for step in range(SAVES):
            assert store.save(name, bytes([step % 256]) * size)
        worst = max(worst, (flash.erases - before) / SAVES)

    before = flash.erases + flash.programs
    store = Store(Files(flash))
    assert store.load(store.newest(RECORDS))
    print(f"erases a save: {worst:.3f}")
    print("writes at boot:", flash.erases + flash.programs - before)


main(int(sys.argv[1]))
