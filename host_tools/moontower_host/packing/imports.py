"""Makes `from moontower... import` look in `sys.modules` first, as CPython does.

MicroPython first searches all its names twice for each part of the dotted name, even when the
module is loaded. code_file.py supplies `__modules__`, which is `sys.modules`.
"""

import ast
from collections.abc import Iterator, Mapping

from moontower_host.packing.constants import edited


def shorten(text: str, everything: Mapping[str, str]) -> str:
    """The same module, with every line at its number. `everything` has each module by its name."""

    def module(name: str) -> str:
        return f"(__modules__.get({name!r}) or __import__({name!r}, None, None, True))"

    def value(source: str, name: str) -> str:
        # A package of side modules with a `__getattr__` loads them itself, and makes room.
        lazy = source.endswith(".side") and "__getattr__" in everything.get(source, "")
        if f"{source}.{name}" in everything and not lazy:
            return module(f"{source}.{name}")
        return f"{module(source)}.{name}"

    def assignments(node: ast.ImportFrom) -> str:
        source = str(node.module)
        return "; ".join(f"{n.asname or n.name} = {value(source, n.name)}" for n in node.names)

    return edited(text, [(node, assignments(node)) for node in _our_imports(text)])


def _our_imports(text: str) -> list[ast.ImportFrom]:
    return [
        node
        for node in _statements(ast.parse(text))
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").partition(".")[0] == "moontower"
        and not node.level
        and node.names[0].name != "*"
    ]


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield child
            yield from _statements(child)
