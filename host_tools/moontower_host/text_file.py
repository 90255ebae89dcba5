"""Reads a text file as any editor saves it, and quotes its words safely in a message."""

import codecs
import os
from pathlib import Path

from bs4 import UnicodeDammit

from moontower_host.portable.quoting import printable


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
    # The library takes an empty file for an unreadable one, and a lone UTF-16 mark for letters.
    if data in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return ""
    read = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = read.unicode_markup
    if (
        not text
        or "\0" in text
        or read.contains_replacement_characters
        or data.startswith(b"PK\3\4")
    ):
        raise TextError("is not plain text; save it as UTF-8 text")
    return text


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
