"""Scripts: a text file of presses, waits, rigged throws, checks and screenshots.

docs/simulator.md describes the language.
"""

import json

from moontower.rules.parts import MOST_FACES
from moontower.store import Store
from moontower.store.settings import Settings
from moontower.store.side.sets import MOST_DICE
from moontower_host.portable import dice_sets
from moontower_host.portable.quoting import quote
from moontower_host.portable.sim.hardware import BUTTONS, Hardware
from moontower_host.portable.sim.tower import Tower, TowerError, plain
from moontower_host.portable.sim.typography import drawable, straighten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

MOST_KB = 1024
_LONGEST_LINE = 10_000
_MOST_AT_THE_TOP = 1000  # lines, each of which is slow to read
_LONGEST_MS = 24 * 60 * 60 * 1000
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789-_."
_BEFORE_POWER = ("seed", "set")


class ScriptError(Exception):
    """Its message begins with the file and the line."""


class Line:
    """One command, with its arguments already checked."""

    def __init__(self, place: str, source: str) -> None:
        self.place = place
        self.source = source
        word = source.split()[0]
        self.command = word.lower()
        if len(source) > _LONGEST_LINE:
            raise ScriptError(f"{place}: is over {_LONGEST_LINE} characters, which is the limit")
        try:
            if self.command not in _READERS:
                raise ValueError("no such command; there are " + ", ".join(sorted(_READERS)))
            self.arguments = _READERS[self.command](source[len(word) :].strip())
        except ValueError as error:
            raise self.error(str(error))

    def error(self, cause: str) -> ScriptError:
        return ScriptError(f"{self.place}: {quote(self.command)}: {cause}")


def _read_json(name: str, text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        kinds = 'a number, true, false, "text" or a [list]'
        raise ValueError(f"{quote(name)} needs a value in JSON: {kinds}")


class Script:
    """Reads the whole script first, so that a typo on its last line costs no time.

    `read_setting` turns the name and text of a `set` into a value. The default takes JSON alone,
    because the reader of `tower.toml` needs libraries that MicroPython lacks.
    """

    def __init__(
        self, name: str, text: str, read_setting: "Callable[[str, str], object]" = _read_json
    ) -> None:
        if len(text) > MOST_KB * 1024:
            raise ScriptError(f"{name}: is over {MOST_KB} KB, which is the limit")
        self._read_setting = read_setting
        self._setup: list[Line] = []
        self._play: list[Line] = []
        for number, raw in enumerate(straighten(text).split("\n"), 1):
            source = (" " + raw.replace("\t", " ")).split(" #")[0].strip()
            if not source:
                continue
            line = Line(f"{name}:{number}", source)
            if line.command not in _BEFORE_POWER:
                self._play.append(line)
            elif self._play:
                raise line.error("must come before the tower is switched on, at the top")
            elif len(self._setup) == _MOST_AT_THE_TOP:
                raise line.error(f"a script may have up to {_MOST_AT_THE_TOP} lines of these")
            else:
                self._setup.append(line)

    def switch_on(self, files: "dict[str, bytes]") -> Tower:
        """A tower on this flash, with the script's seed and settings."""
        seed = 0
        values, lines = {}, {}
        typed: list[tuple[str, str, object]] = []
        for line in self._setup:
            if line.command == "seed":
                seed = line.arguments[0]
                continue
            name, text = line.arguments
            table, _, called = name.partition(".")
            try:
                if table in dice_sets.TABLES:
                    typed.append((table, called, self._read_setting(table, text)))
                    sets = dice_sets.read_all(typed)
                else:
                    values[name], lines[name] = self._read_setting(name, text), line
            except ValueError as error:
                raise line.error(str(error))
        if values:
            try:
                # All at once, because one may be allowed only together with another.
                Settings(Store(Hardware(files).flash)).update(values)
            except ValueError as error:
                blamed = [lines[name] for name in lines if name in str(error).split()]
                raise (blamed or list(lines.values()))[0].error(str(error))
        if typed:
            dice_sets.save(Store(Hardware(files).flash), sets)
        return Tower(files, seed)

    def play(self, tower: Tower) -> "Iterator[Line]":
        """Carry out each line, and then yield it. Taking a screenshot is up to the caller."""
        for line in self._play:
            try:
                _perform(tower, line.command, line.arguments)
            except TowerError as error:
                raise line.error(str(error))
            yield line


def _perform(tower: Tower, command: str, arguments: "list[Any]") -> None:
    if command in ("press", "down", "up"):
        for button in arguments:
            getattr(tower, command)(button)
    elif command in ("expect", "expect-not"):
        if (plain(arguments[0]) in plain(tower.text)) != (command == "expect"):
            verdict = "is not" if command == "expect" else "is"
            raise TowerError(
                f'"{quote(arguments[0])}" {verdict} on the screen, which says:\n{tower.text}'
            )
    elif command != "screenshot":
        getattr(tower, command.replace("-", "_"))(*arguments)


def _number(word: str, lowest: int, highest: int) -> int:
    if not 0 < len(word) < 20 or word.strip("0123456789") or not lowest <= int(word) <= highest:
        raise ValueError(f'needs a whole number from {lowest} to {highest}, not "{quote(word)}"')
    return int(word)


def _buttons(text: str) -> "list[Any]":
    names = text.lower().split()
    for name in names or [""]:
        if name not in BUTTONS:
            raise ValueError(f'needs a button ({", ".join(BUTTONS)}), not "{quote(name)}"')
    return names


def _hold(text: str) -> "list[Any]":
    button, _, ms = text.partition(" ")
    return _buttons(button) + ([_number(ms.strip(), 1, _LONGEST_MS)] if ms else [])


def _words(text: str) -> "list[Any]":
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    if not text.strip():
        raise ValueError("needs some text")
    return [text]


def _unwanted_words(text: str) -> "list[Any]":
    """Text that no screen could show would pass every time, so it is a mistake."""
    [words] = _words(text)
    for letter in words:
        if letter == '"':
            raise ValueError("takes one text, with a quote at both ends or neither; # ends it")
        if not drawable(letter):
            raise ValueError(f"could never fail, because the screen has no '{quote(letter)}'")
    return [words]


def _nothing(text: str) -> "list[Any]":
    if text:
        raise ValueError(f'takes nothing after it, not "{quote(text)}"')
    return []


def _picture_name(text: str) -> "list[Any]":
    if not text or text[0] == "." or text.lower().strip(_NAME_CHARACTERS):
        raise ValueError(
            f'needs a name of letters, digits, - and _, with no folder, not "{quote(text)}"'
        )
    return [text if text.lower().endswith(".png") else text + ".png"]


def _setting(text: str) -> "list[Any]":
    name, value = _name_and_value(text)
    if not (name and value):
        raise ValueError("needs a name, then a value")
    table, dot, name = name.partition(".")
    lists, commas = value.count("[") + value.count("{"), value.count(",")
    if table.lower() in dice_sets.TABLES:
        if lists > 2 + MOST_DICE or commas > (1 + MOST_DICE) * (1 + dice_sets.MOST_FACES):
            faces = dice_sets.MOST_FACES
            raise ValueError(f"a set may have up to {MOST_DICE} dice, of up to {faces} faces")
    elif lists > 1:
        raise ValueError("a value may have one list, and none inside it")
    elif commas > MOST_FACES:
        raise ValueError(f"a list may have up to {MOST_FACES} faces")
    return [table.lower() + dot + name, value]


def _name_and_value(text: str) -> "tuple[str, str]":
    """A name ends at a space, unless it is in quotes or `=` follows it."""
    start = text.find(".") + 1 if text[:1] not in "\"'" else 0
    mark = text[start : start + 1]
    if mark and mark in "\"'" and " " not in text[:start] and mark in text[start + 1 :]:
        name, _, value = text[start + 1 :].partition(mark)
        return text[:start] + name, value.strip().lstrip("=").strip()
    name, equals, value = text.partition("=")
    if not equals or "{" in name or "[" in name or '"' in name:
        name, _, value = text.partition(" ")
    return name.strip(), value.strip()


_READERS: "dict[str, Callable[[str], list[Any]]]" = {
    "seed": lambda text: [_number(text, 0, 999_999_999)],
    "set": _setting,
    "press": _buttons,
    "down": _buttons,
    "up": _buttons,
    "hold": _hold,
    "choose": _words,
    "wait": lambda text: [_number(text, 0, _LONGEST_MS)],
    "motion": lambda text: [_number(text, 1, _LONGEST_MS)] if text else [],
    "settle": _nothing,
    "rig": lambda text: [_number(word, 1, 256) for word in text.split() or [""]],
    "power-cycle": _nothing,
    "expect": _words,
    "expect-not": _unwanted_words,
    "screenshot": _picture_name,
}
