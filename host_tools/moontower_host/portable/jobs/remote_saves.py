"""The jobs that fetch a Pico's saves, and replace several of them all at once or not at all.

littlefs renames one file atomically, and no more. So the new slots wait in the scratch folder, and
one rename commits them: that of a `boot.py` which moves them in and then removes itself.
MicroPython runs it before any firmware, so the next power-on finishes what a power cut stopped.
"""

from moontower_host.portable.jobs import remote
from moontower_host.portable.jobs.manifest import digest
from moontower_host.portable.jobs.remote import PicoError
from moontower_host.portable.save_files import is_slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from moontower_host.portable.jobs.remote import Job

_SAVES = "saves"
_BOOT = "boot.py"
_INCOMING = remote.SCRATCH + "/incoming/"
_OWNERS_BOOT = "owners-boot.py"
_SPARE_BYTES = 6 * 4096  # for the folder to be made and to grow, once there is no way back

# It may start again after a cut at any line. Its first write makes littlefs finish a cut rename.
_FINISH = """# Moontower is replacing its saves. This file finishes that, and then goes.
import os
def _once(do, *paths):
 try: do(*paths)
 except OSError as e:
  if e.errno not in (2, 17): raise
_once(os.mkdir, 'saves')
for _p in %r: _once(os.remove, _p)
for _p in %r: _once(os.rename, %r + _p, _p)
"""


def download() -> "Job[dict[str, bytes]]":
    """Every file under `saves`."""
    return (yield from remote.fetch((yield from remote.survey(_SAVES))))


def upload(saves: "Mapping[str, bytes]") -> "Job[None]":
    """Makes the slots in `saves` the tower's only ones. Files that are no slots are left alone."""
    present = yield from remote.survey(_SAVES)
    different = {
        path: data
        for path, data in saves.items()
        if is_slot(path) and not (path in present and present[path].digest == digest(data))
    }
    # A slot left from before would outrank the restored one.
    yield from amend(different, [path for path in present if is_slot(path) and path not in saves])


def amend(slots: "Mapping[str, bytes]", gone: "list[str] | None" = None) -> "Job[None]":
    """Writes `slots` and removes those that are `gone`. The others stay."""
    if not (slots or gone):
        return
    owners = yield from remote.fetch((yield from remote.survey(_BOOT)))
    finish = _FINISH % (sorted(gone or ()), sorted(slots), _INCOMING)
    if owners:
        finish += f"os.rename({_INCOMING + _OWNERS_BOOT!r}, {_BOOT!r})\n"
        boot = finish + f"exec(open({_BOOT!r}).read())\n"
        scripts = {_BOOT: boot.encode(), _OWNERS_BOOT: owners[_BOOT]}
    else:
        finish += f"os.remove({_BOOT!r})\n"
        scripts = {_BOOT: finish.encode()}
    yield from _send(dict(slots) | scripts)
    yield from remote.move([(_INCOMING + _BOOT, _BOOT)])
    yield from remote.execute(finish)
    yield from remote.remove_empty_folders(remote.SCRATCH)


def _send(files: "dict[str, bytes]") -> "Job[None]":
    yield from remote.remove(_INCOMING[:-1])
    for path in sorted(files):
        yield from remote.write(_INCOMING + path, files[path])
    found = yield from remote.survey(_INCOMING[:-1])
    arrived = {path[len(_INCOMING) :]: file.digest for path, file in found.items()}
    if arrived != {path: digest(data) for path, data in files.items()}:
        raise PicoError(
            "A save was damaged on its way to the Pico, which is unchanged. " + remote.TRY_AGAIN
        )
    if (yield from remote.free_bytes()) < _SPARE_BYTES:
        yield from remote.remove(_INCOMING[:-1])
        raise PicoError(remote.FULL)
