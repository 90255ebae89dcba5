"""What breaks into a turn: a ruling, a bite, a Wrap, a Howl, a Boost token or an extra throw."""

from moontower.games.haunted import cards
from moontower.games.haunted import table as kinds
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.view import View


def view(flow: "HauntedFlow", event: "Event") -> "View":
    shown = cards.screen(flow, event.seat, event)
    shown.roll = lambda: flow.referee.play(lambda: setattr(flow.table, "aside", None), False)
    # Imported, since naming one through `side` may unload this module to make room.
    if event.kind == kinds.RULING:
        from moontower.games.haunted.side.ruling import tell
    elif event.kind == kinds.BITE:
        from moontower.games.haunted.side.bite import tell
    else:
        from moontower.games.haunted.side.rare_cards import tell
    card = tell(flow, event, shown)
    card.foot = card.foot or tr("{roll} {next} Go on")
    shown.body = card
    return shown
