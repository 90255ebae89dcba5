"""The cards for a power, the Banshee's Ghost Die, a Boost token, an extra throw and home."""

from moontower.games.haunted import table as kinds
from moontower.games.shared import monsters, outcomes
from moontower.games.shared.moon import ghost_name
from moontower.games.shared.thrown import DieCard
from moontower.rules.haunted import FLIGHT, MOST_BOOSTS
from moontower.show.bodies import Card
from moontower.words import tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.view import View


def tell(flow: "HauntedFlow", event: "Event", shown: "View") -> Card:
    game, kind, details = flow.game, event.kind, event.details
    if kind == kinds.FLY:
        return Card("fly", tr("FLY %(n)d!", n=FLIGHT), tr("Over ghosts, but not over walls."))
    if kind == kinds.POOF:
        return Card("poof", tr("POOF!"), tr("Move your pawn to the house next door."))
    if kind == kinds.HOWL:
        return Card("howl", tr("HOWL!"), tr("Send a ghost back to Ghost Start."))
    if kind == kinds.REPEL:
        return _repel(details[0], event.frozen)
    if kind == kinds.BANSHEE_ROLL:
        shown.tune = "ghost"
        return _banshees_throw(flow, event)
    if kind == kinds.WRAP:
        name = ghost_name(details[0])
        if any(details[1:]):
            return Card("wrap", tr("WRAP!"), _frozen(details[0]), tr("Moved it? Put it back."))
        return Card("wrap", tr("WRAP!"), tr("%(ghost)s is frozen for one round.", ghost=name))
    if kind == kinds.BOOST:
        shown.tune = "treat"
        taken = tr(
            "That is %(n)d of %(most)d.", n=game.players[event.seat].boosts, most=MOST_BOOSTS
        )
        return Card("boost", tr("BOOST!"), tr("Take the token."), taken)
    part, face = kind - kinds.FREE, details[0]
    card = Card("dice", tr("YOUR OWN"))
    if face:
        card = outcomes.thrown(game.parts, part, face)
        shown.tune = outcomes.tune(part, face)
    card.first, card.second = tr("An extra roll. The turn stands."), ""
    return card


def home(flow: "HauntedFlow", event: "Event", shown: "View", card: Card) -> None:
    """Add to the next player's `card` that the last one is home."""
    costume = flow.table.costumes[event.seat]
    card.second = tr("%(who)s is home.", who=monsters.face(costume))
    if any(event.details[1:]) and not event.done:
        card.first, card.second = card.second, tr("Put that ghost back.")
    shown.tune = "home"
    shown.fanfare = ("home", tr("%(name)s is home!", name=monsters.name(costume)))


def _frozen(ghost: int) -> str:
    return tr("%(ghost)s is frozen.", ghost=ghost_name(ghost))


def _banshees_throw(flow: "HauntedFlow", event: "Event") -> Card:
    card = outcomes.thrown(flow.game.parts, outcomes.GHOST, event.details[0])
    if event.frozen:
        card.first = tr("Move another ghost.") if event.details[0] else tr("Throw your Ghost Die.")
        card.second = _frozen(event.frozen)
    return card


def _repel(face: int, frozen: int) -> Card:
    if face:
        text = trn("Push a ghost %(n)d space away.", "Push a ghost %(n)d spaces away.", face)
        card: Card = DieCard(Card("repel", tr("REPEL %(n)d", n=face), text), "ghost_die")
    else:
        card = Card("repel", tr("REPEL!"), tr("Throw your Ghost Die. Push a ghost away."))
    if frozen:
        card.first = tr("Push a ghost away.") if face else tr("Throw your Ghost Die.")
        card.second = _frozen(frozen)
    return card
