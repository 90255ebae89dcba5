"""Who sits out a game that cannot seat everybody. Left alone, the guests take turns."""

from moontower.games.party.side.chooser import Chooser
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.games.party.flow import PartyFlow


def begin(flow: "PartyFlow") -> None:
    _Bench(flow).open()


class _Bench(Chooser):
    """A press swaps a monster with another, so the table is always full."""

    title = later("Who sits out?")

    def choices(self) -> "Sequence[int]":
        return self.table.evening.roster

    def line(self) -> str:
        return tr("%(n)d seats. Press to swap", n=self.table.most_players)

    def tag(self, monster: int) -> str:
        # Translators: over a player who sits the game out, or plays; five letters at most
        return (
            trc("sitting out", "out") if monster in self.table.sitting_out() else tr("{check} in")
        )

    def choose(self, monster: int) -> None:
        table = self.table

        def swap() -> None:
            order = table.evening.bench_order()
            order.remove(monster)
            out = monster in table.sitting_out()
            table.evening.bench = order + [monster] if out else [monster] + order

        self.flow.edit(swap)
