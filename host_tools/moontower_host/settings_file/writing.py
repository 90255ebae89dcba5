"""Settings as text: a commented file, or a report of what they mean."""

import json
import re
import textwrap

from moontower.store.settings import PARTS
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
#   moontower settings push tower.toml     puts it on the tower
#
# Any line may be left out, and then has its default. The dice, spinner and tracker of Haunted
# Halloween are stand-ins until you copy them from your own box: take the # off a line to set it.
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
            # Left as a comment, a stand-in goes on being marked as one on the tower.
            mark = "# " if key in PARTS and key not in values else ""
            lines += [f"{mark}{key} = {spell(key, values.get(key, default(key)))}", ""]
    for table, (meaning, examples) in SET_TABLES.items():
        lines.append(f"[{table}]")
        lines += textwrap.wrap(f"{meaning}.", 96, initial_indent="# ", subsequent_indent="# ")
        lines += [f"# {example}" for example in examples]
        lines += [*_set_lines(values, table).values(), ""]
    return "\n".join(lines)


def _set_lines(values: Values, table: str) -> dict[str, str]:
    """The line of each set in this table, by its name."""
    lines = {}
    for kind, name, value in map(dice_sets.as_typed, values.get(SETS, dice_sets.STARTERS)):
        if kind == table:
            key = name if re.fullmatch(r"[\w-]+", name) else json.dumps(name)
            lines[name] = f"{key} = {json.dumps(value)}"
    return lines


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
        lines += [f"  {line}" for line in _set_lines(values, table).values()]
    return "\n".join(lines)


def report(before: Values, after: Values) -> str:
    """What putting `after` on a tower changed, and how to get back any dice that it replaced."""
    lines = [
        f"{key}: {describe(key, before)} -> {describe(key, after)}"
        for keys in TABLES.values()
        for key in keys
        if describe(key, before) != describe(key, after)
    ]
    lost_sets = []
    for table in SET_TABLES:
        old, new = _set_lines(before, table), _set_lines(after, table)
        lines += [f"[{table}] {line}" for line in new.values() if line not in old.values()]
        lines += [f"[{table}] {name} is gone" for name in old if name not in new]
        usual = _set_lines({}, table).values()
        if gone := [line for name, line in old.items() if name not in new and line not in usual]:
            lost_sets += [f"  [{table}]", *(f"  {line}" for line in gone)]
    if not lines:
        return "The tower already has these."
    lines.append("Saved.")
    if lost := [key for key in PARTS if key in before and key not in after]:
        lines += [
            "",
            "The tower had parts from your own box that the file leaves out, so they are stand-ins",
            "again. To get them back, add this under [haunted] and repeat the command:",
            *(f"  {key} = {spell(key, before[key])}" for key in lost),
        ]
    if lost_sets:
        lines += ["", "The tower had sets that the file leaves out. These lines bring them back:"]
        lines += lost_sets
    return "\n".join(lines)
