"""The stack of screens: Home or a game at the bottom, and what has been opened on top."""

from moontower.controls import BACK
from moontower.core import modules
from moontower.store import Store, progress
from moontower.store.settings import Settings, add_variants

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any, Final, Protocol

    from moontower.board import Board
    from moontower.chance import Chance
    from moontower.core.flow import Flow
    from moontower.core.referee import Step
    from moontower.show.canvas import Canvas
    from moontower.show.view import View

    # A screen is whatever makes its View. It is asked again after every press.
    Screen = Callable[[], View]

    Visit = Callable[["Stage"], object]
    # The game to open, or "" for none, and what to do then.
    Next = tuple[str, Callable[[Any], object] | None]

    class Takeover(Protocol):
        """Covers the stack, and drives the display, lights and piezo itself."""

        def step(self, now: int, event: "tuple[int, int] | None", canvas: Canvas) -> int:
            """Returns the ms until it needs another step, or FINISHED."""

        def describe(self) -> str: ...


_NO_NEWS: "Final" = ("", "", False)


class Stage:
    """Screens read its fields, and change them only through its methods."""

    if TYPE_CHECKING:  # the table of games and the list of modes, which main.py hands down
        from moontower import games, modes

    def __init__(
        self, board: "Board", chance: "Chance", games: "ModuleType", modes: "ModuleType"
    ) -> None:
        self.board = board
        self.games, self.modes = games, modes
        self.store = store = Store(board.files, games.RECORDS)
        add_variants(games.VARIANTS)
        self.chance = chance
        self.settings = Settings(store)
        self.began = board.ticks_ms()
        self.drafts: dict[str, Any] = {}  # half-entered numbers, which outlive their screens
        self.pressed = BACK  # the latest button, if it was on the game's own screen, or else BACK
        self.flow: Flow | None = None
        self.takeover: Takeover | None = None
        self.paused = ""  # the game that waits on the flash for the stack to empty
        self.next: Next | None = None
        # Calls to make, each with its arguments, once this press's action has left the small stack.
        self.then: list[tuple[Callable[..., object], tuple[object, ...]]] = []
        # What draws the dice that a step has thrown, and with which argument. They go up as soon
        # as it is saved, ahead of their view.
        self.toss: tuple[Callable[[Canvas, Any], None], object] | None = None
        self._screens: list[Screen] = []
        self._home: Screen | None = None
        self._once: Screen | None = None
        self._news = _NO_NEWS
        self._steps: list[Step] | None = None  # what Back remembers of the paused game

    # ---- The stack

    @property
    def depth(self) -> int:
        """How many screens are open above Home or the game."""
        return len(self._screens)

    def view(self) -> "View":
        if self._screens:
            return self._screens[-1]()
        if self.flow is None:
            self._home = self._home or self.modes.home.Home(self).view
            return self._home()
        view = self.flow.view()
        view.back = view.back or self.flow.back
        return view

    def open(self, screen: "Screen") -> None:
        self._screens.append(screen)

    def open_once(self, screen: "Screen") -> None:
        """Open a screen that holds nothing of the players'. The next menu takes its place."""
        self._once = self._once or screen
        self.open(screen)

    def make_way(self) -> None:
        """Close what `open_once` has opened, and all that was opened from it."""
        if self._once:
            self.close_all(self._screens.index(self._once))

    def opener(self, screen: "Screen") -> "Callable[[], None]":
        """The action of a key that opens `screen`."""
        return lambda: self.open(screen)

    def close(self) -> None:
        self.close_all(max(0, len(self._screens) - 1))

    def close_all(self, depth: int = 0) -> None:
        """Close every screen above `depth`."""
        del self._screens[depth:]
        if self._once not in self._screens:
            self._once = None
        self._go_back_to_paused()

    def cover(self, takeover: "Takeover | None") -> None:
        self.takeover = takeover
        if not (takeover or self._screens or self.flow):
            self.paused, self.next = "", (self.paused, None)

    # ---- What the show is told

    def announce(self, notice: str = "", tune: str = "", arrival: bool = False) -> None:
        """With the next view: words for its top line, a tune, and whether to play its arrival.

        About 25 characters fit. What is left out keeps what an earlier call gave.
        """
        earlier = self._news
        self._news = (notice or earlier[0], tune or earlier[1], arrival or earlier[2])

    def follow_up(self, notice: str) -> None:
        """Announce this once any notice that is already due has had its time."""
        self.announce(self._news[0] + "\n" + notice if self._news[0] else notice)

    def refuse(self, reason: str) -> None:
        """Announce why a press did nothing."""
        self.announce(reason, "no")

    def show_toss(self, canvas: "Canvas") -> None:
        toss, self.toss = self.toss, None
        if toss and self._news[2]:  # or else the step was not made
            toss[0](canvas, toss[1])
            self.board.display.head_start(canvas.frame)

    def take_news(self) -> "tuple[str, str, bool]":
        news, self._news = self._news, _NO_NEWS
        return news

    # ---- The bottom of the stack. It changes after the press, when no code of the old one runs.

    def go(self, name: str, then: "Callable[[Flow], object] | None" = None) -> None:
        """Open a game where it was left, and then do this with its flow."""
        self.paused, self._steps, self.next = "", None, (name, then)

    def resume(self) -> None:
        """At power-on, go back to what was last played, if it was on the screen."""
        store, games = self.store, self.games
        latest = store.newest(games.NAMES + (games.DOORSTEP,))
        if latest == games.DOORSTEP and not progress.under_way(store, games.DOORSTEP):
            latest = store.newest(games.NAMES)
        if latest and progress.on_show(store, latest):
            self.go(latest)

    def choose(self, name: str) -> None:
        """Open a game as its key on Home does."""
        self.go(name, lambda flow: flow.arrive())

    def go_home(self) -> None:
        if self.flow:
            self.flow.depart()
        self.go("")

    def visit(self, begin: "Visit") -> None:
        """Open a mode, with any game out of memory until its screens have closed."""
        if self.flow:
            self.paused, self._steps = self.flow.name, self.flow.referee.steps()
            self.next = ("", begin)
        else:
            begin(self)

    def clear(self) -> None:
        """Let go of every screen."""
        self._screens, self.then = [], []
        self.flow = self.takeover = self._home = self._once = self.toss = None

    def enter(self) -> None:
        """Fill a cleared stage with what is next."""
        (name, then), self.next = self.next or ("", None), None
        if name:
            folder = "moontower.modes." if name == self.games.DOORSTEP else "moontower.games."
            game: Any = modules.load(folder + name + ".flow")
            self.flow = flow = game.begin(self)
            if self._steps:
                flow.referee.resume(self._steps)
                self._steps = None
        if then:
            then(self.flow or self)
            self._go_back_to_paused()
        if self.flow and not self._screens:
            self.flow.wake()

    def _go_back_to_paused(self) -> None:
        if self.paused and not (self._screens or self.takeover or self.flow):
            self.paused, self.next = "", (self.paused, None)
