"""Compiles the firmware and gathers exactly the files that go on the Pico."""

from functools import lru_cache
from pathlib import Path

import click

import moontower
from moontower_host import packing
from moontower_host.assets import assets
from moontower_host.languages.checking import check
from moontower_host.packing.compiler import compile_source
from moontower_host.portable.jobs import manifest
from moontower_host.portable.jobs.manifest import MAIN, MANIFEST

CODE = "moontower/code.bin"
BUILD_ID = "moontower/build.txt"  # a short hash of all the other files

_ID_DIGITS = 7
_SOURCE = Path(moontower.__file__).parent
_IN_WHEEL = Path(__file__).parent / "boot"


def firmware_files() -> dict[str, bytes]:
    """Every file by its path on the Pico. The same source always gives the same bytes."""
    check()
    beside = _IN_WHEEL if _IN_WHEEL.exists() else _SOURCE.parent
    files = {
        MAIN: _text(beside / MAIN).encode(),
        "moontower/__init__.mpy": compile_module(beside / "code_file.py", "moontower"),
        CODE: _packed(tuple(sources().items())),
        **assets(),
    }
    digests = "".join(f"{manifest.digest(files[path])} {path}\n" for path in sorted(files))
    files[BUILD_ID] = manifest.digest(digests.encode())[:_ID_DIGITS].encode() + b"\n"
    return manifest.with_manifest(files)


@lru_cache(maxsize=1)
def _packed(sources: tuple[tuple[str, str], ...]) -> bytes:
    return packing.code_file(dict(sources))


def sources() -> dict[str, str]:
    """The package's modules, by their paths in it."""
    paths = sorted(set(_SOURCE.rglob("[!.]*.py")) - {_SOURCE / "__init__.py"})
    return {path.relative_to(_SOURCE).as_posix(): _text(path) for path in paths}


def compile_module(source: Path, name: str) -> bytes:
    """The `.mpy` of one file. Tracebacks call it `name`."""
    return compile_source(_text(source), name)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")  # so that CRLF line ends build the same files


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Makes `folder` hold `files`. It replaces an earlier build, and never anything else."""
    found = (path for place in manifest.PLACES for path in _files_at(folder / place))
    present = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    digests = {path: manifest.digest(data) for path, data in present.items()}
    changes = manifest.compare(digests, present.get(MANIFEST), files)

    # Unlike on a Pico, a .py here may be the only copy of someone's source.
    hiding = [path for path in changes.stale if path.removesuffix(".py") + ".mpy" in files]
    if in_the_way := changes.foreign + hiding:
        raise click.ClickException(
            f"{folder / in_the_way[0]} is in the way, and no build wrote it. Nothing was changed. "
            "Move it, or choose another folder."
        )

    # In this order, a build that stops halfway leaves nothing that the next takes for foreign.
    for path in sorted(changes.stale + changes.outdated, key=lambda path: path == MANIFEST):
        if path.endswith(".mpy") or not manifest.in_package(path):
            (folder / path).unlink()
            _remove_if_empty((folder / path).parent, folder)
    for path in sorted(changes.write, key=lambda path: path != MANIFEST):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])


def _files_at(place: Path) -> list[Path]:
    return [path for path in (place, *place.rglob("*")) if path.is_file()]


def _remove_if_empty(folder: Path, top: Path) -> None:
    while folder != top and not any(folder.iterdir()):
        folder.rmdir()
        folder = folder.parent
