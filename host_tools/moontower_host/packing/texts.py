"""Makes a marked text cost a Pico no more than an f-string does.

`later(text)` becomes its text. Named places become numbered ones, since each name would stay in the
heap, and be searched for among all names at every use.
"""

import ast
from collections.abc import Iterator

from moontower.words.reader import key_of, names
from moontower_host.languages import numbered
from moontower_host.languages.marks import Mark, marks
from moontower_host.packing.constants import Edit, edited


def simplify(source: str) -> str:
    """The same module, with every line at its number."""
    while "moontower.words" in source and (edits := list(_outermost(ast.parse(source)))):
        source = edited(source, edits)
    return source


def _outermost(tree: ast.Module) -> Iterator[Edit]:
    # Python 3.11 does not give the true place of a call in an f-string.
    strings = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    inside = {id(node) for each in strings for node in ast.walk(each)}
    for mark in marks(tree):
        if id(mark.call) not in inside and (new := _simpler(mark)):
            inside.update(map(id, ast.walk(mark.call)))
            yield mark.call, new


def _simpler(mark: Mark) -> str:
    if mark.function == "later":
        return repr(mark.text)
    english = mark.text + mark.many
    if mark.spoken or not names(english) or not {*names(english)} <= {*mark.places}:
        return ""
    key, text = key_of(english, mark.context), numbered(mark.text, english)
    values = ", ".join(ast.unparse(mark.places[name]) for name in names(english))
    if mark.function == "trn":
        count = mark.places["n"]  # which is worked out twice
        calls = {ast.unparse(each.func) for each in ast.walk(count) if isinstance(each, ast.Call)}
        if calls - {"len", "abs"}:
            return ""
        arguments = f"{text!r}, {numbered(mark.many, english)!r}, {ast.unparse(count)}, {key}"
    else:
        arguments = f"{text!r}, {key}" if mark.function == "tr" else f"{key}, {text!r}"
    return f"{mark.function}({arguments}).format({values})"
