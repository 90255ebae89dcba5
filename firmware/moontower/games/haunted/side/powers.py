"""The five costume powers."""

from moontower.games.haunted import table as kinds
from moontower.games.haunted.side.pickers import dialog, ghost_label, pick_ghost
from moontower.games.haunted.table import Event, purpose
from moontower.games.haunted.turn import power_name, power_ready, step, throw
from moontower.games.shared import monsters, outcomes
from moontower.rules.haunted import TableWarning
from moontower.show.bodies import Row
from moontower.show.view import Key
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def view(flow: "HauntedFlow") -> "View":
    """Anybody's, since the Mummy's comes on any turn, and the table may allow a second."""

    def key(seat: int) -> Key:
        player = flow.game.players[seat]
        label, icon = power_name(player.costume), "power"
        if player.power_used:
            label, icon = tr("Used"), "no"
        elif not power_ready(flow, seat):
            label, icon = tr("Later"), "lock"
        return Key(label, icon, lambda: use(flow, player.costume))

    flow.asking = kinds.POWERS
    tiles = [costume if costume in flow.table.costumes else "" for costume in kinds.COSTUMES]
    keys = [key(flow.game.seat_of(tile)) if tile else None for tile in tiles]
    shown = dialog(flow, tr("{star} Once a game"), Row(tiles, tr("WHOSE POWER?")), keys)
    shown.key_colours = [monsters.COLOURS[costume] for costume in kinds.COSTUMES]
    return shown


def use(flow: "HauntedFlow", costume: str) -> None:
    if costume == "mummy":
        _choose_wrap(flow)
    else:
        step(flow, {"witch": _fly, "vampire": _poof, "frank": _repel, "werewolf": _howl}[costume])


def _fly(flow: "HauntedFlow", overrule: bool) -> Event:
    flow.game.fly(overrule)
    if flow.referee.has_seen(purpose("witch", kinds.MOVE)) and not overrule:
        raise TableWarning(later("The Witch has seen her Pumpkin Die"))
    return Event(kinds.FLY, flow.game.seat)


def _poof(flow: "HauntedFlow", overrule: bool) -> Event:
    flow.game.poof(overrule)
    return Event(kinds.POOF, flow.game.seat)


def _repel(flow: "HauntedFlow", overrule: bool) -> Event:
    game = flow.game
    game.check_power("frank")
    face = throw(flow, kinds.REPEL, outcomes.GHOST, needed=False)
    game.repel(face or game.parts.ghost_die[0], overrule)
    if game.frozen and len(game.tracker.ghosts) == 1 and not overrule:
        raise TableWarning(later("The only ghost is frozen"))
    if flow.referee.repeated and not overrule:
        raise TableWarning(later("Frank has seen his Repel throw"))
    event = Event(kinds.REPEL, game.seat, (face,))
    event.frozen = game.frozen or 0
    return event


def _howl(flow: "HauntedFlow", overrule: bool) -> Event:
    flow.game.howl(overrule)
    flow.table.event.done = True  # a ghost that was moved has been dealt with where it stood
    return Event(kinds.HOWL, flow.game.seat_of("werewolf"))


def _choose_wrap(flow: "HauntedFlow") -> None:
    def wrap(ghost: int) -> None:
        def move(flow: "HauntedFlow", overrule: bool) -> Event:
            event = flow.table.event
            stops = event.kind in (kinds.GHOST_MOVE, kinds.BANSHEE_ROLL) and not event.done
            flow.game.wrap(ghost, overrule, interrupt=stops and event.kind == kinds.GHOST_MOVE)
            event.thawed = 0
            if stops:
                event.frozen = ghost
            return Event(kinds.WRAP, flow.game.seat_of("mummy"), (ghost, stops))

        step(flow, move)

    def key(ghost: int) -> Key:
        return Key(ghost_label(ghost), "", lambda: wrap(ghost))

    if len(flow.game.tracker.ghosts) == 1:
        wrap(1)
    else:
        seat = flow.game.seat_of("mummy")
        flow.stage.open(lambda: pick_ghost(flow, seat, tr("WRAP WHICH?"), key))
