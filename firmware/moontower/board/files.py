"""Whole files on the flash."""

import errno
import gc
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Final

# Opening a file takes 1,152 bytes in one piece and some strings, and a nearly full heap may have no
# such piece. A list keeps one, since it can give its room up and grow back in the very same place.
_SPARE_WORDS: "Final" = 352
_SEED = [0] * 11  # doubles to just that length. Adding a tuple would put an iterator in the room.


class Files:
    """Paths are relative to `root`, which is empty or ends in a slash."""

    def __init__(self, root: str = "/") -> None:
        self._root = root
        self._has_saves = False
        self._spare = [0] * (_SPARE_WORDS + 4)  # a list that grows takes four more

    def read(self, path: str) -> "bytes | None":
        """The file's contents, or None if there is no such file. Other failures raise OSError."""
        try:
            with self.open(path) as file:
                data: bytes = file.read()
            return data
        except OSError as error:
            if error.errno == errno.ENOENT:
                return None
            raise

    def open(self, path: str, mode: str = "rb") -> "IO[bytes]":
        """For reading piece by piece: finding a file costs far more than a seek in it."""
        try:
            file: IO[bytes] = open(self._root + path, mode)  # noqa: SIM115 (the caller closes it)
        except MemoryError:
            self._spare.clear()
            file = open(self._root + path, mode)  # noqa: SIM115
        return file

    def read_at(self, path: str, offset: int, size: int) -> bytes:
        data = bytearray(size)  # first, so that it stays out of the spare room
        size = self._read_into(path, offset, data)
        self._keep_spare()
        return bytes(data[:size])

    def write(self, path: str, data: "bytes | bytearray") -> None:
        """Replace the file. The first write makes the one folder, saves."""
        try:
            # Beforehand, because an `open` that fails would spend the spare room.
            if not self._has_saves:
                try:
                    self._make_saves()
                except MemoryError:
                    self._spare.clear()
            if not self._has_saves:
                self._make_saves()
                self._keep_spare()
            self._replace(path, data)
        finally:
            self._keep_spare()

    def _read_into(self, path: str, offset: int, data: bytearray) -> int:
        with self.open(path) as file:
            file.seek(offset)
            size: int = file.readinto(data)  # type: ignore[attr-defined]
        return size

    def _replace(self, path: str, data: "bytes | bytearray") -> None:
        with self.open(path, "wb") as file:
            file.write(data)

    def _keep_spare(self) -> None:
        """Take the room back from a closed file, before smaller things settle in it."""
        spare = self._spare
        if len(spare) < _SPARE_WORDS:
            gc.collect()
            try:
                while len(spare) < _SPARE_WORDS:
                    spare += spare or _SEED
            except MemoryError:
                pass  # the next file tries again

    def _make_saves(self) -> None:
        try:
            os.mkdir(self._root + "saves")
        except OSError as error:
            if error.errno != errno.EEXIST:
                raise
        self._has_saves = True
