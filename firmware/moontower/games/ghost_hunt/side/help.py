"""How to play Ghost Hunt."""

from moontower.games.party.side.lessons import Lesson, cup
from moontower.show.bodies import Card
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.ghost_hunt.flow import Hunt


def pages(target: int) -> "list[Card]":
    too_big = "crossed4 die1 crossed6 die3 crossed5"
    stuck = "crossed4 crossed2 crossed6 crossed3 crossed5"
    return [
        Card("boo", tr("TO WIN"), tr("Be the first to score exactly %(n)d.", n=target)),
        Lesson(
            tr("{roll} Throw, then a key adds one die to your score."), "die4 die1 die6 die3 die5"
        ),
        Lesson(tr("No going past %(n)d: a die that would is crossed out.", n=target), too_big),
        Lesson(tr("No die fits? Keep your score and try again next turn."), stuck),
    ] + cup()


def page(flow: "Hunt") -> int:
    table = flow.table
    if not table.dice:
        return 0
    needs = flow.game.needs(table.mover)
    return 3 if min(table.dice) > needs else 2 if max(table.dice) > needs else 1
