"""How to play Midnight Showdown."""

from moontower.games.party.side.lessons import Lesson, cup
from moontower.games.showdown.flow import NAMES
from moontower.show.bodies import Card, Lines
from moontower.show.canvas import Canvas
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.showdown.flow import Showdown
    from moontower.show.bodies import Line

_HANDS: "Final" = ("64321", "55421", "33116", "22253", "44466", "33331", "66666")  # by kind
_FORMATS: "Final" = (
    (later("WINNER STAYS"), later("Win to meet the next, till all have played.")),
    (later("BRACKET"), later("Lose a match and you are out. One is left.")),
    (later("LEAGUE"), later("Most matches wins, then the best margin.")),
)


def pages(wins: int, tournament: "int | None") -> "list[Card]":
    """`tournament` is the format, if three or more are playing."""
    rungs: list[Line] = [
        (tr(name), "".join([f"{{die{face}}}" for face in faces]))
        for name, faces in zip(reversed(NAMES), reversed(_HANDS))
    ]
    holding, worse = "held3 held3 die1 held3 die6", "held5 held5 die1 die2 die4"
    turn = tr(
        "{roll} Throw. Keys hold dice, and {roll} rerolls the rest, once.",
        spoken="Roll: Throw. Keys hold dice, and Roll rerolls the rest, once.",
    )
    duels = tr("WIN %(n)d DUELS", n=wins)
    cards = [
        Card("duel", duels, tr("The better hand of five dice wins a duel.")),
        Lesson(turn, holding),
        _Ladder([tr("Hands, from the best down:")] + rungs[:4]),
        _Ladder(rungs[4:] + [tr("Same hand? Higher dice win."), tr("There are no straights.")]),
        Lesson(tr("A worse reroll still counts. Equal hands score nothing."), worse),
    ]
    if tournament is not None:
        cards.append(Card("duel", *map(tr, _FORMATS[tournament])))
    return cards + cup()


def page(flow: "Showdown") -> int:
    match, table = flow.match, flow.table
    if table.dice:
        return 1 if match.dice and not match.to_beat else 2
    return 5 if table.tournament else 0


class _Ladder(Card):
    """A page of How to play that names some hands, with an example of each."""

    def __init__(self, lines: "list[Line]") -> None:
        super().__init__("", "")
        self._lines = Lines(lines)

    def draw(self, canvas: Canvas) -> None:
        self._lines.draw(canvas)

    def words(self) -> "list[str]":
        return self._lines.words()
