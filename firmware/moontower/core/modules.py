"""How code comes and goes. On a Pico it lives in the heap, and there is no room for all of it.

A module's folder says how long it lasts:

- In a `side` folder, it goes when its screen has closed and `memory` wants the room.
- Otherwise in games/, modes/ or rules/, it goes at `unload_all`, when the game or mode ends.
- Anywhere else, it stays.

So nothing may keep an object, class or function from a module with a shorter life than its own.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Final

    from moontower.core.memory import Memory

SIDE = ".side."
_PACKING: "Final" = "moontower.rules._packing"  # which the store needs too
_ON_MICROPYTHON = sys.implementation.name == "micropython"

keeper: "Memory | None" = None  # makes room for side modules


def lazy(package: str) -> "Callable[[str], object]":
    """The `__getattr__` of a package whose modules load when they are first named."""

    def module(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        path = package + "." + name
        if not (keeper and SIDE in path):
            return load(path)
        if not keeper.loading and name != "news":
            return keeper.load_side(path)
        __import__(path)  # beside the module that imports it, or the view that it speaks for
        return sys.modules[path]

    return module


def load(path: str) -> object:
    __import__(path)
    return sys.modules[path]


def loaded() -> "Iterable[str]":
    # A full heap may have no room for a copy, and on a computer another thread may be importing.
    return sys.modules if _ON_MICROPYTHON else list(sys.modules)


def passes(path: str) -> bool:
    """Whether the module of this name does not stay."""
    return (
        path.startswith("moontower.games.")
        or path.startswith("moontower.modes.")
        or (path.startswith("moontower.rules.") and path != _PACKING)
        or (SIDE in path and path.startswith("moontower."))
    )


def passing() -> "list[str]":
    """The loaded modules that do not stay."""
    return list(filter(passes, loaded()))


def unload(paths: "list[str]") -> None:
    for path in paths:
        sys.modules.pop(path, None)
        parent, _, child = path.rpartition(".")
        # A module whose import failed halfway is in sys.modules, but not yet in its package.
        if parent in sys.modules and child in sys.modules[parent].__dict__:
            delattr(sys.modules[parent], child)


def unload_all() -> None:
    """Leave only what stays."""
    global keeper
    keeper = None
    unload(passing())


def collect() -> None:
    """Collect garbage, without the time that weighing the heap would take."""
    if _ON_MICROPYTHON:
        gc.collect()
