"""A ghost got someone: who, and which ghost. The ruling's own keys amend it from there."""

from moontower.games.haunted import table as kinds
from moontower.games.haunted.side.pickers import ghost_label, pick_ghost, pick_player
from moontower.games.haunted.table import BITE, RULING, Event
from moontower.games.haunted.turn import owns, step
from moontower.games.shared import monsters, outcomes
from moontower.rules.haunted import BANSHEE, START
from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def begin(flow: "HauntedFlow") -> None:
    """It is the player on the screen, unless a ghost, or a real die, may have moved since."""
    game, event = flow.game, flow.table.event
    if game.banshee_bites_each != flow.stage.settings.banshee_bites_each:
        flow.referee.play(lambda: _take_up_setting(flow), remember=False)

    def choose(seat: int) -> None:
        if len(flow.game.tracker.ghosts) == 1:
            rule(flow, seat, [1])
        else:
            flow.stage.open(lambda: which_ghost(flow, seat))

    flow.asking = RULING
    summoned = event.kind == kinds.SPIN and event.details[1]
    ghost_moved = summoned or event.kind in (kinds.GHOST_MOVE, kinds.BANSHEE_ROLL)
    if game.phase == START or ghost_moved or owns(flow, outcomes.PUMPKIN):
        _who(flow, choose)
    else:
        choose(game.seat)


def _who(flow: "HauntedFlow", choose: "Callable[[int], None]") -> None:
    def key(seat: int) -> Key:
        return Key(monsters.label(flow.table.costumes[seat]), "", lambda: choose(seat))

    title = tr("{ghost} Caught!", spoken="Caught!")
    flow.stage.open(lambda: pick_player(flow, title, tr("WHO?"), key, flow.game.home))


def which_ghost(
    flow: "HauntedFlow", seat: int, already: "Sequence[int]" = (), glow_stick: bool = False
) -> "View":
    def key(ghost: int) -> Key:
        def add() -> None:
            rule(flow, seat, list(already) + [ghost], glow_stick=glow_stick)

        if ghost != BANSHEE:
            return Key(ghost_label(ghost), f"cost{ghost}", add)
        if flow.game.banshee_hungry(seat) or _bit(flow.table.aside):
            return Key(tr("Half"), "cost_half", add)
        # Translators: the Banshee has had her one bite.
        return Key(tr("Fed"), "cost0", add)

    last = ("hallowed", _hallowed_key(flow, seat))
    return pick_ghost(flow, seat, tr("WHICH GHOST?"), key, already, last)


def rule(
    flow: "HauntedFlow",
    seat: int,
    ghosts: "Sequence[int]",
    hallowed: bool = False,
    glow_stick: bool = False,
    candies: "int | None" = None,
) -> None:
    """Give the ruling, in place of any that is on the screen."""

    def collide(flow: "HauntedFlow", overrule: bool) -> Event:
        game, earlier = flow.game, flow.table.aside
        _take_up_setting(flow)
        flow.table.event.done = True
        if earlier and _bit(earlier):
            game.set_bitten(earlier.seat, False)
        if earlier and earlier.kind == RULING and earlier.details[1]:
            game.set_glow_stick(earlier.seat, True)
        fed = BANSHEE in ghosts and not game.banshee_hungry(seat)
        if BANSHEE in ghosts and candies is None and not (fed or hallowed or glow_stick):
            return Event(BITE, seat, [False] + list(ghosts))
        ruling = game.collide(seat, ghosts, hallowed, glow_stick, candies)
        takers = [ghost for ghost in ruling.sent_back if ghost != ruling.scared]
        worst = (takers or ruling.sent_back or [0])[0]
        details = [worst, ruling.scared or 0, ruling.eaten, ruling.to_coffin, candies is not None]
        return Event(RULING, seat, details + [fed, len(ghosts)] + ruling.sent_back)

    step(flow, collide)


def offer_changes(
    flow: "HauntedFlow",
    shown: "View",
    seat: int,
    ghosts: "Sequence[int]",
    scared: bool = False,
    loses: bool = True,
) -> "list[Key | None]":
    """The keys that amend a ruling. A player who `loses` candy is told what a glow stick saves.

    Key 3 changes nothing, because it is pressed by habit to end a turn.
    """
    game = flow.game
    keys: list[Key | None] = [None, None, None, None, _hallowed_key(flow, seat)]
    if len(ghosts) < len(game.tracker.ghosts):
        add = flow.stage.opener(lambda: which_ghost(flow, seat, ghosts, scared))
        # Translators: one more ghost is on the same space.
        keys[0] = Key(tr("+Ghost"), "also", add)
    if len(game.home) < len(game.players) - 1:
        change = lambda: _who(flow, lambda other: rule(flow, other, ghosts))  # noqa: E731
        keys[3] = Key(tr("Who?"), "players", change)
    if loses and game.players[seat].glow_stick:
        takers = [ghost for ghost in ghosts if ghost != BANSHEE]
        bites = BANSHEE in ghosts and (game.banshee_hungry(seat) or _bit(flow.table.aside))
        left = sum(takers) - (0 if bites else max(takers))
        shown.corner = tr("or {glow}: lose %(n)d", n=left)
        use = lambda: rule(flow, seat, ghosts, glow_stick=True)  # noqa: E731
        keys[1] = stick = Key(tr("Lose %(n)d", n=left), "glow", use)
        stick.name = tr("Glow stick")
    return keys


def _hallowed_key(flow: "HauntedFlow", seat: int) -> Key:
    # Translators: the pawn stands on Hallowed Ground. Two lines of six letters.
    return Key(tr("Holy ground"), "", lambda: rule(flow, seat, [1], hallowed=True))


def _bit(aside: "Event | None") -> bool:
    return bool(aside and aside.kind == RULING and aside.details[2])


def _take_up_setting(flow: "HauntedFlow") -> None:
    flow.game.banshee_bites_each = flow.stage.settings.banshee_bites_each
