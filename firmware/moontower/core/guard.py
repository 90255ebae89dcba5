"""Keeps the tower running: starts the games or the self-test, and answers for their bugs."""

from moontower.controls import ASK_ALL, ASK_NEXT, BACK
from moontower.core import modules, side
from moontower.core.program import FINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Final

    from moontower.board import Board
    from moontower.core.follower import Follower
    from moontower.core.program import Program

# The budget is 220,000 bytes, and main.py weighs the heap with its own garbage in it.
LEAST_FREE: "Final" = 215_000

_WAKING_LEVEL: "Final" = 6
_RETRY_MS: "Final" = 1000
_FOLLOWER: "Final" = "moontower.core.follower"


class Guard:
    """`start_app(resume)` makes the games' program. Without `catch`, bugs are raised.

    After a crash the saved game comes back. If the tower crashes again with no press in between,
    that game may be the cause, so it comes back at Home and leaves the save alone. After a third
    it waits for a press. So it never loops by itself.
    """

    def __init__(
        self,
        board: "Board",
        start_app: "Callable[[bool], Program]",
        modes: "ModuleType",
        catch: bool = True,
    ) -> None:
        self._board = board
        self._modes = modes
        self._start_app = start_app
        self._catch = catch
        self._testing = board.buttons.is_down(BACK)
        self._crashes = 0
        self._error: "Exception | None" = None
        self._last_press = board.buttons.edge_us
        self._follower: Follower | None = None
        self.program: Program | None = None

    def step(self, now: int) -> int:
        """One turn of the loop. Returns the ms that the board may rest."""
        if self._error:
            return self._recover(self._error)
        try:
            if self.program is None:
                self.program = self._start()
                return 0
            rest = self.program.step(now)
        except Exception as error:
            if not self._catch:
                raise
            # The heap may be full, so nothing is made until the program is garbage.
            self.program = modules.keeper = None
            self._error = error
            return 0
        if rest == FINISHED:
            self.program = None
            return 0
        return rest and self._tell(self.program, now, rest)

    def _tell(self, program: "Program", now: int, rest: int) -> int:
        """Serve a computer that follows the game. No fault in that may stop the game."""
        try:
            if self._follower:
                rest = self._follower.step(program, now, rest)
                if rest != FINISHED:
                    return rest
            else:
                heard = program.settled and self._board.usb.read()
                if heard and heard[0] in (ASK_ALL, ASK_NEXT):
                    from moontower.core.follower import Follower

                    self._follower = Follower(self._board)
                return 1 if heard else rest
        except Exception:
            if not self._catch:
                raise
        self._follower = None
        modules.unload([_FOLLOWER])
        return 1

    def _start(self) -> "Program":
        board = self._board
        modules.unload_all()
        if self._testing:
            self._testing = False
            test: Program = self._modes.self_test.SelfTest(board)
            return test
        if self._crashes > 2:
            self._crashes = 0
        self._last_press = board.buttons.edge_us
        return self._start_app(self._crashes < 2)

    def _recover(self, error: Exception) -> int:
        board = self._board
        self._error = None
        if board.buttons.edge_us != self._last_press:
            self._crashes = 0
        self._crashes += 1
        try:
            board.piezo.tone(0)
            board.collect()
            modules.unload_all()
            side.crash.log(board.files, error)
            self.program = side.crash.Apology(board, self._crashes)
        except MemoryError:
            return _RETRY_MS  # no room even to apologise, so go straight back to the game
        return 0


def run(board: "Board", games: "ModuleType", modes: "ModuleType", free: int) -> None:
    """Run these two packages' games and modes until Ctrl-C, which is how mpremote gets in.

    `free` is the heap at power-on, in bytes.
    """

    def start_app(resume: bool) -> "Program":
        if free < LEAST_FREE:
            return side.crash.too_small(board)
        # Imported here, so that a damaged module gets an apology too.
        from moontower.chance import Chance
        from moontower.core.app import App
        from moontower.core.stage import Stage

        return App(Stage(board, Chance(board), games, modes), resume)

    # A sign of life while the rest loads. It is grey, since the order of colours is not yet known.
    board.lights.show(b"\xff" * (3 * board.lights.count), _WAKING_LEVEL)
    guard = Guard(board, start_app, modes)
    step, ticks_ms, rest = guard.step, board.ticks_ms, board.rest
    try:
        while True:
            ms = step(ticks_ms())
            if ms:
                rest(ms)
    finally:
        board.piezo.tone(0)
        board.lights.off()
        board.display.power(False)  # a still picture would burn in
