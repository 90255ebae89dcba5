"""The jobs that move a Pico W from its own MicroPython to the plain Pico's.

The two keep their files in different places, so the board comes back empty. Meanwhile the command
or the page holds its saves, by the board's number.
"""

from moontower_host.portable.jobs import manifest, remote, remote_saves
from moontower_host.portable.save_files import is_slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from moontower_host.portable.jobs.remote import Identity, Job

# The boot ROM takes over, so there is no reply. Plugging in again brings MicroPython back.
BECOME_A_DRIVE = "import machine; machine.bootloader()"


def is_due(board: "Identity") -> bool:
    return "Pico W" in board.machine and "RP2040" in board.machine


def owners_files() -> "Job[dict[str, bytes]]":
    """All that the move would erase, but for the firmware, its log and the saves."""
    ours = (remote.SCRATCH, manifest.PACKAGE, "saves", "log.txt")
    names = yield from remote.listdir()
    present = yield from remote.survey(*[name for name in names if name not in ours])
    digests = {path: file.digest for path, file in present.items()}
    firmware = manifest.compare(digests, (yield from remote.read(manifest.MANIFEST)), {}).stale
    theirs = {path: file for path, file in present.items() if path not in firmware}
    return (yield from remote.fetch(theirs))


def put_back(saves: "Mapping[str, bytes]") -> "Job[bool]":
    """Whether the board now has `saves`. Any that it has made since the move are never replaced."""
    present = yield from remote_saves.download()
    if any(is_slot(path) and saves.get(path) != present[path] for path in present):
        return False
    yield from remote_saves.upload(saves)
    return True
