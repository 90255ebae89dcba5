"""The job that brings a Pico's firmware up to date, in an order that a pulled plug cannot spoil.

New files wait in a folder of their own until all have arrived, and so far the old firmware still
runs. Then `main.py` is the first file to go and the last to come back, so that a mix of two
versions never runs. Whenever it stops, the next run carries on from what it finds.
"""

from moontower_host.portable.jobs import manifest, moving, remote
from moontower_host.portable.jobs.manifest import MAIN, MANIFEST, Changes
from moontower_host.portable.jobs.remote import PicoError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from moontower_host.portable.jobs.remote import Identity, Job

    class Watcher(Protocol):
        """Whoever is waiting: the terminal, or the page."""

        def say(self, line: str) -> None: ...
        def copying(self, total: int) -> None: ...
        def copied(self, more: int) -> None: ...


_INCOMING = remote.SCRATCH + "/firmware/"
_BLOCK = 4096
_OLDEST_MICROPYTHON = (1, 23, 0)
# sys.implementation._mpy is the version in its low byte, then 2 bits of sub-version, then the CPU.
_MPY_6_3 = 0x306
_THUMB_CPUS = range(4, 9)


def check_micropython(board: "Identity") -> None:
    """Refuses a MicroPython that could not run the compiled firmware."""
    if moving.is_due(board):
        problem = "is the Pico W's own, which leaves too little memory"
    elif board.version < _OLDEST_MICROPYTHON:
        problem = "is too old: Moontower needs 1.23 or later"
    elif board.mpy & 0x3FF != _MPY_6_3:
        problem = "does not load .mpy version 6.3, which this Moontower is compiled to"
    elif board.mpy >> 10 not in _THUMB_CPUS:
        problem = "is not the Arm build, and Moontower has Arm code"
    else:
        return
    raise PicoError(
        f"MicroPython {board.release} on this Pico {problem}. Nothing was changed. "
        "Back up any games. " + remote.GET_MICROPYTHON
    )


def was_begun() -> "Job[bool]":
    """Whether there is any firmware on the Pico, whole or not."""
    waiting = yield from remote.listdir(_INCOMING[:-1])
    return bool(waiting) or manifest.PACKAGE in (yield from remote.listdir())


def install(files: "dict[str, bytes]", watcher: "Watcher") -> "Job[Changes]":
    """Makes the Pico's firmware exactly `files`, and says what that took."""
    present = yield from remote.survey(*manifest.PLACES)
    digests = {path: file.digest for path, file in present.items()}
    changes = manifest.compare(digests, (yield from remote.read(MANIFEST)), files)
    if changes.write or changes.stale:
        missing = yield from _yet_to_send({path: files[path] for path in changes.write})
        # A folder takes two blocks in each place, and littlefs needs a few spare to move anything.
        folders = {path.rpartition("/")[0] for path in changes.write}
        needed = sum([_footprint(len(data)) for data in missing.values()])
        needed += (4 * len(folders) + 6) * _BLOCK
        shortfall = needed - (yield from remote.free_bytes())
        if shortfall <= 0:
            yield from _send(missing, watcher)
            yield from _clear_the_way(changes, watcher)
        else:
            leaving = changes.stale + changes.outdated
            shortfall -= sum([_footprint(present[path].size) for path in leaving])
            if shortfall > 0:
                raise PicoError((yield from _why_no_room(shortfall)))
            watcher.say("There is no room for two versions, so the old one goes first.")
            yield from _clear_the_way(changes, watcher)
            yield from _send(missing, watcher)

        # The manifest comes first, so that no file of ours is ever on the Pico unlisted.
        order = _in_order(changes.write + [MAIN], first=MANIFEST, last=MAIN)
        yield from remote.move([(_INCOMING + path, path) for path in order])
    yield from remote.remove(_INCOMING[:-1])
    if "boot.py" in (yield from remote.listdir()):
        watcher.say("The boot.py on this Pico is not Moontower's. It stays, and still runs first.")
    return changes


def _yet_to_send(wanted: "dict[str, bytes]") -> "Job[dict[str, bytes]]":
    """Of `wanted`, what an interrupted run has not already brought. Its other files are dropped."""
    missing = dict(wanted)
    useless = []
    for waiting, file in (yield from remote.survey(_INCOMING[:-1])).items():
        path = waiting[len(_INCOMING) :]
        if path in missing and file.digest == manifest.digest(missing[path]):
            del missing[path]
        else:
            useless.append(waiting)
    yield from remote.remove(*useless)
    return missing


def _why_no_room(shortfall: int) -> "Job[str]":
    ours = manifest.PLACES + (remote.SCRATCH, "saves")
    sizes = [(size, name) for size, name in (yield from remote.sizes()) if name not in ours]
    largest = ", ".join([f"{name} ({kilobytes(size)} KB)" for size, name in sizes[:3]])
    words = f"The Pico's flash needs {kilobytes(shortfall)} KB more room. Nothing was changed. "
    return words + remote.MAKE_ROOM + (f" The largest: {largest}." if largest else "")


def _send(files: "dict[str, bytes]", watcher: "Watcher") -> "Job[None]":
    watcher.copying(sum(map(len, files.values())))
    for path in sorted(files):
        yield from remote.write(_INCOMING + path, files[path], watcher.copied)
    arrived = yield from remote.survey(_INCOMING[:-1])
    for path in sorted(files):
        if arrived[_INCOMING + path].digest != manifest.digest(files[path]):
            raise PicoError(f"{path} was damaged on its way to the Pico. " + remote.TRY_AGAIN)


def _clear_the_way(changes: Changes, watcher: "Watcher") -> "Job[None]":
    for path in _in_order(changes.foreign, first=MAIN):
        kept = yield from _unused_name(path)
        # Said first, so that a cable pulled just now cannot leave the file renamed in silence.
        watcher.say(f"{path} on this Pico is not Moontower's. Keeping it there as {kept}.")
        yield from remote.move([(path, kept)])
    if MAIN not in changes.write:
        yield from remote.move([(MAIN, _INCOMING + MAIN)])
    # The old manifest goes last: until then it tells the next run which files are ours.
    yield from remote.remove(*_in_order(changes.stale + changes.outdated, MAIN, last=MANIFEST))
    yield from remote.remove_empty_folders(manifest.PACKAGE)


def _in_order(paths: "list[str]", first: str, last: str = "") -> "list[str]":
    return sorted(set(paths), key=lambda path: (path != first, path == last, path))


def _unused_name(path: str) -> "Job[str]":
    folder, _, name = path.rpartition("/")
    taken = yield from remote.listdir(folder)
    number = 1
    while f"{name}.old{number}" in taken:
        number += 1
    return f"{path}.old{number}"


def _footprint(size: int) -> int:
    """The flash that a file takes. Small ones live inside their folder's own blocks."""
    return size if size <= 512 else -(-size // (_BLOCK - 8)) * _BLOCK


def kilobytes(size: int) -> int:
    return -(-size // 1024)
