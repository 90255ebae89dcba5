"""Gives each simulated tower its own modules and language, as each Pico has its own heap."""

import sys

from moontower import words
from moontower.core import memory, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.words.reader import Catalogue


class Memory:
    """Starts cold, with only the firmware's core. Towers take turns in `sys.modules`."""

    _in_use: "Memory"

    def __init__(self) -> None:
        self._modules: dict[str, object] = {}
        self._keeper: memory.Memory | None = None
        self._catalogue: Catalogue | None = None

    def use(self) -> None:
        last, Memory._in_use = Memory._in_use, self
        if last is self:
            return
        last._modules = {path: sys.modules[path] for path in modules.passing()}
        last._keeper = modules.keeper
        last._catalogue, words.catalogue = words.catalogue, self._catalogue
        modules.unload_all()
        modules.keeper = self._keeper
        own, self._modules = self._modules, {}
        for path in sorted(own):
            parent, _, child = path.rpartition(".")
            sys.modules[path] = own[path]  # type: ignore[assignment]
            setattr(sys.modules[parent], child, own[path])


HOST = Memory._in_use = Memory()  # what the program around the towers has imported for itself
