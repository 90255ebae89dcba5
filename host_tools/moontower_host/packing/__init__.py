"""Turns the firmware's source into the one file of modules that the Pico imports from."""

import posixpath
import struct
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import PurePosixPath
from zlib import crc32

from moontower_host.packing import bundles, constants, imports, strings, texts
from moontower_host.packing.compiler import compile_source

_MOUNT_POINT = "/~"


def code_file(sources: Mapping[str, str], together: Sequence[str] = bundles.TOGETHER) -> bytes:
    """code.bin, as firmware/code_file.py reads it. `sources` is by path below the package."""
    simpler = {path: texts.simplify(text) for path, text in sources.items()}
    folded = strings.unname(constants.fold(simpler), _is_seldom_loaded)
    packages = sorted({str(up) for path in sources for up in PurePosixPath(path).parents} - {"."})
    places = {"": ""}
    for number, package in enumerate(packages):
        parent, name = posixpath.split(package)
        text = folded.setdefault(package + "/__init__.py", "")
        places[package] = f"{places[parent]}/{name}"
        # MicroPython keeps each imported file's path for ever, so a number stands for a package.
        # Saying so must move no line, and there is room only before a docstring.
        if text.startswith('"""'):
            places[package] = f"/{number}"
            folded[package + "/__init__.py"] = f'__path__ = "{_MOUNT_POINT}/{number}"; {text}'
    modules = bundles.join(folded, together)
    everything = {constants.module_name(path): text for path, text in sources.items()}

    def asked_for(path: str) -> str:
        folder, name = posixpath.split(path)
        if name == "__init__.py":
            return asked_for(folder) + "/__init__.mpy"
        return f"{places[folder]}/{name.replace('.py', '.mpy')}"

    with ThreadPoolExecutor() as pool:
        jobs = {
            (title, text): pool.submit(compile_source, imports.shorten(text, everything), title)
            for title, text in set(modules.values())
        }
    files = {asked_for(path): jobs[modules[path]].result() for path in sorted(modules)}
    folders = " ".join(map(asked_for, packages))
    return _joined(folders.encode(), files)


def _is_seldom_loaded(path: str) -> bool:
    """Whether it is no part of any game's main line, which is loaded when the heap is fullest."""
    return "/side/" in path or path.startswith("modes/")


def _joined(folders: bytes, files: Mapping[str, bytes]) -> bytes:
    keys = [crc32(path.encode()) >> 2 for path in files]  # which a Pico holds in one word each
    if len(set(keys)) < len(keys):
        raise ValueError("two modules' paths clash in the index; rename one")
    modules = list(dict.fromkeys(files.values()))
    starts = accumulate(map(len, modules), initial=4 + len(folders) + 8 * len(keys))
    offsets = dict(zip(modules, starts, strict=False))
    index = struct.pack(f"<{2 * len(keys)}I", *keys, *map(offsets.get, files.values()))
    return struct.pack("<HH", len(folders), len(keys)) + folders + index + b"".join(modules)
