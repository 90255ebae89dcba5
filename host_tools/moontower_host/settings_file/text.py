"""From TOML as people type it to tables. Whether a value suits its key is left to `reading`."""

import json
import re
import tomllib
from typing import Any

from moontower_host.portable import dice_sets
from moontower_host.portable.quoting import quote
from moontower_host.portable.sim.typography import straighten
from moontower_host.settings_file import layout
from moontower_host.text_file import TextError

_STRING = r""" "{3}[^"]*+"{3} | "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'? """
_TOKEN = re.compile(
    rf"""
    \#.*                                                     # a comment
    | ^[ \t]*+(?P<name>[^][=\#"'\s][^][=\#"\n]*+)(?==)          # a key
    | =[ \t]*+(?P<rest>[^][{{}}=\#"'\s][^][{{}}=\#"\n]*+)(?=\#|$)  # all of a value, unquoted
    | {_STRING}
    | ^[ \t]*+\[(?P<table>[\w\ .-]*+)\](?=[ \t]*+(?:\#|$))
    | (?P<bare>[^][{{}}=,\#"'\s][^][{{}}=,\#"\n]*+) (?=(?P<key>[="])?)
    """,
    re.MULTILINE | re.VERBOSE,
)
_TABLE_NAMES = "|".join([*layout.TABLES, *layout.SET_TABLES])
# What TOML reads as it was meant, or what is no name but a slip. Dr. Who is neither.
_KEY = re.compile(
    rf"(?:(?:{_TABLE_NAMES}) *\. *)?[\w-]+(?:\.(?:dice|throws|total))?|.*[:{{].*",
    re.ASCII | re.IGNORECASE,
)
_NOT_CODE = re.compile(rf"\#.* | {_STRING}", re.VERBOSE)
_DEEP_KEY = re.compile(r"(?:\.[\w \t-]*+){9}")  # the parser's time grows with its square
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


def parse_tables(text: str, table: str = "") -> dict[str, Any]:
    """`table` is the one that the text's first lines are in."""
    text = straighten(text)
    strict = _with_quotes(text, table)
    if _DEEP_KEY.search(_NOT_CODE.sub("", strict)):
        raise TextError("has a name with too many dots in it")
    _check_commas(text)
    try:
        return tomllib.loads(strict)
    except tomllib.TOMLDecodeError as error:
        lines = text.split("\n")
        found = _PLACE.fullmatch(str(error))
        assert found
        number = _line_at_fault(strict, int(found[2] or len(lines) + 1))
        if "overwrite" in found[1] or "twice" in found[1]:
            cause = "this name is there twice"
        else:
            cause = _advice(lines[:number]) or quote(found[1])
        raise TextError(f"line {number} ({quote(lines[number - 1].strip())}): {cause}") from error
    except ValueError as error:  # Python reads no number of thousands of digits
        raise TextError("has a number that is far too long") from error
    except RecursionError as error:
        raise TextError("has brackets nested too deeply") from error


def _with_quotes(text: str, table: str) -> str:
    """A name or a word that TOML would refuse, such as `Mum's dice` or `yes`, becomes a string."""

    def mend(token: re.Match[str]) -> str:
        nonlocal table
        if token["table"]:
            table = token["table"].strip().lower()
        elif name := (token["name"] or "").strip():
            return token[0] if _KEY.fullmatch(name) else json.dumps(name, ensure_ascii=False)
        elif rest := token["rest"]:
            # In a set, 2d6, d4 is one value. Elsewhere a comma means that brackets are missing.
            return (
                "= " + _value(rest) if table in layout.SET_TABLES or "," not in rest else token[0]
            )
        elif token["bare"] and not token["key"]:
            word = token["bare"].strip()
            signed = table in layout.SET_TABLES and word[0] == "+"  # TOML would drop the sign
            return json.dumps(word, ensure_ascii=False) if signed else _value(word)
        return token[0]

    return _TOKEN.sub(mend, text)


def _check_commas(text: str) -> None:
    """To TOML, [1,500, 500] is three numbers. Whoever typed it may have meant two."""
    code = _TOKEN.sub(lambda token: token[0] if token["bare"] else _blank(token[0]), text)
    for found in re.finditer(r"\[([^][]*+)\]", code):
        try:
            dice_sets.split_faces(re.sub(r"\s+", " ", found[1]))
        except ValueError as error:
            number = code.count("\n", 0, found.start()) + 1
            line = quote(text.split("\n")[number - 1].strip())
            raise TextError(f"line {number} ({line}): {error}") from error


def _blank(text: str) -> str:
    return "_" * (text[0] != "#") + "\n" * text.count("\n")


def _value(word: str) -> str:
    word = word.strip()
    try:
        tomllib.loads("x = " + word)
    except ValueError:
        return json.dumps(word, ensure_ascii=False)
    return word


def _line_at_fault(text: str, noticed: int) -> int:
    """A missing bracket is noticed only on a later line, so go back to the key that it follows."""
    earlier = text.split("\n")[: noticed - 1]
    try:
        tomllib.loads("\n".join(earlier))
    except tomllib.TOMLDecodeError:
        keyed = (n for n, line in enumerate(earlier, 1) if "=" in line.partition("#")[0])
        return max(keyed, default=len(earlier))
    return len(earlier) + 1


def _advice(lines: list[str]) -> str:
    """All that the last line's key may be. An example could be taken for the value meant."""
    line = lines[-1].strip()
    key = re.split(r"\W", line.lower(), maxsplit=1)[0]
    tables = re.findall(r"(?m)^[ \t]*+\[ *+(\w++) *+\]", "\n".join(lines).lower())
    if "=" in line and tables and tables[-1] in layout.SET_TABLES:
        return 'close each [ and {, and put quotes round dice and faces: "2d6", ["yes", "no"]'
    if not any(key in keys for keys in layout.TABLES.values()):
        if "=" in line or line.startswith("["):
            return ""
        return "is neither a [table] nor key = value; delete it, or start it with #"
    return f"write {key} = and then {form_of(key)}"


def form_of(key: str) -> str:
    listed = isinstance(layout.default(key), list | tuple)
    return layout.choices(key) + (", inside [ ] with commas between" if listed else "")
