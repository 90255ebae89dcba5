"""Gathers the files of a site."""

import base64
import hashlib
import html
import io
import json
from importlib.resources import files
from string import Template

from PIL import Image

from moontower_host import artpack
from moontower_host.site import downloads, guide
from moontower_host.site.bundle import firmware_zip
from moontower_host.site.care.files import PICO_FILES, care_files
from moontower_host.site.npm import FFLATE, MICROPYTHON
from moontower_host.web import extras

_PAGE = files("moontower_host.web") / "page"
_HERE = files("moontower_host.site")
_WORKER_BLANK = b"const { VERSION, FILES } = {};"
# fflate's minified build is a third of the size of its own module, but is written for CommonJS.
_FFLATE_AS_MODULE = b"""const module = {}, exports = {};
%b;
export const { strFromU8, strToU8, unzipSync, zipSync } = module.exports;
"""
_EVERY_HEAD = """  <meta name="version" content="{version}">
  <script type="module" src="{root}hand-over.js"></script>
</head>"""
# All other files are kept offline, and count towards the site's size.
DOWNLOADS = (".uf2", ".pdf", PICO_FILES)

_ICON_SPRITE = "big/jack"
_ICON_CELLS = 48  # the sprite's 32, and the margin that a round mask cuts into
_ICON_SIZES = (192, 512)
_NIGHT, _PUMPKIN = (23, 16, 51), (251, 138, 30)


def site_files(source: str | None = None, one_file: bool = False) -> dict[str, bytes]:
    """Every file by its path in the site. `source` is where the project's files are on the web."""
    # First, so that a missing npm is said at once. As .js, which every web host knows for a script.
    app = {
        "micropython.js": MICROPYTHON.read("micropython.mjs"),
        "micropython.wasm": MICROPYTHON.read("micropython.wasm"),
        "fflate.js": _FFLATE_AS_MODULE % FFLATE.read("umd/index.js"),
        "licences.txt": _licences(),
        **extras.pictures(),
    }
    for folder in (_PAGE, _HERE / "app"):
        sources = (file for file in folder.iterdir() if not file.name.startswith("."))
        app |= {file.name: file.read_text(encoding="utf-8").encode() for file in sources}
    app["firmware.zip"] = firmware_zip()
    app |= {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}
    app["index.html"] = _with_parts(app["index.html"].decode()).encode()
    app |= downloads.download_files(one_file)
    app |= guide.guide_files(source)
    app |= care_files()
    return _as_one_version(app)


def _as_one_version(site: dict[str, bytes]) -> dict[str, bytes]:
    """Names the version in every page, and tells the worker what to keep offline."""
    kept = {name: data for name, data in sorted(site.items()) if not name.endswith(DOWNLOADS)}
    version = hashlib.sha256(repr(kept).encode()).hexdigest()[:16]
    worker = kept.pop("worker.js")
    hashes = {}
    for name, data in kept.items():
        if name.endswith(".html"):
            head = _EVERY_HEAD.format(version=version, root="../" * name.count("/"))
            kept[name], hashes[name] = data.replace(b"</head>", head.encode(), 1), ""
        else:
            hashes[name] = "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
    listed = json.dumps({"VERSION": version, "FILES": hashes}, indent=2)
    filled = _WORKER_BLANK.replace(b"{};", f"{listed};".encode())
    return site | kept | {"worker.js": worker.replace(_WORKER_BLANK, filled)}


def _with_parts(page: str) -> str:
    licences = html.escape(_licences().decode())
    for name in ("head", "more"):
        part = Template((_HERE / "parts" / f"{name}.html").read_text(encoding="utf-8"))
        filled = part.safe_substitute(
            guide=guide.FIRST_PAGE, downloads=downloads.PAGE, licences=licences
        )
        page = page.replace(f"<!-- site: {name} -->", filled.strip())
    return page


def _icon(size: int) -> bytes:
    sprite = artpack.read_art()[_ICON_SPRITE]
    icon = Image.new("RGB", (_ICON_CELLS, _ICON_CELLS), _NIGHT)
    left, top = (_ICON_CELLS - sprite.width) // 2, (_ICON_CELLS - sprite.height) // 2
    for y, line in enumerate(sprite.lines):
        for x, cell in enumerate(line):
            if cell == "#":
                icon.putpixel((left + x, top + y), _PUMPKIN)
    png = io.BytesIO()
    icon.resize((size, size), Image.Resampling.NEAREST).save(png, "PNG", optimize=True)
    return png.getvalue()


def _licences() -> bytes:
    """All three are under the MIT licence, whose terms only fflate's package spells out."""
    return (
        "Moontower is under the MIT licence. So are the two packages that this site carries.\n\n"
        f"micropython.js and micropython.wasm are {MICROPYTHON},\n"
        "copyright Damien P. George and MicroPython's contributors, on the terms below.\n\n"
        f"fflate.js is {FFLATE}:\n\n"
    ).encode() + FFLATE.read("LICENSE")
