"""Fix a score or the turn. Either says what it did, and marks the game until it is put away."""

from moontower.core.side.dialogs import Counter
from moontower.games.party.evening import MONSTERS
from moontower.games.party.side.chooser import Chooser
from moontower.games.shared import monsters
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final

    from moontower.games.party.flow import PartyFlow

_MOST_FIXES: "Final" = 255


def score(flow: "PartyFlow") -> None:
    _Score(flow).open()


def turn(flow: "PartyFlow") -> None:
    if flow.mid_turn():
        flow.stage.refuse(tr("Finish this turn first"))
    else:
        _Turn(flow).open()


class _Seats(Chooser):
    def choices(self) -> "Sequence[int]":
        return [monster for monster in self._seated() if self.table.in_game(monster)]

    def _seated(self) -> "list[int]":
        return [self.table.monster(seat) for seat in range(len(self.flow.rules.scores))]

    def _correct(self, move: "Callable[[], str]", changes: bool) -> None:
        """`move` returns what to announce."""
        flow, table = self.flow, self.table

        def correct() -> None:
            table.fixes = min(table.fixes + 1, _MOST_FIXES)
            flow.stage.announce(tr("Fixed: %(what)s", what=move()))

        if changes:
            flow.play(correct)
        else:
            flow.stage.close_all()
            flow.stage.announce(tr("Nothing changed"))


class _Score(_Seats):
    title = later("Fix a score")

    def line(self) -> str:
        return tr("Whose score?")

    def tag(self, monster: int) -> str:
        return str(self.flow.rules.scores[self._seated().index(monster)])

    def choose(self, monster: int) -> None:
        flow, seat, who = self.flow, self._seated().index(monster), MONSTERS[monster]
        was = flow.rules.scores[seat]

        def fix(points: int) -> str:
            flow.fix_score(seat, points)
            return tr("%(name)s has %(n)d", name=monsters.badge(who), n=points)

        def done(points: int) -> None:
            self._correct(lambda: fix(points), points != was)

        counter = Counter(was, 0, max(was, flow.highest_score()), done)
        # Translators: the score before it is corrected, under the player's name
        had = tr("had %(n)d", n=was)
        flow.stage.open(lambda: counter.view(tr(self.title), who, monsters.name(who), had))


class _Turn(_Seats):
    title = later("Fix the turn")

    def choices(self) -> "Sequence[int]":
        seated = self._seated()
        return [one for one in super().choices() if self.flow.has_a_turn(seated.index(one))]

    def line(self) -> str:
        return tr("Who throws next?")

    def tag(self, monster: int) -> str:
        return tr("now") if self._seated().index(monster) == self.flow.rules.seat else ""

    def choose(self, monster: int) -> None:
        seat = self._seated().index(monster)
        self._correct(lambda: self.flow.fix_turn(seat), seat != self.flow.rules.seat)
