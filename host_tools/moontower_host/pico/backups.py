"""A backup is a plain zip of the tower's `saves` folder, which holds its games and settings."""

import io
import re
import zipfile
from collections.abc import Mapping
from datetime import datetime
from itertools import count
from pathlib import Path, PurePosixPath

import click

from moontower_host.disk import write_whole
from moontower_host.portable.quoting import quote
from moontower_host.portable.save_files import SLOTS, any_readable
from moontower_host.portable.save_files import describe as describe

_SAVES = "saves"
_MOST_SLOT_BYTES = 16 << 10
_MOST_BYTES = 256 << 10  # a tower's saves come to a few KB
_MOST_ENTRIES = 5000
_ENCRYPTED = 1  # a zip entry's flag
_LISTED = b"PK\1\2"  # what each entry in a zip's list of files starts with
_ANY_SLOT = re.compile(r"\w+\.[ab]", re.ASCII)  # a later Moontower may have more games


class _UnfitError(Exception):
    """Why a sound zip is not a backup."""


def pack(saves: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as backup:
        for path in sorted(saves):
            backup.writestr(path, saves[path])
    return archive.getvalue()


def unpack(file: Path) -> dict[str, bytes]:
    """The saves in a backup, wherever in it they sit, or an error if they cannot be trusted."""
    try:
        with zipfile.ZipFile(file) as backup:
            entries = _find_saves(backup)
            if sum(entry.file_size for entry in entries.values()) > _MOST_BYTES:
                raise _UnfitError("it is far too large")
            saves = {path: backup.read(entry) for path, entry in entries.items()}
    except _UnfitError as error:
        raise _refusal(file, str(error)) from error
    except Exception as error:  # each decompressor has exceptions of its own
        cause = f"it is damaged or is not a zip file ({quote(str(error) or 'it ends early')})"
        raise _refusal(file, cause) from error
    if not any_readable(saves):
        raise _refusal(file, "it holds no readable save")
    return saves


def _find_saves(backup: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The entries of the one folder that holds slots, by the paths that they have on a tower."""
    if len(backup.infolist()) > _MOST_ENTRIES:
        raise _UnfitError("it holds far too many files")
    files = []
    for entry in backup.infolist():
        if entry.flag_bits & _ENCRYPTED:
            raise _UnfitError("it has a password. Unpack it, and zip it again without one")
        # This compares the zip's two copies of the name: a damaged one must not pass for litter.
        backup.open(entry).close()
        # zipfile lets a damaged length swallow the next entries of the list without a word.
        if _LISTED in entry.comment or _LISTED in entry.extra:
            raise zipfile.BadZipFile("Bad list of files")
        name = entry.filename.replace("\\", "/")  # as Windows PowerShell writes them
        if not name.endswith("/"):
            files.append((PurePosixPath(name), entry))

    folders = sorted({path.parent for path, _ in files if _slot(path.name)})
    if len(folders) > 1:
        first, second = (quote(f"{folder}/") for folder in folders[:2])
        raise _UnfitError(
            f"it holds two sets of saves, in {first} and {second}. Zip only the one that you want"
        )
    inner = [path.name for path, _ in files if path.match("[!.]*.[zZ][iI][pP]")]
    if inner and not folders:
        raise _UnfitError(f"it holds another zip. Unpack it, and choose {quote(inner[0])}")

    saves = {}
    for path, entry in files:
        known, small = _slot(path.name), entry.file_size <= _MOST_SLOT_BYTES
        if known and not small:
            raise _UnfitError("a save is far too large")
        if known or (small and path.parent in folders and _ANY_SLOT.fullmatch(path.name)):
            place = known or f"{_SAVES}/{path.name}"
            if place in saves:
                raise _UnfitError(f"it holds two sets of saves: {quote(place)} is in it twice")
            saves[place] = entry
    return saves


def _slot(name: str) -> str | None:
    path = f"{_SAVES}/{name.lower()}"
    return path if path in SLOTS else None


def keep(files: Mapping[str, bytes], stem: str, folder: Path = Path()) -> Path:
    """Writes `files` as STEM-DATE.zip, under a name that no file has yet, and returns that."""
    stem = f"{stem}-{datetime.now():%Y-%m-%d}"
    names = (folder / (f"{stem}-{n}.zip" if n > 1 else f"{stem}.zip") for n in count(1))
    file = next(name for name in names if not name.exists())
    write_whole(file, pack(files))
    return file


def _refusal(file: Path, cause: str) -> click.ClickException:
    return click.ClickException(f"Cannot restore {file}: {cause}. The tower was not touched.")
