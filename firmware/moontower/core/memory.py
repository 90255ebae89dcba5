"""The one owner of what is in memory: all stays while there is room, and spare room is filled."""

import sys

from moontower import words
from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.director import Director

_SHORT_BYTES: "Final" = 27_000  # with less free, whatever no open screen needs is given back
_SPARE_BYTES: "Final" = 48_000  # with more, the flow's side modules are loaded ahead

# Until the heap is next weighed, what a side module is taken to need, and to give back.
_MODULE_BYTES: "Final" = 5000
_LEAST_MODULE_BYTES: "Final" = 2000
_MOST_USED: "Final" = 205_000  # at the worst moment, as `make heap` checks
_PIECE_BYTES: "Final" = 2000
_MOST_PIECES: "Final" = 15

_pieces = 0  # none on a computer


def power_on(free: int) -> None:
    """Make a workroom of what a chip's heap has to spare, before any code settles in it."""
    global _pieces
    _pieces = min(_MOST_PIECES, (free - _MOST_USED) // _PIECE_BYTES)
    _keep_workroom()


def _keep_workroom() -> None:
    """Fill the heap's start with garbage, so that code loaded before the next collection goes
    further up. Each search for room begins there, and is quick if it is free."""
    for _ in range(_pieces):
        bytearray(_PIECE_BYTES)


class Memory:
    def __init__(self, stage: "Stage", director: "Director") -> None:
        self._stage = stage
        self._board = stage.board
        self._director = director
        self.tidied = False  # garbage has been collected since the screen last changed
        self.loading = False  # a side module is being imported

    def empty(self, game: bool) -> None:
        """Give back all that the last mode or `game` used. Nothing may still refer to it."""
        self._forget()
        self._board.free = None  # until the next one has been weighed
        self._ahead: Iterator[object] | None = None  # loads the flow's next side module
        self._loaded_ahead = False
        # The side modules of each load in turn, with how many screens were open then.
        self._lots: list[tuple[int, list[str]]] = []
        self._count = 0  # of all modules, when that was last brought up to date
        modules.unload_all()
        if self._stage.next:
            if game or not self.tidied:  # so that the next modules fill the crumbs of the last
                modules.collect()
            _keep_workroom()
        modules.keeper = self

    def load_side(self, path: str) -> object:
        """Load a side module. If that leaves too little, the latest of closed screens' go first."""
        board, depth, lots = self._board, self._stage.depth, self._lots
        self._note_newcomers(0)  # a function may have imported one, and may still need it
        while lots and lots[-1][0] >= depth and self._free() - _MODULE_BYTES < _SHORT_BYTES:
            paths = lots.pop()[1]
            modules.unload(paths)
            self._count -= len(paths)
            board.free = board.free and board.free + _LEAST_MODULE_BYTES * len(paths)
        if self._free() - _MODULE_BYTES >= _SHORT_BYTES:
            depth = 0  # it will outlast its screen, so any other may come to use it
        elif board.free:
            self._forget()
        # A quick player leaves no time to weigh the heap.
        board.free = board.free and board.free - _MODULE_BYTES
        self.loading = True
        try:
            __import__(path)
        finally:
            self.loading = False
            self._note_newcomers(depth, path)
        return sys.modules[path]

    def tidy(self) -> bool:
        """Do one chore, while the screen is still. Returns whether there was one to do."""
        board = self._board
        if not self.tidied:
            if board.free and self._free() < _SHORT_BYTES:
                self._forget()
            board.untidy = self.tidied = True  # the collection comes with the next rest
            return True
        flow = self._stage.flow
        if not flow or self._loaded_ahead or self._free() < _SPARE_BYTES:
            return False
        self._ahead = self._ahead or flow.ahead()
        try:
            _keep_workroom()
            next(self._ahead)
        except (StopIteration, MemoryError):  # or what is free lies in pieces
            self._loaded_ahead = True
        self.tidied = False  # so that the next one fills this one's crumbs
        return True

    def _forget(self) -> None:
        self._director.forget_pictures()
        words.forget()

    def _free(self) -> int:
        return self._board.free or 0

    def _note_newcomers(self, depth: int, asked_for: str = "") -> None:
        more, self._count = len(sys.modules) - self._count, len(sys.modules)
        if more == 1 and asked_for in sys.modules:  # looking through them all takes 3 ms
            self._lots.append((depth, [asked_for]))
        elif more:
            known = {path for lot in self._lots for path in lot[1]}
            paths = [
                path for path in modules.loaded() if path not in known and modules.SIDE in path
            ]
            if paths:
                self._lots.append((depth, paths))
