"""The zip of bytecode and assets that MicroPython in the browser gets as its file system.

The modules are loose: a Pico's packed file saves memory that a phone has.
"""

import io
import zipfile
from pathlib import Path

import moontower_host
from moontower_host import build
from moontower_host.assets import assets
from moontower_host.packing.compiler import compile_source

_HOST = Path(moontower_host.__file__).parent
_NATIVE = "moontower/board/native.py"


def firmware_zip() -> bytes:
    """The same source always gives the same bytes."""
    files = assets()
    for name, source in _sources().items():
        files[name.removesuffix(".py") + ".mpy"] = compile_source(source, name)
    return zipped(files)


def zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as bundle:
        for path in sorted(files):
            bundle.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _sources() -> dict[str, str]:
    firmware = {"__init__.py": "", **build.sources()}
    sources = {f"moontower/{name}": source for name, source in firmware.items()}
    # WebAssembly has no viper emitter, and those functions mean the same in plain Python.
    plain = sources[_NATIVE].replace("@micropython.viper", "")
    sources[_NATIVE] = plain + (_HOST / "site" / "scans.py").read_text(encoding="utf-8")
    for path in (_HOST / "__init__.py", *_HOST.glob("portable/**/[!.]*.py")):
        sources[path.relative_to(_HOST.parent).as_posix()] = path.read_text(encoding="utf-8")
    return sources
