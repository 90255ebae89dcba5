"""The files that those pages add to a site."""

import base64
import hashlib
import json
from importlib.resources import files

from moontower.games.just_dice.side import faces
from moontower.rules.parts import MOST_FACES, POSSIBLE_FACES
from moontower.store.settings import OPTIONS, PARTS
from moontower.words import LANGUAGES
from moontower_host import build
from moontower_host.portable import dice_sets
from moontower_host.portable.form import SETS
from moontower_host.settings_file import layout
from moontower_host.site.bundle import zipped

# A download, like the UF2s: only somebody who installs fetches it.
PICO_FILES = "moontower-files.zip"

_TITLES = {"haunted": "The board game\u2019s parts", "show": "Language, light and sound"}
_LONGEST_MENU = 10


def care_files() -> dict[str, bytes]:
    firmware = build.firmware_files()
    download = zipped(firmware)
    sources = (files("moontower_host.site.care") / "pages").iterdir()
    pages = {
        file.name: file.read_text(encoding="utf-8").encode()
        for file in sources
        if not file.name.startswith(".")
    }
    facts = {
        "build": firmware[build.BUILD_ID].decode().strip(),
        "download": PICO_FILES,
        "integrity": "sha256-" + base64.b64encode(hashlib.sha256(download).digest()).decode(),
        "form": _form(),
    }
    return pages | {
        "care.json": json.dumps(facts, separators=(",", ":")).encode(),
        PICO_FILES: download,
    }


def _form() -> list[dict[str, object]]:
    """A section for each table of tower.toml, and one for the sets."""
    sections: list[dict[str, object]] = []
    for table, keys in layout.TABLES.items():
        fields = [_field(name, keys[name]) for name in keys]
        sections.append({"title": _TITLES.get(table, table.capitalize()), "fields": fields})
    about = f"{layout.SET_TABLES['dice'][0]}. Put commas between faces."
    words = f"Colours: {', '.join(faces.COLOURS)}. Pictures: {', '.join(faces.PICTURES)}."
    limits = {"most": dice_sets.MOST_SETS, "throws": dice_sets.MOST_THROWS}
    sets = {"name": SETS, "kind": "sets", "label": words, **limits}
    sections[0]["about"] = "These are stand-ins until you copy or confirm them from your own box."
    sections.insert(1, {"title": "Sets of dice", "about": about, "fields": [sets]})
    return sections


def _field(name: str, meaning: str) -> dict[str, object]:
    """What settings-form.js needs to draw one key of tower.toml."""
    usual = layout.default(name)
    field = {"name": name, "label": meaning.replace("_", " "), "usual": usual}
    if name in POSSIBLE_FACES:
        faces = [[face, _face(name, face)] for face in POSSIBLE_FACES[name]]
        field |= {"kind": "faces", "choices": faces, "most": MOST_FACES}
    elif isinstance(usual, bool):
        field |= {"kind": "switch"}
    elif name in PARTS or len(OPTIONS[name].choices) > _LONGEST_MENU:
        field |= {"kind": "number"}
    else:
        called = dict(LANGUAGES) if name == "language" else {}
        choices = [[each, called.get(each, str(each))] for each in OPTIONS[name].choices]
        field |= {"kind": "choice", "choices": choices}
    return field | {"part": name in PARTS}


def _face(part: str, face: int) -> str:
    if part not in layout.FACE_WORDS:
        return str(face)
    words = {number: word.capitalize() for word, number in layout.FACE_WORDS[part].items()}
    return words.get(face, "1 candy" if face == 1 else f"{face} candies")
