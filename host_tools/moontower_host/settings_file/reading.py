"""Checks a settings file, key by key, and turns it into the firmware's values."""

import difflib
import json
import re
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

import click

from moontower.rules import RuleError
from moontower.rules.parts import MOST_CANDIES, MOST_PIPS, MOST_SPACES, POSSIBLE_FACES, Parts
from moontower.store.settings import OPTIONS, PARTS, allowed
from moontower_host.portable import dice_sets
from moontower_host.portable.quoting import printable, quote
from moontower_host.portable.sim.typography import straighten
from moontower_host.settings_file import layout
from moontower_host.settings_file.layout import FACE_WORDS, SET_TABLES, SETS, TABLES, Values
from moontower_host.settings_file.text import form_of, parse_tables
from moontower_host.text_file import TextError, read_text

_MOST_KB = 64
_TABLE_OF = {key: table for table, keys in TABLES.items() for key in keys}
_ANY_TRACKER = {"tracker_spaces": MOST_SPACES, "cloudless_space": 2}
_CANDIES = re.compile(r"([1-9]) cand(?:y|ies)")
_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")
_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def load(path: str | PathLike[str], alone: bool = True) -> Values:
    """What the file sets. Anything wrong with it raises a one-line ClickException.

    Unless it must work `alone`, a tower's own tracker may supply the number that it leaves out.
    """
    try:
        text = read_text(Path(path), _MOST_KB)
        tables = parse_tables(text)
        values = _take_sets(tables, straighten(text))
        for key, value in _entries(tables):
            if key in values:
                raise TextError(f"{key} is set twice")
            values[key] = _convert(key, value)
        check_parts(values if alone else _ANY_TRACKER | values)
    except TextError as error:
        raise click.ClickException(f"{printable(str(path))}: {error}") from error
    return values


def read_setting(name: str, text: str) -> object:
    """The value of a script's `set`, which is spelled as in the file, or else a ValueError.

    A script may also give `null` for the default, and a face by the firmware's number for it.
    """
    try:
        if name in SET_TABLES:
            if re.match(r'\{\s*"\w+"\s*:', text):  # as scripts that also run on MicroPython have it
                return json.loads(text)
            return parse_tables(f"{name} = {text}", name)[name] if text[0] in "[{\"'" else text
        if name not in _TABLE_OF:
            raise _misplaced(name, _TABLE_OF)
        if text == "null":
            return None
        try:
            value = parse_tables(f"{name} = {text}")[name]
        except TextError:
            value = text
        if name in POSSIBLE_FACES and isinstance(value, list):
            return [face if type(face) is int else _face(name, face) for face in value]
        return _convert(name, value)
    except TextError as error:
        raise ValueError(str(error).partition("): ")[2] or str(error)) from error


def _take_sets(tables: dict[str, object], text: str) -> Values:
    """Remove the tables of sets."""
    taken = [
        (name.lower(), tables.pop(name)) for name in list(tables) if name.lower() in SET_TABLES
    ]
    typed = []
    for table, entries in taken:
        if not isinstance(entries, dict):
            raise TextError(f"{table} must be a table: a line that says [{table}]")
        for name, value in entries.items():
            # A line added at the end of the file lands under whichever table is last.
            if _is_setting(name, value, text):
                hint = f'; to name a set, write "{name}"' * (name.lower() in POSSIBLE_FACES)
                raise TextError(f"{_misplaced(name, _TABLE_OF)}{hint}")
            if name != layout.RETIRED or not isinstance(value, bool):
                typed.append((table, name, value))
    try:
        return {SETS: dice_sets.read_all(typed)} if taken else {}
    except ValueError as error:
        raise TextError(str(error)) from error


def _is_setting(name: str, value: object, text: str) -> bool:
    """Whether a line among the sets is a setting. A set may be called Flip, or Spinner."""
    key = name.lower()
    if key not in _TABLE_OF or re.search(rf"(?m)^[ \t]*+[\"']{name}[\"'][ \t]*+=", text):
        return False
    if key in POSSIBLE_FACES and name != key and "_" not in name:
        return False
    try:
        _convert(key, value)
    except TextError:
        return False
    return True


def _entries(tables: dict[str, object]) -> Iterator[tuple[str, object]]:
    for written_table, entries in tables.items():
        table = written_table.lower()
        if table not in TABLES:
            if isinstance(entries, dict) and table not in _TABLE_OF:
                hint = _hint(table, [*TABLES, *SET_TABLES])
                raise TextError(f"[{quote(written_table)}] is not a table{hint}")
            raise _misplaced(written_table, _TABLE_OF)
        if not isinstance(entries, dict):
            raise TextError(f"{table} must be a table: a line that says [{table}]")
        for key, value in entries.items():
            if key.lower() == layout.RETIRED:
                continue
            if key.lower() not in TABLES[table]:
                raise _misplaced(key, TABLES[table])
            yield key.lower(), value


def _misplaced(written: str, keys_here: Iterable[str]) -> TextError:
    key = written.lower()
    if key in _TABLE_OF:
        return TextError(f"{key} belongs under [{_TABLE_OF[key]}]")
    near = difflib.get_close_matches(key, _TABLE_OF, 1)
    return TextError(f"{quote(written)} is not a setting{_hint(key, near or keys_here)}")


def _hint(word: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(word, known, 1)
    return f"; did you mean {near[0]}?" if near else f"; there are {', '.join(known)}"


def _convert(key: str, value: object) -> object:
    value = _unquote_number(value)
    if key in POSSIBLE_FACES:
        if isinstance(value, list):
            return [_face(key, face) for face in value]
    elif key in PARTS:
        if type(value) is int and value.bit_length() < 64:  # Parts checks the range
            return value
    elif allowed(key, value):
        return value
    elif isinstance(value, str):
        word = value.strip().lower()
        if allowed(key, _SWITCH_WORDS.get(word)):
            return _SWITCH_WORDS[word]
        for choice in OPTIONS[key].choices:
            if isinstance(choice, str) and choice.lower() == word:
                return choice
    raise TextError(f"{key} must be {form_of(key)}, not {_shown(value)}")


def _unquote_number(value: object) -> object:
    return int(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value


def _face(key: str, face: object) -> int:
    face = _unquote_number(face)
    if type(face) is int and 1 <= face <= (MOST_CANDIES if key in FACE_WORDS else MOST_PIPS):
        return face
    if isinstance(face, str) and key in FACE_WORDS:
        words = " ".join(re.sub(r"[-_!]", " ", face.lower()).split())
        if words in FACE_WORDS[key]:
            return FACE_WORDS[key][words]
        if candies := _CANDIES.fullmatch(words):
            return int(candies[1])
    raise TextError(
        f"{key} cannot have the face {_shown(face)}; a face is {layout.face_choices(key)}, "
        "and commas go between faces"
    )


def check_parts(values: Values) -> None:
    try:
        Parts(**{key: values[key] for key in PARTS if key in values})
    except RuleError as error:
        cause = str(error)
        if cause.startswith("cloudless_space"):
            spaces = values.get("tracker_spaces", layout.default("tracker_spaces"))
            cause += f", when tracker_spaces is {spaces}"
            cause = cause.replace("a whole number from 2 to 2", "2")
            for key in _ANY_TRACKER:
                if key not in values:
                    cause += f"; add a {key} line"
        raise TextError(cause) from error


def _shown(value: object) -> str:
    try:
        return quote(json.dumps(value, ensure_ascii=False, default=str))
    except ValueError:  # Python will not print a number of thousands of digits
        return "a number that long"
