"""Unix MicroPython, importing the firmware from the very file that the build writes."""

import io
import os
import struct
import subprocess

from support.on_micropython import ROOT

# The build's viper code is for a Pico's processor, so that one module comes from its source.
_PRELUDE = f"""
import sys, moontower
names = {{}}
source = open("{ROOT}/firmware/moontower/board/native.py").read()
exec(source.replace("@micropython.viper", ""), names)
sys.modules["moontower.board.native"] = type("native", (), names)
"""


def module_starts(code):
    """Where each module begins in the bytes of code.bin."""
    folders, count = struct.unpack_from("<HH", code)
    return struct.unpack_from(f"<{count}I", code, 4 + folders + 4 * count)


def run_packed(micropython, folder, code, heap="4M", timeout=600):
    """What `code` printed. `folder` holds a build."""
    path = f".frozen:{folder}:{ROOT / 'host_tools'}:{ROOT / 'tests'}"
    line = [micropython, "-X", f"heapsize={heap}", "-c", _PRELUDE + code]
    done = subprocess.run(
        line,
        env=os.environ | {"MICROPYPATH": path},
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def names_in(module):
    """The names in a .mpy's table, but for the built-in (MicroPython's py/persistentcode.c)."""
    stream = io.BytesIO(module[4:])

    def number():
        value = 0
        while (byte := stream.read(1)[0]) & 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte

    count, _ = number(), number()
    sizes = (number() for _ in range(count))
    return [stream.read(size // 2 + 1)[:-1].decode() for size in sizes if not size & 1]
