"""BOOst tokens, and the extra roll that one may buy."""

from moontower.games.haunted import table as kinds
from moontower.games.haunted.side.pickers import dialog, pick_player
from moontower.games.haunted.table import Event
from moontower.games.haunted.turn import step, throw
from moontower.games.shared import monsters, outcomes
from moontower.rules.haunted import MOST_BOOSTS
from moontower.show.bodies import Card
from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def take(flow: "HauntedFlow") -> None:
    """The key at a door. The spin's card stays, and is not spun in a second time."""

    def move() -> None:
        _take(flow, flow.table.event.seat, False)
        flow.table.last = kinds.BOOST

    flow.referee.play(move)
    flow.stage.close_all()
    flow.stage.announce(tune="treat")


def view(flow: "HauntedFlow", seat: int) -> "View":
    def key(seat: int) -> Key:
        player = flow.game.players[seat]
        extra = f"\n+{player.extra_boosts}" if player.extra_boosts else ""
        label = f"{player.boosts}/{MOST_BOOSTS}{extra}"
        return Key(
            label, "", lambda: step(flow, lambda flow, overrule: _take(flow, seat, overrule))
        )

    flow.asking = kinds.BOOST
    opener, player = flow.stage.opener, flow.game.players[seat]
    others = opener(lambda: pick_player(flow, tr("{boost} Boost token"), tr("WHO TAKES IT?"), key))
    keys = [
        Key(tr("Take"), "boost", key(seat).action),
        None,
        Key(tr("Who?"), "players", others),
        None,
    ]
    keys.append(Key(tr("Any die"), "free", opener(lambda: _extra_roll(flow))))
    taken = tr("From a house: %(n)d of %(most)d so far.", n=player.boosts, most=MOST_BOOSTS)
    card = Card("boost", tr("BOOST?"), taken)
    return dialog(flow, monsters.badge(player.costume), card, keys)


def _take(flow: "HauntedFlow", seat: int, overrule: bool) -> Event:
    flow.game.take_boost(seat, overrule)
    event = flow.table.event
    if event.kind == kinds.SPIN and event.seat == seat:
        event.boosted = True
    return Event(kinds.BOOST, seat)


def _extra_roll(flow: "HauntedFlow") -> "View":
    def roll(part: int) -> None:
        kind = kinds.FREE + part
        step(flow, lambda flow, _: Event(kind, flow.game.seat, (throw(flow, kind, part, False),)))

    card = Card("dice", tr("EXTRA ROLL"), tr("The turn and moon do not move."))
    return dialog(flow, tr("Any die"), card, outcomes.part_keys(roll))
