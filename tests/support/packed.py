"""Unix MicroPython, importing the firmware from the very file that the build writes."""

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
