"""Lets `import` find the package's modules inside one file, code.bin.

The build installs this as moontower/__init__.mpy. For each loose module, littlefs would check
every folder on the path four times over, which takes longer than loading the module does.

code.bin, with numbers low byte first:

    2 bytes, 2 bytes    the length of the folders, and the number of modules
    the folders         the paths that `import` asks for, with spaces between
    the keys            for each module, the top 30 bits of its path's CRC-32, in 4 bytes
    the offsets         for each module, where it begins, in 4 bytes
    the modules         each as mpy-cross wrote it. Those that the build has joined share one
"""

import builtins

# With the u, MicroPython does not first search the flash for a file of that name.
import uio as io
import ustruct as struct
import usys as sys
import vfs
from ubinascii import crc32

# Short, because MicroPython keeps each imported file's path for ever.
__path__ = "/~"

_A_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_A_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_ANSWERS = {0: _A_FILE, 1: _A_FOLDER}
_READ_SIZE = 255


class _Module(io.IOBase):
    """A module to read: code.bin from where it stands, which stays open when this is closed."""

    def __init__(self, readinto: object) -> None:
        self.readinto = readinto

    def ioctl(self, _request: int, _argument: int) -> int:
        return _READ_SIZE  # how much to read at a time; a request to close ignores the answer


class _CodeFile:
    """As much of a file system as `import` uses."""

    def __init__(self, path: str) -> None:
        self._file = file = open(path, "rb")  # noqa: SIM115 (open until the next reset)
        folders, count = struct.unpack("<HH", file.read(4))
        self._folders = set(file.read(folders).decode().split())
        self._keys = struct.unpack("<%dI" % count, file.read(4 * count))
        self._offsets = struct.unpack("<%dI" % count, file.read(4 * count))
        self._module = _Module(file.readinto)

    def mount(self, _read_only: bool, _format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> object:
        # MicroPython takes any exception here for "not found", Ctrl-C and MemoryError too. It
        # looks for Ctrl-C only at a jump, so this has none, and it allocates only the KeyError
        # that says there is no .py. Whether a module exists is left to `open`.
        return _ANSWERS[(path in self._folders) + 2 * path.endswith(".py")]

    def open(self, path: str, _mode: str) -> _Module:
        try:
            self._file.seek(self._offsets[self._keys.index(crc32(path.encode()) >> 2)])
        except ValueError:
            raise ImportError("moontower has no " + path.rsplit("/", 1)[1])
        return self._module


builtins.__modules__ = sys.modules  # type: ignore[attr-defined]  # for the build's imports
try:
    vfs.umount(__path__)  # left by an import that Ctrl-C cut short
except OSError:
    pass
vfs.mount(_CodeFile(__file__.rsplit("/", 1)[0] + "/code.bin"), __path__)
