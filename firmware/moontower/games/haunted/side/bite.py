"""The Banshee's bite, which needs a count of the candy before it can be ruled on."""

from moontower.games.haunted.side.caught import offer_changes, rule
from moontower.games.haunted.side.counter import BITES, attach
from moontower.games.haunted.table import BITE, Event
from moontower.games.haunted.turn import step
from moontower.games.shared.moon import ghost_picture
from moontower.rules.haunted import BANSHEE
from moontower.show.bodies import Card
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def tell(flow: "HauntedFlow", event: Event, shown: "View") -> Card:
    seat, ghosts = event.seat, list(event.details[1:])
    picture = ghost_picture(BANSHEE, flow.stage.settings)
    if event.details[0]:
        card = Card(picture, "?", tr("How many candies have you got?"))

        def bite(candies: int) -> None:
            rule(flow, seat, ghosts, candies=candies)

        attach(flow, shown, card, BITES + seat, bite)
        shown.tune = ""
        return card
    card = Card(picture, tr("LOSE HALF"), tr("6 {candy} at most."))
    if len(ghosts) > 1:
        card.second = tr("Then the rest take.")
    card.foot = tr("{roll} Count")
    shown.keys = offer_changes(flow, shown, seat, ghosts)
    shown.roll = lambda: step(flow, lambda flow, overrule: Event(BITE, seat, [True] + ghosts))
    shown.tune = "caught"
    return card
