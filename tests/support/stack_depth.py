"""Estimates on CPython how much of a Pico's 8 KB stack the firmware's calls would take.

The sizes were read from `micropython.stack_use()` on the emulated chip.
"""

import sys
from contextlib import contextmanager

# MicroPython refuses a call at 7,936 bytes, and 1 KB of that must be left. main.py and its loop
# take 740, and a button's interrupt, which can come at any depth, about 600.
ROOM = 7936 - 1024 - 740 - 600

_CALL = 240
_CLOSURE = 300
_IMPORT = 600
_LOADING = 360  # what reading a module takes beyond running it


class Deepest:
    def __init__(self):
        self.size, self.calls = 0, []
        self._sizes = [0]

    def note(self, frame, event, _argument):
        code = frame.f_code
        if event not in ("call", "return") or "/firmware/" not in code.co_filename:
            return
        if event == "return":
            self._sizes.pop()
            return
        is_module = code.co_name == "<module>"
        size = self._sizes[-1] + (_IMPORT if is_module else _CLOSURE if code.co_freevars else _CALL)
        self._sizes.append(size)
        size += _LOADING * is_module
        if size > self.size:
            self.size, self.calls = size, []
            while frame:
                if "/firmware/" in frame.f_code.co_filename:
                    self.calls.insert(0, f"{frame.f_globals['__name__']}:{frame.f_code.co_name}")
                frame = frame.f_back


@contextmanager
def deepest_call():
    deepest = Deepest()
    sys.setprofile(deepest.note)
    try:
        yield deepest
    finally:
        sys.setprofile(None)
