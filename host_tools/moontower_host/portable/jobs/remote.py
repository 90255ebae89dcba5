"""Work on a Pico's files, as jobs that both the command and the site's page can carry out.

A job is a generator. It yields Python for the Pico to run, and is sent what that printed and its
traceback. It never touches a port: `device.py` and the site's `repl.js` do that. So this module,
and those that make jobs from it, run on CPython and on MicroPython in the browser.

Paths are relative to the root of the Pico's flash, such as `assets/art.bin`.
"""

import binascii
import json

from moontower_host.portable.jobs.manifest import digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    T = TypeVar("T")
    Job = Generator[str, tuple[str, str], T]

# New files start here. After a power cut inside a rename, littlefs hides the entry next to the
# source until the flash is next written. In this folder that is never one that the tower needs.
SCRATCH = ".moontower-tmp"
GET_MICROPYTHON = (
    "Hold BOOTSEL while you plug it in, and copy on its Arm .uf2 of MicroPython 1.27.0 from "
    "https://micropython.org/download/ (for a Pico W, the plain Pico's)."
)
MAKE_ROOM = "Delete files that are not Moontower's, with Thonny or `mpremote rm`, and try again."
FULL = "The Pico's flash is full. " + MAKE_ROOM
# On Linux a browser and another program can both open the port, and each takes some of the bytes.
TRY_AGAIN = "Close any other program that is using the Pico, plug it in again, and repeat this."

_PARTIAL = SCRATCH + "/partial"
_CHUNK = 3072

# Runs on the board. mpremote's own copy sends repr() in 256-byte pieces; base64 in larger
# pieces is about half the traffic in a twelfth of the round trips. A name that is not UTF-8 is
# none of ours, and `_names` passes it over.
_HELPERS = """
import os as _os, hashlib as _hashlib, binascii as _binascii, json as _json
def _tell(v): print(_json.dumps(v))
def _mode(p):
 try: return _os.stat(p)[0] & 0xC000
 except OSError as e:
  if e.errno not in (2, 20): raise
def _names(p):
 names, entries = [], _os.ilistdir(p)
 while True:
  try: names.append(next(entries)[0])
  except UnicodeError: pass
  except StopIteration: return names
def _pieces(p):
 with open(p, 'rb') as f:
  while b := f.read(1536): yield b
def _send(p):
 if _mode(p) != 0x8000: return print('-')
 for b in _pieces(p): print(_binascii.b2a_base64(b).decode(), end='')
def _survey(p):
 if _mode(p) == 0x4000:
  for n in _names(p): _survey(p + '/' + n)
 elif _mode(p):
  h = _hashlib.sha256()
  for b in _pieces(p): h.update(b)
  _tell((p, _os.stat(p)[6], _binascii.hexlify(h.digest()).decode()))
def _remove(p):
 if _mode(p) == 0x4000:
  for n in _names(p): _remove(p + '/' + n)
  _os.rmdir(p)
 elif _mode(p): _os.remove(p)
def _prune(p):
 if _mode(p) == 0x4000:
  for n in _names(p): _prune(p + '/' + n)
  try: _os.rmdir(p)
  except OSError: pass
def _placed(p):
 for i, c in enumerate(p):
  if c == '/' and not _mode(p[:i]): _os.mkdir(p[:i])
 return p
def _move(a, b): _os.rename(a, _placed(b))
"""

_WEIGH = """
def _size(p):
 return sum(_size(p + '/' + n) for n in _names(p)) if _mode(p) == 0x4000 else _os.stat(p)[6]
_tell([(_size(n), n) for n in _names('/')])
"""

_IDENTIFY = """
import sys
_i = sys.implementation
print(_i.name, sys.platform, getattr(_i, '_mpy', 0), *_i.version[:3])
print(getattr(_i, '_machine', ''))
"""
_NUMBER = "import machine; print(_binascii.hexlify(machine.unique_id()).decode())"


class PicoError(Exception):
    """Why a job stopped, and what the owner can do about it."""


class Identity:
    def __init__(self, printed: str) -> None:
        facts, machine = printed.split("\n")[-3:-1]  # a boot.py's timer may have printed first
        self.python, self.platform, mpy, *version = facts.split()
        self.machine = machine  # empty before MicroPython 1.19
        self.mpy = int(mpy)  # sys.implementation._mpy: which compiled files it loads
        self.version = tuple(map(int, version))
        self.release = ".".join(version)
        self.number = ""  # of its flash chip, so the same under any MicroPython; `begin` asks


class RemoteFile:
    def __init__(self, size: int, digest: str) -> None:
        self.size = size
        self.digest = digest


def begin() -> "Job[Identity]":
    """The first job of each connection. It refuses anything but a Pico with MicroPython."""
    board = Identity((yield from execute(_IDENTIFY)))
    if board.python != "micropython":
        raise PicoError(f"This board runs {board.python}, not MicroPython. {GET_MICROPYTHON}")
    if board.platform != "rp2" or (board.machine and "Pico" not in board.machine):
        raise PicoError(
            f'This board is not a Pico: it calls itself "{board.machine or board.platform}". '
            "Plug in the tower, and choose its port."
        )
    # Even a removal that finds nothing makes littlefs finish an interrupted rename.
    yield from execute(f"{_HELPERS}try: _os.remove({_PARTIAL!r})\nexcept OSError: pass")
    board.number = bytes.fromhex((yield from execute(_NUMBER)).strip().split("\n")[-1]).hex()
    return board


def step(job: "Job[T]", reply: "tuple[str, str] | None") -> str:
    """The next code to run, given the reply to the last. StopIteration has the job's result."""
    try:
        return next(job) if reply is None else job.send(reply)
    except ValueError:  # from any reply that will not parse
        pass
    raise PicoError("The Pico's answer was garbled. " + TRY_AGAIN)


def end() -> "Job[None]":
    """The last job of a connection in which nothing went wrong."""
    yield from remove_empty_folders(SCRATCH)


def execute(code: str) -> "Job[str]":
    """Runs `code` on the board and returns what it printed. Its globals last between calls."""
    printed, traceback = yield code
    if traceback:
        cause = traceback.strip().split("\n")[-1]
        if cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
            raise PicoError(FULL)
        raise PicoError("The Pico reported " + cause)
    return printed.replace("\r\n", "\n")


def read(path: str) -> "Job[bytes | None]":
    """The file's contents, or None if there is no such file."""
    lines = (yield from execute(f"_send({path!r})")).split()
    return None if lines == ["-"] else b"".join([binascii.a2b_base64(line) for line in lines])


def write(path: str, data: bytes, sent: "Callable[[int], None] | None" = None) -> "Job[None]":
    """Writes all of the file or none, making its folders. `sent` is told of each piece."""
    code = f"_f = open(_placed({_PARTIAL!r}), 'wb')\n"
    for start in range(0, len(data) or 1, _CHUNK):
        piece = data[start : start + _CHUNK]
        code += f"_f.write(_binascii.a2b_base64({binascii.b2a_base64(piece).strip()!r}))\n"
        if start + _CHUNK >= len(data):
            code += f"_f.close()\n_move({_PARTIAL!r}, {path!r})"
        yield from execute(code)
        code = ""
        if sent:
            sent(len(piece))


def listdir(path: str = "") -> "Job[list[str]]":
    """The names in a folder; none if there is no such folder."""
    folder = repr(path or "/")
    code = f"_tell(_names({folder}) if _mode({folder}) == 0x4000 else [])"
    return sorted(json.loads((yield from execute(code))))


def survey(*paths: str) -> "Job[dict[str, RemoteFile]]":
    """The size and SHA-256 of every file at or under `paths`."""
    lines = (yield from execute(f"for _p in {paths!r}: _survey(_p)")).split("\n")[:-1]
    # MicroPython lets some names pass that are not UTF-8 either, and they arrive spoilt.
    found = [json.loads(line) for line in lines if "\ufffd" not in line]
    return {path: RemoteFile(size, sha256) for path, size, sha256 in found}


def fetch(surveyed: "dict[str, RemoteFile]") -> "Job[dict[str, bytes]]":
    """These files, each checked against the digest that the Pico took of it."""
    files = {}
    for path, file in surveyed.items():
        data = yield from read(path)
        if data is None or digest(data) != file.digest:
            raise PicoError(f"{path} was damaged on its way from the Pico. " + TRY_AGAIN)
        files[path] = data
    return files


def sizes() -> "Job[list[tuple[int, str]]]":
    """The bytes in each file and folder of the root, with its name. The largest is first."""
    return sorted(json.loads((yield from execute(_WEIGH))), reverse=True)


def remove(*paths: str) -> "Job[None]":
    """Removes files and whole folders, in order. One that is not there is no error."""
    yield from execute(f"for _p in {paths!r}: _remove(_p); print()")


def remove_empty_folders(path: str) -> "Job[None]":
    yield from execute(f"_prune({path!r})")


def move(pairs: "list[tuple[str, str]]") -> "Job[None]":
    """Renames each (source, target) in order, making folders. Each rename is atomic."""
    yield from execute(f"for _p in {pairs!r}: _move(*_p); print()")


def free_bytes() -> "Job[int]":
    return int((yield from execute("_s = _os.statvfs('/'); print(_s[0] * _s[3])")))
