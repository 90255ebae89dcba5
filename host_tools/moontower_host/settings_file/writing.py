"""Settings as text: a commented file, or a report of what they mean."""

import json
import re
import textwrap

from moontower.store.settings import OPTIONS, PARTS
from moontower_host.portable import dice_sets
from moontower_host.settings_file.layout import (
    SET_TABLES,
    SETS,
    TABLES,
    Values,
    choices,
    default,
    spell,
)

_HEADING = """\
# Moontower settings. Save a copy as tower.toml, change what you like, then:
#
#   moontower settings check tower.toml    says what the file means
#   moontower settings push tower.toml     changes what it names, and keeps the rest
#
# A line that starts with # changes nothing: take the # off to use it. The dice, spinner and
# tracker of Haunted Halloween are stand-ins until you copy them from your own box.
"""


def render(values: Values) -> str:
    """A whole `tower.toml` that loads as `values`, with the defaults filled in."""
    lines = [_HEADING]
    for table, keys in TABLES.items():
        lines.append(f"[{table}]")
        for key, meaning in keys.items():
            comment = f"{meaning}."
            if not isinstance(default(key), bool):
                comment += f" Use {choices(key)}."
            lines += textwrap.wrap(comment, 96, initial_indent="# ", subsequent_indent="# ")
            # As a comment, a stand-in goes on being marked as one, and a board keeps its own parts.
            mark = "# " * (key not in values and (key in PARTS or table == "hardware"))
            lines += [f"{mark}{key} = {spell(key, values.get(key, default(key)))}", ""]
    for table, (meaning, examples) in SET_TABLES.items():
        lines.append(f"[{table}]")
        lines += textwrap.wrap(f"{meaning}.", 96, initial_indent="# ", subsequent_indent="# ")
        lines += [f"# {example}" for example in examples]
        lines += [*_set_lines(values, table), ""]
    return "\n".join(lines)


def _set_lines(values: Values, table: str) -> list[str]:
    typed = dice_sets.as_written(values.get(SETS, []))
    return [_set_line(name, value) for kind, name, value in typed if kind == table]


def _set_line(name: str, value: object) -> str:
    plain = re.fullmatch(r"[\w-]+", name, re.ASCII) and name.lower() not in (*PARTS, *OPTIONS)
    return f"{name if plain else _toml(name)} = {_toml(value)}"


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list) and "+" in value:  # as it is, ["d6", "+"] would be read as dice
        value = [value]
    return json.dumps(value, ensure_ascii=False)


def describe(key: str, values: Values) -> str:
    """The key's value, and whether the owner chose it."""
    value = spell(key, values.get(key, default(key)))
    if key in PARTS:
        return value if key in values else f"{value} (stand-in)"
    return f"{value} (default)" if values.get(key, default(key)) == default(key) else value


def explain(values: Values) -> str:
    lines = []
    for table, keys in TABLES.items():
        lines.append(f"[{table}]")
        for key, meaning in keys.items():
            lines += [f"  {key} = {describe(key, values)}", f"      {meaning}"]
    for table in SET_TABLES:
        lines.append(f"[{table}]")
        lines += [f"  {line}" for line in _set_lines(values, table)]
    named = [key for key in values if key != SETS] + [each[0] for each in values.get(SETS, [])]
    lines += ["", f"The file names {', '.join(named) or 'nothing'}."]
    lines.append("A push keeps all else as the tower has it, unless you add --replace.")
    return "\n".join(lines)


def lost(before: Values, after: Values) -> list[str]:
    """The lines of a file that brings back each part and set of `before` that `after` lacks."""
    parts = [key for key in PARTS if key in before and before[key] != after.get(key)]
    gone = {SETS: [each for each in before.get(SETS, []) if each not in after.get(SETS, [])]}
    tables = {"haunted": [f"{key} = {spell(key, before[key])}" for key in parts]}
    tables |= {table: _set_lines(gone, table) for table in SET_TABLES}
    return [line for table, lines in tables.items() if lines for line in (f"[{table}]", *lines)]


def report(before: Values, after: Values) -> str:
    """What putting `after` on a tower changed, and how to get back any dice that it replaced."""
    if before == after:
        return "The tower already has these."
    lines = [
        f"{key}: {describe(key, before)} -> {describe(key, after)}"
        for keys in TABLES.values()
        for key in keys
        if describe(key, before) != describe(key, after)
    ]
    old, new = before.get(SETS, []), after.get(SETS, [])
    for table, name, value in [dice_sets.as_typed(each) for each in new if each not in old]:
        lines.append(f"[{table}] {_set_line(name, value)}")
    lines += [f"{each[0]} is gone" for each in old if each[0] not in [it[0] for it in new]]
    if [each for each in old if each in new] != [each for each in new if each in old]:
        lines.append("The sets are in a new order.")
    lines.append("Saved.")
    if gone := lost(before, after):
        lines += ["", "Some parts or sets were replaced or removed. These lines bring them back:"]
    return "\n".join(lines + [f"  {line}" for line in gone])
