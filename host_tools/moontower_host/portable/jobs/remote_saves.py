"""The jobs that fetch a Pico's saves, and replace them so that no pulled plug mixes two sets."""

from moontower_host.portable.jobs import remote
from moontower_host.portable.jobs.manifest import digest
from moontower_host.portable.jobs.remote import PicoError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from moontower_host.portable.jobs.remote import Job

_SAVES = "saves"
_INCOMING = remote.SCRATCH + "/saves"
_OUTGOING = remote.SCRATCH + "/old-saves"


def download() -> "Job[dict[str, bytes]]":
    """Every file under `saves`, each checked against the digest that the Pico took of it."""
    saves = {}
    for path, file in (yield from remote.survey(_SAVES)).items():
        data = yield from remote.read(path)
        if data is None or digest(data) != file.digest:
            raise PicoError(f"{path} was damaged on its way from the Pico. Try again.")
        saves[path] = data
    return saves


def upload(saves: "Mapping[str, bytes]") -> "Job[None]":
    """Makes `saves` the tower's only saves.

    The folder is swapped whole: a slot left from before would outrank the restored one.
    """
    yield from _send(saves)
    leaving = [(_SAVES, _OUTGOING)] if _SAVES in (yield from remote.listdir()) else []
    yield from remote.move(leaving + [(_INCOMING, _SAVES)])
    yield from remote.remove(_OUTGOING)


def amend(slots: "Mapping[str, bytes]") -> "Job[None]":
    """Writes some slots, each whole or not at all, and leaves the others."""
    moves = [(_INCOMING + path[len(_SAVES) :], path) for path in sorted(slots)]
    yield from _send(slots)
    yield from remote.move(moves)
    yield from remote.remove(_INCOMING)


def _send(saves: "Mapping[str, bytes]") -> "Job[None]":
    waiting = {_INCOMING + path[len(_SAVES) :]: data for path, data in saves.items()}
    yield from remote.remove(_INCOMING, _OUTGOING)
    for path in sorted(waiting):
        yield from remote.write(path, waiting[path])
    arrived = {path: file.digest for path, file in (yield from remote.survey(_INCOMING)).items()}
    if arrived != {path: digest(data) for path, data in waiting.items()}:
        raise PicoError("A save was damaged on its way to the Pico, which is unchanged. Try again.")
