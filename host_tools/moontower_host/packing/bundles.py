"""Joins modules that always load together into one, which then answers to all their names.

A Pico spends about 4 ms on each module, whatever is in it. Joined modules share their global
names, so the build stops if two of them mean different things by one. In a traceback, the file's
name lists the modules, and the thousands of a line's number count them from 0.
"""

import ast
import builtins
import dis
import warnings
from collections.abc import Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import pairwise

from moontower_host.packing.constants import Edit, edited, module_name

_LINES = 1000
_CPYTHONS_OWN = ("__doc__", "__annotate__", "__conditional_annotations__")  # a Pico binds none

# A folder, and modules in it that also stay in memory for as long as each other.
TOGETHER = (
    "board __init__ bus buttons display files lights motion noise piezo usb",
    "chance __init__ health pool",
    "core __init__ memory modules program",
    "core app presses stage troubles",
    "core flow referee",
    "games/haunted __init__ flow table",
    "games/haunted cards turn",
    "games/just_dice __init__ flow table",
    "games/party __init__ evening flow pictures table",
    "games/shared __init__ monsters",
    "games/shared outcomes thrown",
    *(f"games/{game} __init__ flow" for game in ("ghost_hunt", "showdown", "vault")),
    "rules __init__ _packing",
    "rules _numbers _table",
    "rules parts tracker",
    "rules/haunted __init__ _collision _game _player _scoring _turns",
    "show __init__ art bodies canvas chrome director lights motion tunes view",
    "store __init__ progress settings slots",
)


def join(sources: Mapping[str, str], together: Sequence[str]) -> dict[str, tuple[str, str]]:
    """For each path, what tracebacks are to call its module, and its text."""
    joined = {path: (module_name(path), text) for path, text in sources.items()}
    for folder, *members in map(str.split, together):
        paths = [f"{folder}/{member}.py" for member in members]
        texts = {module_name(path): sources[path] for path in paths}
        order = TopologicalSorter({name: _needs(name, texts) for name in texts}).static_order()
        parts = {name: edited(texts[name], list(_own_imports(name, texts))) for name in order}
        _check_names(parts)
        title = f"{module_name(folder)}({' '.join(name.rpartition('.')[2] for name in parts)})"
        joined |= dict.fromkeys(paths, (title, "".join(map(_part, parts, parts.values()))))
    return joined


def _imports(text: str) -> list[ast.ImportFrom]:
    return [node for node in ast.parse(text).body if isinstance(node, ast.ImportFrom)]


def _source(node: ast.ImportFrom, name: str, texts: Mapping[str, str]) -> str:
    """The module that this import of `name` needs. A `side` is always a module of its own."""
    whole = f"{node.module}.{name}"
    return whole if whole in texts or name == "side" else str(node.module)


def _needs(module: str, texts: Mapping[str, str]) -> list[str]:
    nodes = _imports(texts[module])
    return sorted({_source(n, each.name, texts) for n in nodes for each in n.names} & {*texts})


def _own_imports(module: str, texts: Mapping[str, str]) -> Iterator[Edit]:
    """Drops each import of a name that one of these modules defines, since they now share it."""
    for node in _imports(texts[module]):
        shared = _bound(texts.get(str(node.module), ""))
        kept = [each for each in node.names if each.asname or shared.get(each.name) != ""]
        if kept != node.names:
            yield node, ast.unparse(ast.ImportFrom(node.module, kept, 0)) if kept else "pass"


def _bound(text: str) -> dict[str, str]:
    """A module's global names, each with what it imports, or "" if it is the module's own."""
    imported = {a.asname or a.name: f"{n.module}.{a.name}" for n in _imports(text) for a in n.names}
    with warnings.catch_warnings(action="ignore"):  # of `is` with a constant that is written out
        code = compile(text, "", "exec")
    return {
        step.argval: before.argval
        if before.opname == "IMPORT_NAME"
        else imported.get(step.argval, "")
        for before, step in pairwise(dis.get_instructions(code))
        if step.opname in ("STORE_NAME", "STORE_GLOBAL") and step.argval not in _CPYTHONS_OWN
    }


def _check_names(parts: Mapping[str, str]) -> None:
    origins = dict.fromkeys(dir(builtins), "builtins")
    for module, text in parts.items():
        for name, imported in _bound(text).items():
            if origins.setdefault(name, imported or module) != (imported or module):
                raise ValueError(f"{module} and {origins[name]} both have {name}; rename one")


def _part(module: str, text: str) -> str:
    text += f"__modules__[{module!r}] = __modules__[__name__]\n"
    if text.count("\n") > _LINES:
        raise ValueError(f"{module} is too long to join")
    return text + "\n" * (_LINES - text.count("\n"))
