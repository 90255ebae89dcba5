"""What the tower must ask, because it cannot see the board."""

from moontower.games.haunted import side
from moontower.games.haunted.side.pickers import dialog
from moontower.games.haunted.table import HOME, SAFETY
from moontower.games.haunted.turn import end_turn, move_ghost, step
from moontower.games.shared import monsters
from moontower.show.bodies import Card, Note
from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.games.haunted.turn import Move


def warn(flow: "HauntedFlow", reason: str, move: "Move") -> None:
    stage = flow.stage

    def allow() -> None:
        stage.close_all()
        step(flow, move, overrule=True)

    no = Key(tr("No"), "no", stage.close_all)
    keys = [no, None, None, None, Key(tr("Allow"), "yes", allow)]
    note = Note("warning", tr(reason), tr("{roll} {close} No"))
    stage.open(lambda: dialog(flow, tr("Allow it anyway?"), note, keys, stage.close_all))
    stage.announce(tune="no")


def still_safe(flow: "HauntedFlow") -> None:
    """After this many moves a player has most likely left, so that is what Roll takes it for."""
    card = Card("", tr("STILL SAFE?"), tr("Is your pawn still in the safe zone?"))
    card.foot = tr("{roll} No: Ghost Die")
    # Translators: the pawn has left the safe zone, or is still in it.
    out = Key(tr("I left"), "ghost_die", lambda: step(flow, move_ghost))
    _ask(flow, SAFETY, card, out, Key(tr("Still in"), "safe_zone", lambda: step(flow, end_turn)))


def home_yet(flow: "HauntedFlow") -> None:
    """Nobody has stopped anywhere for many rounds, so Roll takes the walk to be over."""

    def walk_on(flow: "HauntedFlow", overrule: bool) -> "Event":
        flow.table.quiet = 0
        return move_ghost(flow, overrule)

    card = Card("", tr("HOME YET?"), tr("Is your pawn back home?"))
    card.foot = tr("{roll} Yes: go home")
    home = Key(tr("Go home"), "go_home", lambda: step(flow, side.places.go_home))
    _ask(flow, HOME, card, home, Key(tr("Not yet"), "no", lambda: step(flow, walk_on)))


def _ask(flow: "HauntedFlow", about: int, card: Card, likely: Key, other: Key) -> None:
    card.picture = costume = flow.table.costumes[flow.game.seat]
    keys = [None, None, likely, None, other]
    view = dialog(flow, monsters.badge(costume), card, keys, likely.action)
    view.news = lambda: side.news.question(flow, about)
    flow.asking = about
    flow.stage.open(lambda: view)
    flow.stage.announce(tune=costume)
