"""Makes presses on a tower as fast as it can take them, and notes each screen.

It runs on the chip and in the simulator, with the same dice and the same clock in both.
"""

from binascii import crc32

from emulator import loaded_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.board import Board
    from moontower.core.app import App
    from moontower.core.guard import Guard

WAIT = 0xFF  # in place of a press: let a Phantom move, or a Decoration's scene go by
_WAIT_MS = 30_000
_LEAP_MS = 250  # so a throw has three frames


class Driver:
    app: "App"
    _guard: "Guard"

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._now = 0
        self._event: tuple[int, int] | None = None
        board.ticks_ms = lambda: self._now
        board.buttons.poll = self._poll  # type: ignore[method-assign]
        self._collect, board.collect = board.collect, self._watch_collection

    def start(self, seed: int) -> None:
        """Start afresh from the saves, as power-on does, but in the heap as `stop` left it."""
        from moontower import games, modes
        from moontower.core.guard import Guard
        from moontower.core.referee import STEPS_REMEMBERED
        from moontower.store import progress

        self.least_free = 1 << 29  # bytes, as any collection ended
        self._seed, self._now = seed, 0
        self._board.buttons.pressed_ms = -_WAIT_MS
        self._guard = Guard(self._board, self._start, modes, catch=False)
        self._settle()
        # The steps that Back keeps, which a short leg may not make.
        size = max([len(progress.table(self.app.stage.store, name)) for name in games.NAMES])
        self._remembered = [(bytes(size), (at,)) for at in range(STEPS_REMEMBERED)]

    def stop(self) -> None:
        from moontower.core import modules

        # Not `del`, after which MicroPython's collector would still see them.
        self.app = self._guard = self._remembered = None  # type: ignore[assignment]
        modules.unload_all()
        modules.collect()

    def play(self, step: int) -> int:
        """`step` is 8 * gesture + button. Returns the CRC-32 of the frame that it leads to."""
        if step == WAIT:
            self._now += _WAIT_MS
        else:
            self._event = (step >> 3, step & 7)
        self._guard.step(self._now)
        self._watch_collection()  # before the firmware gives anything back
        self._settle()
        return crc32(self.app.director.canvas.frame)

    def _settle(self) -> None:
        guard, board = self._guard, self._board
        while True:
            rest = guard.step(self._now)
            board.rest(0)  # which is where garbage is collected
            # A rest of 1 ms comes between two chores, and those are worth waiting for.
            if (rest > 1 and self.app.settled) or (rest and self.app.stage.takeover):
                return
            if rest and not self.app.settled:
                self._now += _LEAP_MS

    def _start(self, resume: bool) -> "App":
        from moontower import games, modes
        from moontower.chance import Chance
        from moontower.core.app import App
        from moontower.core.stage import Stage

        chance = Chance(self._board)
        loaded_dice.load(chance, self._seed)
        self.app = App(Stage(self._board, chance, games, modes), resume)
        return self.app

    def _watch_collection(self) -> "int | None":
        free = self._collect()
        self.least_free = min(self.least_free, free or self.least_free)
        return free

    def _poll(self, now: int) -> "tuple[int, int] | None":
        event, self._event = self._event, None
        return event
