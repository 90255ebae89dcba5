"""How a frozen ghost, and its thaw, change a card."""

from moontower.games.haunted.side.pickers import ghost_marks
from moontower.games.shared.moon import ghost_name
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.view import View


def ghost_move(flow: "HauntedFlow", event: "Event", who: str) -> str:
    """What to do with a turn's Ghost Die while a ghost is frozen. `who` threw it."""
    ghost, steps = ghost_marks([event.frozen]), event.details[0]
    if len(flow.game.tracker.ghosts) == 1:
        return tr("Frozen %(ghost)s stays put.", ghost=ghost)
    if steps:
        # Translators: move any ghost but the frozen one by %(n)d spaces. Two lines of 12 letters.
        return tr("%(who)s Move %(n)d, but not %(ghost)s.", who=who, n=steps, ghost=ghost)
    return tr("%(who)s moves any but %(ghost)s.", who=who, ghost=ghost)


def thaw(event: "Event", shown: "View") -> None:
    ghost = ghost_marks([event.thawed])
    if event.frozen and not event.done:  # it must first sit out this move
        shown.corner = tr("then %(ghost)s thaws", ghost=ghost)
    else:
        shown.corner = "{same} " * event.repeated + tr("%(ghost)s thaws", ghost=ghost)
        shown.tune = "safe"
        shown.fanfare = ("thaw", tr("%(ghost)s thaws!", ghost=ghost_name(event.thawed)))
