"""The simulated tower's flash, kept in a folder so that games outlast the command."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

import click
from filelock import FileLock, Timeout

from moontower_host.assets import assets
from moontower_host.disk import write_whole

_LOCK = "in-use.lock"
_PORT = "port.txt"
_FLASH = "flash"
_PENDING = "pending.json"  # files that belong together, until each is in its place


class KeptFlash(dict[str, bytes]):
    """Each write reaches the disk before the firmware goes on, as it would reach a Pico's flash."""

    def __init__(self, folder: Path, files: dict[str, bytes]) -> None:
        super().__init__(files)
        self._folder = folder
        self._warned = False

    def __setitem__(self, path: str, data: bytes) -> None:
        try:
            write_whole(self._folder / path, data)
        except click.ClickException as error:
            if not self._warned:
                click.echo(f"{error.message} The tower is not saving.", err=True)
            self._warned = True
            # To the firmware this is a full flash: it says so on the screen and plays on.
            raise OSError(error.message) from error
        self._warned = False
        super().__setitem__(path, data)

    def write_all(self, files: dict[str, bytes]) -> None:
        """All of them or none: what a power cut stops is finished at the next start."""
        pending = json.dumps({path: data.hex() for path, data in files.items()})
        write_whole(self._folder.with_name(_PENDING), pending.encode())
        _finish(self._folder)
        self.update(files)


def _finish(flash: Path) -> None:
    pending = flash.with_name(_PENDING)
    if pending.exists():
        for path, data in json.loads(pending.read_bytes()).items():
            write_whole(flash / path, bytes.fromhex(data))
        pending.unlink()


def port_in_use(folder: Path) -> int | None:
    """The port of the tower that is running on this folder, if one is."""
    try:
        port = int((folder / _PORT).read_bytes())
        with FileLock(folder / _LOCK, blocking=False):
            return None
    except Timeout:
        return port
    except (OSError, ValueError):  # none has run here, or `kept_in` will say what is wrong
        return None


@contextlib.contextmanager
def kept_in(folder: Path, port: int = 0) -> Iterator[KeptFlash]:
    """The files of a tower that is served on `port`. No other can have the folder meanwhile."""
    with contextlib.ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / _LOCK, blocking=False))
            (folder / _PORT).write_text(str(port))
            _finish(folder / _FLASH)
            files = _read(folder / _FLASH) | assets()
        except OSError as error:
            cause = "another tower is using it" if isinstance(error, Timeout) else error.strerror
            raise click.ClickException(
                f"Cannot keep games in {folder}: {cause}. Choose another with --saves."
            ) from error
        click.echo(f"Games are kept in {folder}")
        yield KeptFlash(folder / _FLASH, files)


def _read(flash: Path) -> dict[str, bytes]:
    return {
        file.relative_to(flash).as_posix(): file.read_bytes()
        for file in flash.rglob("[!.]*")
        if file.is_file()
    }
