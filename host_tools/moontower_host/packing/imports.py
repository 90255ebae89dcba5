"""Makes `from moontower... import` look in `sys.modules` first, as CPython does.

MicroPython first searches all its names twice for each part of the dotted name, even when the
module is loaded. code_file.py supplies `__loaded__`, which is `sys.modules.get`.
"""

import ast
from collections.abc import Mapping

from moontower_host.packing.constants import edited, module_name


def shorten(sources: Mapping[str, str]) -> dict[str, str]:
    """The same modules, with every line at its number. `sources` is by path in the package."""
    texts = {module_name(path): text for path, text in sources.items()}

    def module(name: str) -> str:
        return f"(__loaded__({name!r}) or __import__({name!r}, None, None, True))"

    def value(source: str, name: str) -> str:
        # A package with a `__getattr__` loads its own modules.
        if f"{source}.{name}" in texts and "__getattr__" not in texts.get(source, ""):
            return module(f"{source}.{name}")
        return f"{module(source)}.{name}"

    def assignments(node: ast.ImportFrom) -> str:
        values = {
            each.asname or each.name: value(node.module or "", each.name) for each in node.names
        }
        return "; ".join(f"{name} = {value}" for name, value in values.items())

    return {
        path: edited(text, [(node, assignments(node)) for node in _our_imports(text)])
        for path, text in sources.items()
    }


def _our_imports(text: str) -> list[ast.ImportFrom]:
    return [
        node
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").partition(".")[0] == "moontower"
        and not node.level
        and node.names[0].name != "*"
    ]
