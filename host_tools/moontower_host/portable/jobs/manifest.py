"""Which files are Moontower's, and what must change to bring a Pico or a folder up to date.

The `moontower` folder is ours alone. `main.py` and `assets` are names that other programs use
too, so each build lists what it put there, and the next one replaces only what is on that list.
"""

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

MAIN = "main.py"
PACKAGE = "moontower"
MANIFEST = "assets/moontower.sha256"
PLACES = (MAIN, PACKAGE, "assets")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).digest().hex()


def in_package(path: str) -> bool:
    return path.startswith(f"{PACKAGE}/")


def with_manifest(files: "Mapping[str, bytes]") -> dict[str, bytes]:
    """`files` and their manifest, which is in the format of `sha256sum`, sorted by path."""
    lines = [f"{digest(files[path])}  {path}\n" for path in sorted(files) if not in_package(path)]
    return dict(sorted((dict(files) | {MANIFEST: "".join(lines).encode()}).items()))


class Changes:
    def __init__(
        self, write: list[str], outdated: list[str], stale: list[str], foreign: list[str]
    ) -> None:
        self.write = write  # new or different
        self.outdated = outdated  # ours, and about to be written again
        self.stale = stale  # ours, and no longer part of the firmware
        self.foreign = foreign  # somebody else's, and in the way


def compare(
    present: "Mapping[str, str]", manifest: bytes | None, files: "Mapping[str, bytes]"
) -> Changes:
    """How to get to `files`, from the digests of what is in `PLACES` and the manifest there."""
    # Left as bytes, since a damaged manifest may not be text.
    lines = (manifest or b"").splitlines()
    listed = {path: listed for listed, _, path in (line.partition(b"  ") for line in lines)}

    def ours(path: str) -> bool:
        if path == MAIN:
            # A main.py that has been edited or replaced since is somebody's work.
            return listed.get(path.encode()) == present[path].encode()
        return in_package(path) or path == MANIFEST or path.encode() in listed

    write = [path for path in sorted(files) if present.get(path) != digest(files[path])]
    return Changes(
        write=write,
        outdated=[path for path in write if path in present and ours(path)],
        stale=sorted(path for path in present if path not in files and ours(path)),
        foreign=[path for path in write if path in present and not ours(path)],
    )
