"""Which of the board game's screens is up, and its part of the menu."""

from moontower.controls import BACK
from moontower.core.flow import Flow
from moontower.games import haunted
from moontower.games.haunted import side
from moontower.games.haunted.table import Table
from moontower.games.shared import monsters
from moontower.show.view import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from moontower.core.flow import Book
    from moontower.core.stage import Screen, Stage
    from moontower.rules.haunted import Haunted
    from moontower.show.view import View


def begin(stage: "Stage") -> Flow:
    return HauntedFlow(stage)


class HauntedFlow(Flow):
    def __init__(self, stage: "Stage") -> None:
        self.table = Table()
        self.picking = False  # the costumes are on all five keys
        self.asking: int | None = None  # the kind of event that a side screen is about, for Help
        super().__init__(stage, "haunted", self.table)

    @property
    def game(self) -> "Haunted":
        assert self.table.game
        return self.table.game

    def view(self) -> "View":
        self.asking = None
        view = haunted.turn.view(self) if self.table.game else side.costumes.view(self)
        view.news = lambda: side.news.of(self, view)
        return view

    def how_to_play(self) -> "Book":
        return side.help.Pages(self)

    def help_page(self) -> int:
        return side.help.page(self)

    def mover(self) -> str:
        table = self.table
        playing = table.game and haunted.turn.in_play(table.game)
        return monsters.name(table.costumes[self.game.seat]) if playing else ""

    def fix(self) -> "Screen | None":
        pager = Pager()
        return (lambda: side.fix.view(self, pager)) if self.table.game else None

    def ahead(self) -> "Iterator[object]":
        yield haunted.turn
        yield side.rare_cards
        yield side.back
        yield side.more
        yield side.caught
        yield side.ruling
        yield side.powers
        yield side.places
        yield from super().ahead()
        yield side.questions
        yield side.boost
        yield side.bite
        yield side.frost
        yield side.help
        yield side.fix
        yield side.scoring

    def new_game(self) -> None:
        side.costumes.start_over(self)

    def last_step(self) -> str:
        return side.back.last_step(self)

    def wake(self) -> None:
        if self.referee.draft and self.referee.draft[0] == BACK:
            side.places.ask_again(self)
        else:
            super().wake()

    def undo(self) -> None:
        side.back.undo(self, super().undo)
