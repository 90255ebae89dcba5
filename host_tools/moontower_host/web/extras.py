"""The page's files that are not in page/: the tower's pictures, translations and cards."""

import base64
import json
from pathlib import Path

from moontower_host import artpack, languages

_HERE = Path(__file__).parent
_CARDS_IN_WHEEL = _HERE.parent / "site" / "hardware" / "cards"
_FOLDERS = ("big/", "tile/", "mini/")


def pictures() -> dict[str, bytes]:
    """A module of each picture's width, and its pixels as a frame has them; and one of words."""
    art = {
        name: (grid.width, base64.b64encode(grid.pixels()).decode())
        for name, grid in artpack.read_art().items()
        if name.startswith(_FOLDERS)
    }
    return {
        "art.js": f"export default {json.dumps(art, separators=(',', ':'))};\n".encode(),
        "catalogues.js": languages.page_module(languages.catalogues()),
    }


def cards() -> dict[str, bytes]:
    folder = _CARDS_IN_WHEEL if _CARDS_IN_WHEEL.exists() else _HERE.parents[2] / "hardware/cards"
    return {f"cards/{path.name}": path.read_bytes() for path in sorted(folder.glob("*.pdf"))}
