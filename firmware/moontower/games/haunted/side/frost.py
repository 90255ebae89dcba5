"""How a frozen ghost, and its thaw, change a card."""

from moontower.games.haunted.side.pickers import ghost_marks
from moontower.games.shared import monsters
from moontower.games.shared.moon import ghost_name
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.bodies import Card
    from moontower.show.view import View


def ghost_move(flow: "HauntedFlow", event: "Event", card: "Card") -> str:
    """What to do with a turn's Ghost Die while a ghost is frozen. A real one needs both lines."""
    ghost, steps = ghost_marks([event.frozen]), event.details[0]
    if len(flow.game.tracker.ghosts) == 1:
        return tr("Frozen %(ghost)s stays put.", ghost=ghost)
    if steps:
        # Translators: move any ghost but the frozen one by %(n)d spaces. Two lines of 12 letters.
        return tr("Move %(n)d, but not %(ghost)s.", n=steps, ghost=ghost)
    card.first = tr("%(name)s: Ghost Die.", name=monsters.name(flow.table.costumes[event.seat]))
    return tr("Move any but %(ghost)s.", ghost=ghost)


def thaw(event: "Event", shown: "View") -> None:
    ghost = ghost_marks([event.thawed])
    if event.frozen and not event.done:  # it must first sit out this move
        shown.corner = tr("then %(ghost)s thaws", ghost=ghost)
    else:
        shown.corner = "{same} " * event.repeated + tr("%(ghost)s thaws", ghost=ghost)
        shown.tune = "safe"
        shown.fanfare = ("thaw", tr("%(ghost)s thaws!", ghost=ghost_name(event.thawed)))
