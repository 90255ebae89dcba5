"""What every game's screens have in common: a referee, Back, and their part of the menu."""

from moontower.core import side
from moontower.core.referee import Referee, UnthrownError
from moontower.show.view import Key
from moontower.store.settings import lost
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Literal, Protocol

    from moontower.core.referee import Real, Table
    from moontower.core.stage import Screen, Stage
    from moontower.show.bodies import Card
    from moontower.show.view import Action, View
    from moontower.store.settings import Thrown

    class Book(Protocol):
        """Pages of help: a list, or something that makes each card when it is asked for."""

        def __len__(self) -> int: ...
        def __getitem__(self, page: int) -> Card: ...


class Flow:
    def __init__(self, stage: "Stage", name: str, table: "Table") -> None:
        self.stage = stage
        self.name = name
        self.referee = Referee(stage.store, stage.chance, name, table)
        self._table = table
        self.keyed = False  # the last real dice were entered with a key, and not by Roll alone
        self.rewound = ""  # the player whose move Back last took away, until the next move

    # ---- What a game supplies

    def view(self) -> "View":
        """The game's screen. It follows from the table alone, so a power cut brings it back."""
        raise NotImplementedError

    def how_to_play(self) -> "Book":
        raise NotImplementedError

    def help_page(self) -> int:
        """Which page of `how_to_play` fits this moment."""
        return 0

    def new_game(self) -> None:
        """Give up the game under way for a new one."""
        raise NotImplementedError

    def last_step(self) -> str:
        """The step that led to this screen, in about 14 characters, for Back to name."""
        return tr("a step")

    def mover(self) -> str:
        """The name of the player whose turn it is, in a game that has turns."""
        return ""

    def same_throw(self, count: int) -> "Action | None":
        """What asks again for `count` real dice that were asked for from a side screen."""
        return None

    def fix(self) -> "Screen | None":
        """The menu's Fix, while there is something to correct."""
        return None

    def ahead(self) -> "Iterator[object]":
        """Names side modules, the most used first. A heap with room loads them while it is idle."""
        yield side.menu
        yield side.dialogs
        yield side.help
        if self.stage.settings.real_dice:
            yield side.entry
            yield side.rewind

    def throw_from_home(self) -> None:
        """Home's Roll, for the one game that it opens."""
        raise NotImplementedError

    # ---- What every game does alike

    def arrive(self) -> None:
        """Chosen from Home. An empty step makes this the game that power-on shows."""
        self.referee.play(lambda: None)

    def depart(self) -> None:
        self.referee.put_away()

    def play(self, move: "Callable[[], object]") -> None:
        """Make a step, and show what came of it."""
        try:
            self.referee.play(move)  # without `attempt`, since the stack is small
        except UnthrownError:
            if self.referee.entering:
                raise
            self.attempt(lambda: Flow.play(self, move))
            return
        self.rewound = ""
        self.stage.close_all()
        self.stage.announce(arrival=True)

    def help_key(self) -> Key:
        return Key(tr("Help"), "help", lambda: side.help.of_game(self))

    def coach(self, lesson: int, line: str) -> str:
        """`line` while this lesson, one of the game's own 0 to 23, is new here; and then ""."""
        return line if self.referee.is_new(lesson) else ""

    def action(self, move: "Callable[[], object]") -> "Action":
        """What a button does to play `move`."""
        return lambda: self.play(move)

    def real(self, who: str, part: 'Literal[Thrown, "dice"]' = "dice") -> "Real | None":
        """The referee's `real` for a person's throw: None if the tower is to make it."""
        settings = self.stage.settings
        own = settings.real_dice and (part == "dice" or not settings.get(lost(part)))
        return (who, part) if own else None

    def attempt(self, act: "Action", entered: "Sequence[int]" = ()) -> None:
        """Do `act`. If a step in it needs real dice, ask what came up and then do it again."""
        referee = self.referee
        if referee.entering:  # inside another attempt, which does the asking
            act()
            return
        referee.enter(entered)
        try:
            act()
        except UnthrownError as unthrown:
            side.entry.ask(self, act, entered, *unthrown.args)
        finally:
            referee.enter(None)

    def wake(self) -> None:
        """The game has opened again: go on asking for half-typed dice."""
        if self.referee.draft:
            side.entry.ask_again(self)

    def back(self) -> None:
        """Take a step back, or go Home where there is none and no game is under way."""
        reason = self.referee.why_not_back()
        if not reason:
            if self.stage.settings.real_dice:
                side.rewind.back(self)
            else:
                self.undo()
        elif self._table.under_way():
            self.stage.refuse(tr(reason))
        else:
            self.stage.go_home()

    def undo(self) -> None:
        step = self.last_step()
        self.stage.announce(tr("{back} Undid %(step)s", spoken="Undid %(step)s", step=step), "back")
        self.referee.back()
