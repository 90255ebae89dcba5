"""A choice among monsters."""

from moontower.games.party.evening import MONSTERS
from moontower.games.party.side.tagged import Tagged
from moontower.games.shared import monsters
from moontower.show.view import Key, Pager, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.games.party.flow import PartyFlow


class Chooser:
    """Portraits over the keys, each with a word above it."""

    title = ""  # as `later` leaves it

    def __init__(self, flow: "PartyFlow", pager: "Pager | None" = None) -> None:
        self.flow = flow
        self.table = flow.table
        self.pager = pager or Pager()

    def choices(self) -> "Sequence[int]":
        raise NotImplementedError

    def line(self) -> str:
        raise NotImplementedError

    def tag(self, monster: int) -> str:
        raise NotImplementedError

    def choose(self, monster: int) -> None:
        raise NotImplementedError

    def needs_hold(self, monster: int) -> bool:
        return False

    def open(self) -> None:
        self.flow.stage.open(self.view)

    def view(self) -> View:
        choices = self.choices()
        shown = [choices[index] for index in self.pager.shown(len(choices))]
        body = Tagged(
            self.line(), [MONSTERS[one] for one in shown], [self.tag(one) for one in shown]
        )
        keys = self.pager.keys([self._key(one) if one in shown else None for one in choices])
        view = View(tr(self.title), body, keys, self.flow.stage.close_all)
        view.corner = tr("{roll} Done")
        return view

    def _key(self, monster: int) -> Key:
        label = monsters.label(MONSTERS[monster])
        return Key(label, "", lambda: self.choose(monster), self.needs_hold(monster))
