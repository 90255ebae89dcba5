"""From TOML as people type it to tables. Whether a value suits its key is left to `reading`."""

import json
import re
from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError

from moontower_host.portable.quoting import quote
from moontower_host.portable.sim.typography import straighten
from moontower_host.settings_file import layout
from moontower_host.text_file import TextError

_TOKEN = re.compile(
    r"""
    \#.*                                                # a comment
    | ^[ \t]*+(?P<name>[^][=\#"'\s][^][=\#"\n]*+)(?==)     # a key
    | "{3}[^"]*+"{3} | "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'?  # a string
    | ^[ \t]*+\[[^]\n]*+                                # a table's name
    | (?P<bare>[^][{}=,\#"'\s][^][{}=,\#"'\n]*+) (?=(?P<key>[="'])?)
    """,
    re.MULTILINE | re.VERBOSE,
)
_KEY = re.compile(r"[\w-]+(?: *\. *[\w-]+)*|.*[:{].*", re.ASCII)  # or no name, but a slip


def parse_tables(text: str) -> dict[str, Any]:
    text = straighten(text)
    strict = _TOKEN.sub(_quote_if_bare, text)
    try:
        return tomlkit.parse(strict).unwrap()
    except ParseError as error:
        cause = quote(str(error).rpartition(" at line ")[0])
        # The parser reports the end of the file as a null character.
        cause = cause.replace(r"character: '\x00'", "end of the file")
        number = _line_at_fault(strict, error.line)
        line = text.split("\n")[number - 1].strip()
        if "already exists" not in cause:
            cause = _advice(line) or cause
        raise TextError(f"line {number} ({quote(line)}): {cause}") from error
    except TOMLKitError as error:
        raise TextError(quote(str(error))) from error
    except RecursionError as error:
        raise TextError("has brackets nested too deeply") from error


def _quote_if_bare(token: re.Match[str]) -> str:
    """A word that TOML would refuse, such as `yes` or `spin again`, becomes a string."""
    if name := token["name"]:  # such as Mum's dice, which TOML wants in quotes
        name = name.strip()
        return token[0] if _KEY.fullmatch(name) else json.dumps(name, ensure_ascii=False)
    if not token["bare"] or token["key"]:
        return token[0]
    word = token["bare"].strip()
    try:
        tomlkit.value(word)
    except TOMLKitError:
        return json.dumps(word, ensure_ascii=False)
    return word


def _line_at_fault(text: str, noticed: int) -> int:
    """A missing bracket is noticed only on a later line, so go back to the key that it follows."""
    *earlier, _ = text.split("\n")[:noticed]
    try:
        tomlkit.parse("\n".join(earlier))
    except TOMLKitError:
        keyed = (n for n, line in enumerate(earlier, 1) if "=" in line.partition("#")[0])
        return max(keyed, default=len(earlier))
    return len(earlier) + 1


def _advice(line: str) -> str:
    """All that the line's key may be. An example could be taken for the value that was meant."""
    key = re.split(r"\W", line.lower(), maxsplit=1)[0]
    if not any(key in keys for keys in layout.TABLES.values()):
        if "=" in line or line.startswith("["):
            return ""
        return "is neither a [table] nor key = value; delete it, or start it with #"
    return f"write {key} = and then {form_of(key)}"


def form_of(key: str) -> str:
    listed = isinstance(layout.default(key), list | tuple)
    return layout.choices(key) + (", inside [ ] with commas between" if listed else "")
