"""How to play Monster's Vault."""

from moontower.games.party.side.lessons import Lesson, cup
from moontower.rules.vault import CAUGHT_AT, MONSTER
from moontower.show.bodies import Card
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.vault.flow import Raid


def pages(turns: int) -> "list[Card]":
    treasure = "silver silver vault gold gold"
    choice = "gold silver empty empty empty"
    danger = "gold silver empty empty monster"
    caught = "lost_gold lost_silver lost_silver monster monster"
    worth = tr(
        "{roll} Throw. Silver {die4}{die5} is worth 2 points, and gold {die6} is 4.",
        spoken="Roll: Throw. Silver, a 4 or 5, is worth 2 points, and gold, a 6, is 4.",
    )
    bank = tr(
        "Bank it and end your turn, or {roll} throw the cobwebs again.",
        spoken="Bank it and end your turn, or press Roll to throw the cobwebs again.",
    )
    risk = tr(
        "One monster {die1} is safe. Risk is the chance of having two.",
        spoken="One monster, a 1, is safe. Risk is the chance of having two.",
    )
    return [
        Card("chest", tr("TO WIN"), tr("Bank the most points in %(n)d turns each.", n=turns)),
        Lesson(worth, treasure),
        Lesson(bank, choice),
        Lesson(risk, danger),
        Lesson(tr("Two take this turn's treasure. What you banked is safe."), caught),
        Card("chest", tr("A TIE?"), tr("The leaders play a bonus turn each.")),
    ] + cup()


def page(flow: "Raid") -> int:
    game, monsters = flow.game, flow.table.dice.count(MONSTER)
    if game.rolled:
        return 3 if monsters else 2
    return 5 if game.tied else 4 if monsters >= CAUGHT_AT else 0
