"""What the Full Moon Tracker, and the ghosts that it summons, look and sound like."""

from moontower.rules.tracker import BANSHEE
from moontower.show.bodies import Card
from moontower.show.view import GREEN, ICE, PURPLE, YELLOW
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.rules.tracker import Tracker
    from moontower.show.view import View
    from moontower.store.settings import Settings

GHOST_COLOURS = {1: GREEN, 2: YELLOW, 3: PURPLE, BANSHEE: ICE}

_OUT = (
    later("Ghost 1 is on the board."),
    later("Ghosts 1 and 2 are on the board."),
    later("All 3 ghosts are on the board."),
    later("The Banshee is on the board."),
)
_ARRIVALS = (
    later("Ghost 2 starts on the yellow path."),
    later("Ghost 3 starts on the purple path."),
    later("She comes out of the Haunted House."),
)


def ghost_name(ghost: int) -> str:
    return tr("Banshee") if ghost == BANSHEE else tr("Ghost %(n)d", n=ghost)


def ghost_picture(ghost: int, settings: "Settings") -> str:
    if ghost != BANSHEE:
        return f"ghost{ghost}"
    return "banshee_gentle" if settings.gentle_scares else "banshee"


def moon_card(tracker: "Tracker") -> Card:
    phase = 4 * (tracker.space - 1) // (tracker.spaces - 1)
    headline = tr("MOON %(space)d/%(spaces)d", space=tracker.space, spaces=tracker.spaces)
    return Card(f"moon{phase}", headline, tr(_OUT[len(tracker.ghosts) - 1]))


def summon(view: "View", card: Card, ghost: int, settings: "Settings") -> None:
    """Make `view`, whose body is `card`, the arrival of a ghost."""
    card.picture = ghost_picture(ghost, settings)
    card.headline = tr("BANSHEE!") if ghost == BANSHEE else tr("NEW GHOST!")
    card.first, card.second = tr(_ARRIVALS[ghost - 2]), ""
    view.colour = GHOST_COLOURS[ghost]
    view.tune = "wail" if ghost == BANSHEE else "summons"
    view.fanfare = (card.picture, card.headline)
