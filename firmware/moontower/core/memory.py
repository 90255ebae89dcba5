"""The one owner of what to keep when memory is short, and what to load ahead when it is not."""

import gc
import sys

from moontower import words
from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.director import Director

_SMALL_BYTES: "Final" = 210_000  # free at power-on; a Pico has more, and a Pico W less
_GARBAGE_BYTES: "Final" = 24_000  # a small heap is collected after this many
_FULL_BYTES: "Final" = 20_000  # with less, no pictures are kept from one screen to the next
_CRAMPED_BYTES: "Final" = 32_000  # with less, a side module takes the place of the last
_ROOMY_BYTES: "Final" = 52_000  # with more, side modules are loaded ahead
_MODULE_BYTES: "Final" = 5000  # what one may take
# Each search for room begins at the start of the heap, so a large one keeps code out of there.
_WORKROOM_BYTES: "Final" = 20_000
_PIECE_BYTES: "Final" = 1000

_NO_MORE = iter(())

_workroom: "list[bytearray] | None" = None  # fills that room while a mode's code is being loaded
_next_names = -1  # which of the build's modules of names to load next, if any


def power_on() -> None:
    """Weigh a chip's heap. A small one must be kept from falling into pieces."""
    global _next_names, _workroom
    _next_names = 0
    if gc.mem_free() < _SMALL_BYTES:
        # Loading a module leaves crumbs of garbage between its parts, for later ones to fill.
        gc.threshold(_GARBAGE_BYTES)
        # MicroPython's own start-up leaves this behind, and `import rp2` would bring it back.
        sys.modules.pop("rp2", None)
        __import__("__main__").__dict__.pop("rp2", None)
    else:
        _workroom = []
        _keep_workroom()


def _keep_workroom() -> None:
    while _workroom is not None and len(_workroom) < _WORKROOM_BYTES // _PIECE_BYTES:
        _workroom.append(bytearray(_PIECE_BYTES))


class Memory:
    def __init__(self, stage: "Stage", director: "Director") -> None:
        self._stage = stage
        self._board = stage.board
        self._director = director
        self.tidied = False  # garbage has been collected since the screen last changed
        self._loading = False

    def empty(self) -> None:
        """Give back all that the last game or mode used. Nothing may still refer to it."""
        self._director.forget_pictures()
        words.forget()
        self._board.free = None  # until the next one has been weighed
        self._ahead: Iterator[object] | None = None  # loads the flow's next side module
        # For each side module, how many screens were open when it was loaded.
        self._levels: dict[str, int] = {}
        self._count = 0  # of all modules, when that was last brought up to date
        modules.unload_all()
        _keep_workroom()
        modules.keeper = self

    def load_side(self, path: str) -> object:
        """Load a side module in place of those whose screens have closed, or beside them."""
        if self._loading:  # one side module is importing another
            return modules.load(path)
        board, level, levels = self._board, self._stage.depth, self._levels
        self._note_newcomers(0)  # a function may have imported one, and may still need it
        if board.free and self._free() > _CRAMPED_BYTES:
            board.free -= _MODULE_BYTES  # a quick player leaves no time to weigh it
            level = 0
        else:
            going = [each for each in levels if levels[each] >= level]
            modules.unload(going)
            for each in going:
                del levels[each]
            self._count -= len(going)
        self._loading = True
        try:
            __import__(path)
            if path not in levels:
                levels[path] = level
                self._count += 1
        finally:
            self._loading = False
            self._note_newcomers(level)
        return sys.modules[path]

    def tidy(self) -> bool:
        """Do one chore, while the screen is still. Returns whether there was one to do."""
        global _next_names
        board = self._board
        if _next_names >= 0:
            # A name stays for good, so a late one would split the room that a game gives back.
            # A large heap loads two lots, so that any game makes the last table, of 8 KB, at once.
            path = "moontower._%d" % _next_names
            try:
                __import__(path)
                _next_names = -1 if _workroom is not None and _next_names else _next_names + 1
            except ImportError:
                _next_names = -1
            modules.unload([path])
            return True
        if not self.tidied:
            if board.free and self._free() < _FULL_BYTES:
                self._director.forget_pictures()
            board.untidy = self.tidied = True  # the collection comes with the next rest
            return True
        if self._free() >= _ROOMY_BYTES and self._stage.flow:
            self._ahead = self._ahead or self._stage.flow.ahead()
            if self._ahead is not _NO_MORE:
                try:
                    self._load_ahead(self._ahead)
                except (StopIteration, MemoryError):  # or what is free lies in pieces
                    self._ahead = _NO_MORE
                self.tidied = False  # so that the next one fills this one's crumbs
                return True
        if _workroom:
            self.give_room()
            self._ahead, self.tidied = _NO_MORE, False
            return True
        return False

    def give_room(self) -> None:
        """A press has come, or the loading is over."""
        if _workroom:
            self._board.free = self._board.free and self._free()
            _workroom.clear()

    def _load_ahead(self, ahead: "Iterator[object]") -> None:
        free = self._free()
        _keep_workroom()
        self._board.free = free - _PIECE_BYTES * len(_workroom or ())
        next(ahead)

    def _free(self) -> int:
        return (self._board.free or 0) + _PIECE_BYTES * len(_workroom or ())

    def _note_newcomers(self, level: int) -> None:
        if len(sys.modules) != self._count:
            self._count = len(sys.modules)
            for path in modules.loaded():
                if modules.SIDE in path and path not in self._levels:
                    self._levels[path] = level
