"""Reads a text file as any editor saves it, and quotes its words safely in a message."""

import codecs
import math
import os
from pathlib import Path

import charset_normalizer

from moontower_host.portable.quoting import printable

_RANKS = {"utf_8": 0, "cp1252": 1, "utf_16": 2, "utf_16_le": 2, "utf_16_be": 2}


class TextError(Exception):
    """Why a file cannot be used. The file's name is added by whoever reports it."""


def read_text(path: Path, most_kb: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_kb * 1024 + 1)
    except OSError as error:
        raise TextError(f"cannot be read: {error.strerror}{misnamed(path)}") from error
    if data.startswith(b"{\\rtf"):
        raise TextError(
            "is rich text (RTF), not plain text; in TextEdit, choose Format > Make Plain Text "
            "and save it again"
        )
    if len(data) > most_kb * 1024:
        raise TextError(f"is over {most_kb} KB, which is the limit")
    # PowerShell adds Windows-1252 lines to a file that has the UTF-8 mark, so the mark proves
    # nothing. With a threshold, a few symbols in a short file's comment would pass for binary.
    readings = charset_normalizer.from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        cp_isolation=list(_RANKS),
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # The library's own best is a guess at the language, and reads "# # #" as Chinese. Text has no
    # null characters, and of the readings without any, the lowest rank wins.
    text = min(readings, key=lambda each: ("\0" in str(each), _RANKS[each.encoding]), default=None)
    if text is None or "\0" in str(text) or data.startswith(b"PK\3\4"):
        raise TextError("is not plain text; save it as UTF-8 text")
    return str(text)


def misnamed(path: Path) -> str:
    """If `path` is missing because an editor gave it an ending of its own, a clause to say so."""
    for name in (path.name, path.stem):
        for ending in (".txt", ".rtf"):
            if not os.path.exists(path) and os.path.isfile(path.parent / (name + ending)):
                return (
                    f"; there is a {printable(name + ending)}, whose {ending} an editor may have "
                    "added and the folder may hide; rename it, or give its whole name"
                )
    return ""
