"""Runs on Unix MicroPython: a Pico's raw REPL on stdin and stdout, over real littlefs.

Arguments: the flash image, and a JSON file of what to pretend (see `PretendPico`).
"""

import json
import os
import sys

import vfs

BLOCK = 4096
WINDOW = 128
RAW_BANNER = "raw REPL; CTRL-B to exit\r\n>"

with open(sys.argv[2]) as file:
    pretend = json.load(file)
image = open(sys.argv[1], "r+b")  # noqa: SIM115 (open for as long as the board has power)
events = open(sys.argv[2] + ".events", "a")  # noqa: SIM115
read, say = sys.stdin.buffer.read, sys.stdout.write


def note(event):
    events.write(event + "\n")
    events.flush()


class Flash:
    writes = 0

    def readblocks(self, block, buffer, offset=0):
        image.seek(block * BLOCK + offset)
        image.readinto(buffer)

    def writeblocks(self, block, data, offset=0):
        if self.writes == pretend["cut_after"]:
            raise SystemExit
        self.writes += 1
        note("write")
        image.seek(block * BLOCK + offset)
        image.write(data)

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * BLOCK)
        return {4: pretend["blocks"], 5: BLOCK}.get(operation, 0)


class Implementation:
    name = pretend["python"]
    version = tuple(pretend["version"])
    _machine = pretend["machine"]
    _mpy = pretend["mpy"]


class Sys:
    implementation = Implementation
    platform = pretend["platform"]


def next_byte():
    return read(1) or sys.exit()


def run_pasted(names):
    say("R\x01")
    sys.stdout.buffer.write(bytes([WINDOW, 0, 1]))
    code = bytearray()
    while (byte := next_byte()) not in (b"\x03", b"\x04"):
        code.extend(byte)
        if len(code) % WINDOW == 0:
            say("\x01")
    say("\x04")
    source = code.decode() if byte == b"\x04" else "raise KeyboardInterrupt"
    if pretend["garble"]:
        source = source.replace(*pretend["garble"])
    try:
        exec(source, names)
        say("\x04")
    except (Exception, KeyboardInterrupt) as error:
        say("\x04")
        sys.print_exception(error)
    say("\x04>")


def boot():
    """As at power-on and at each soft reset. Returns the globals."""
    names = {}
    try:
        with open("boot.py") as file:
            source = file.read()
        exec(source, names)
    except Exception:
        pass
    return names


class Machine:
    unique_id = pretend["id"].encode

    def bootloader():
        note("drive")
        sys.exit()


def serve():
    raw, names = False, boot()
    while True:
        byte = next_byte()
        if byte == b"\x01":
            raw = True
            say(RAW_BANNER)
        elif byte == b"\x02":
            raw = False
            say("\r\nMicroPython\r\n>>> ")
        elif byte == b"\x04" and raw:
            names = boot()
            say("OK\r\nMPY: soft reboot\r\n" + ("" if pretend["endless_boot"] else RAW_BANNER))
        elif byte == b"\x04":
            note("restart")
            names = boot()
            say("MPY: soft reboot\r\n")
        elif byte == b"\x05" and raw and read(2) == b"A\x01":
            run_pasted(names)


filesystem = vfs.VfsLfs2(Flash(), progsize=256)
vfs.umount("/")
vfs.mount(filesystem, "/")
os.chdir("/")
sys.modules["sys"], sys.modules["machine"] = Sys, Machine
serve()
