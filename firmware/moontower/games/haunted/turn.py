"""What each press of a plain turn does. The screen belongs to whoever is to play."""

from moontower.games.haunted import cards, side
from moontower.games.haunted import table as kinds
from moontower.games.haunted.table import Event, purpose
from moontower.games.shared import monsters, outcomes
from moontower.games.shared.thrown import toss_part
from moontower.rules import RuleError
from moontower.rules.haunted import (
    BANSHEE_MOVE,
    HOUSE_AGAIN,
    MOVED,
    OVER,
    RESPIN,
    START,
    TableWarning,
)
from moontower.show.view import Key
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.rules.haunted import Haunted
    from moontower.show.bodies import Line
    from moontower.show.view import Action, View

    # Makes a step, given whether the table has overruled a warning.
    Move = Callable[[HauntedFlow, bool], Event]

# By costume.
_POWERS: "Final" = (later("Fly!"), later("Poof!"), later("Repel!"), later("Wrap!"), later("Howl!"))

_UNASKED_TURNS: "Final" = 2  # that a player may end in the Safe Neighborhood before the tower asks
_QUIET_ROUNDS: "Final" = 10  # with no stop anywhere, before the tower asks who is home
_SAFE_TURN_MS: "Final" = 12_000  # such a turn has no last step, so it passes after this long


def in_play(game: "Haunted") -> bool:
    return game.phase != OVER


def view(flow: "HauntedFlow") -> "View":
    table, game = flow.table, flow.game
    if game.phase == OVER:
        return side.winner.view(flow) if table.finished() else side.scoring.view(flow)
    if table.aside:
        return side.asides.view(flow, table.aside)
    foot, roll = next_step(flow)
    event, seat, own = table.event, game.seat, owns(flow, outcomes.PUMPKIN)
    keys: list[Key | None] = [None, None, None]
    if can_stop(flow, "door"):  # spaces keep these labels apart from the next
        keys[0] = Key(tr("Knock") + "  ", "knock", lambda: stop(flow, knock, kinds.SPIN))
    elif cards.boost_hint(game, event):
        keys[0] = Key(tr("Boost") + " ", "boost", lambda: side.boost.take(flow))
    elif game.phase == START:
        keys[0] = _first_key(flow)
    if can_stop(flow, "house"):
        # Translators: the key for the Haunted House. It must not be taken for any house, or home.
        keys[1] = Key(tr("Haunted"), "haunted", lambda: side.places.enter_house(flow))
    if game.phase in (START if own else MOVED, MOVED, BANSHEE_MOVE) and not game.reopened:
        keys[2] = ghost_key(flow)
    more, player, costume = "more", game.players[seat], table.costumes[seat]
    if power_ready(flow, seat):
        if costume in ("witch", "frank") or (costume == "vampire" and not own):
            keys[1] = Key(power_name(costume), "power", lambda: side.powers.use(flow, costume))
        else:
            more = "more_power"
    keys.append(Key(" " + tr("Caught"), "caught", lambda: side.caught.begin(flow)))
    last = Key(tr("More"), more, lambda: side.more.begin(flow))
    keys.append(last)
    shown = cards.in_turn(flow, event, foot, keys, roll)
    if own and keys[1] and keys[1].icon == "power":
        if not (player.safe or player.house_visited or event.thawed):
            shown.corner = tr("Haunted? More")
    elif own and more != "more" and costume == "vampire":  # real dice need every other key
        last.long_press = lambda: side.powers.use(flow, costume)
        if not event.thawed:
            # Translators: More is key 5. %(power)s is "Fly!", for example.
            shown.corner = tr("Hold More: %(power)s", power=power_name(costume))
    elif game.phase == MOVED and player.safe and not own and not _must_ask(flow):
        shown.auto = (_SAFE_TURN_MS, roll)
    return shown


def next_step(flow: "HauntedFlow") -> "tuple[Line, Action]":
    """What Roll does in the turn as it stands, in words and in deed.

    Words between two empty cells have the whole width of the screen.
    """
    table, game = flow.table, flow.game
    phase, move = game.phase, move_ghost
    foot: Line = tr("{roll} {ghost_die} Ghost Die")
    if phase == RESPIN:
        foot, move = tr("{roll} {same} Spin again"), knock
    elif phase == HOUSE_AGAIN:
        return tr("{roll} {same} Again"), lambda: step(flow, side.places.roll_house)
    elif phase == START and not owns(flow, outcomes.PUMPKIN):
        foot, move = tr("{roll} {pumpkin} Move"), _move
    elif phase == MOVED and table.event.kind == kinds.POOF:
        foot, move = tr("{roll} or Knock: spin"), knock
    elif game.reopened or game.players[game.seat].safe:
        if phase != BANSHEE_MOVE:
            foot, move = tr("{roll} {check} End my turn"), end_turn
            if not game.reopened:
                # Translators: Roll ends a turn in the safe zone, and the Ghost key any other.
                foot = ("", tr("In safe zone? {roll}  Out? Ghost"), "")
            if _must_ask(flow):
                return foot, lambda: side.questions.still_safe(flow)
    elif phase != BANSHEE_MOVE and table.quiet >= _QUIET_ROUNDS * len(table.costumes):
        return tr("{roll} {check} End my turn"), lambda: side.questions.home_yet(flow)
    elif phase == START:  # Roll must not look like the way to begin a turn of real dice
        # Translators: Ghost and More are keys.
        foot = ("", tr("Done? Ghost.  Home? More."), "")
    return foot, lambda: step(flow, move)


def ghost_key(flow: "HauntedFlow") -> Key:
    return Key(" " + tr("Ghost"), "ghost_die", lambda: stop(flow, move_ghost, kinds.GHOST_MOVE))


def power_name(costume: str) -> str:
    return tr(_POWERS[kinds.COSTUMES.index(costume)])


def power_ready(flow: "HauntedFlow", seat: int) -> bool:
    """Whether this player's power would work now, with no refusal and no warning."""
    game = flow.game
    costume = game.players[seat].costume
    if game.players[seat].power_used:
        return False
    if costume == "witch" and (game.phase != START or _has_seen(flow, costume, kinds.MOVE)):
        return False
    if costume == "frank" and (cards.all_frozen(game) or _has_seen(flow, costume, kinds.REPEL)):
        return False
    try:
        game.check_power(costume)
    except RuleError:
        return False
    return True


def _has_seen(flow: "HauntedFlow", costume: str, kind: int) -> bool:
    return flow.referee.has_seen(purpose(costume, kind))


def _must_ask(flow: "HauntedFlow") -> bool:
    game = flow.game
    return flow.table.stayed[game.seat] == _UNASKED_TURNS and not game.reopened


def _first_key(flow: "HauntedFlow") -> "Key | None":
    """Before the Pumpkin Die: the way back for the last player, or the set-up of a first game."""
    table = flow.table
    if flow.game.lingering or table.last == kinds.DONE:
        # Translators: the last player had not finished. Their face is over this word.
        return Key(tr("Wait!"), table.costumes[table.event.seat], lambda: side.back.wait(flow))
    if table.last == kinds.TURN and flow.coach(cards.GOAL, "new"):
        return Key(trc("laying out the board game", "Table"), "help", flow.help_key().action)
    return None


# ---- Making a step


def owns(flow: "HauntedFlow", part: int) -> bool:
    """Whether the players throw this part themselves."""
    return bool(flow.real("", outcomes.PARTS[part][0]))


def can_stop(flow: "HauntedFlow", place: str) -> bool:
    """Whether anybody may have reached this place. A real Pumpkin Die is thrown unseen."""
    thrown = flow.game.phase == START and owns(flow, outcomes.PUMPKIN)
    return thrown or flow.game.can_visit(place) or _in_doubt(flow, kinds.SPIN)


def stop(flow: "HauntedFlow", move: "Move", kind: int) -> None:
    """Play a move of whoever last threw the Pumpkin Die, asking who if need be."""
    if _in_doubt(flow, kind):
        side.who.ask(flow, move, kind)
    else:
        step(flow, move)


def _in_doubt(flow: "HauntedFlow", kind: int) -> bool:
    """With real dice a turn in safety ends with no press, and so may one whose stop is made."""
    game = flow.game
    since = flow.table.event.kind if game.phase == MOVED else kinds.TURN
    if game.phase > MOVED or since == kinds.POOF or not owns(flow, outcomes.PUMPKIN):
        return False
    stopped = since in (kinds.SPIN, kinds.HOUSE_ROLL, kinds.COFFIN) and kind != kinds.GHOST_MOVE
    return game.players[game.seat].safe or (stopped and owns(flow, outcomes.GHOST))


def step(flow: "HauntedFlow", move: "Move", overrule: bool = False) -> None:
    """Play `move`, and show its event, or else its warning."""

    def act() -> None:
        try:
            flow.play(lambda: _record(flow, move, overrule))
        except TableWarning as warning:
            side.questions.warn(flow, str(warning), move)

    flow.attempt(act)
    if move is knock and flow.stage.depth:  # a real spinner is being asked about
        flow.stage.announce(tr("Trick or treat!"))


def throw(flow: "HauntedFlow", kind: int, part: int, needed: bool = True) -> int:
    """The face that comes up. A real die is asked about only if it is `needed`, else 0."""
    costume = flow.table.costumes[flow.game.seat]
    real = flow.real(monsters.badge(costume), outcomes.PARTS[part][0])
    if real and not needed:
        return 0
    if not (real or (part == outcomes.GHOST and flow.game.frozen)):  # which may get no die card
        flow.stage.toss = (toss_part, outcomes.PARTS[part][0])
    faces = outcomes.faces_of(flow.game.parts, part)
    return flow.referee.throw(faces, purpose(costume, kind), real)


def _record(flow: "HauntedFlow", move: "Move", overrule: bool) -> None:
    table, game = flow.table, flow.game
    frozen = game.frozen or 0
    event = move(flow, overrule)
    event.thawed = 0 if game.frozen else frozen
    if event is not table.event:
        table.last = event.kind
        event.repeated, event.entered = flow.referee.repeated, flow.referee.entered > 0
        if event.kind == kinds.GHOST_MOVE:
            table.quiet = min(table.quiet + 1, 255)
        elif event.kind not in (kinds.MOVE, kinds.HOME):
            table.quiet = 0
    if event.kind >= kinds.WRAP:
        table.aside = event
        return
    table.event, table.aside = event, None
    if game.phase != OVER:
        table.dialled = {}


# The rules take no notice of how far anything moves, so any face stands in for an unasked one.


def moved(flow: "HauntedFlow") -> "Haunted":
    """The game, once any real Pumpkin Die has been thrown."""
    game = flow.game
    if game.phase == START:
        game.move(game.parts.pumpkin_die[0])
    return game


def _move(flow: "HauntedFlow", overrule: bool) -> Event:
    face = throw(flow, kinds.MOVE, outcomes.PUMPKIN)
    flow.game.move(face)
    return Event(kinds.MOVE, flow.game.seat, (face,))


def knock(flow: "HauntedFlow", overrule: bool) -> Event:
    game = moved(flow)
    face = throw(flow, kinds.SPIN, outcomes.SPINNER)
    return Event(kinds.SPIN, game.seat, (face, game.spin(face) or 0))


def move_ghost(flow: "HauntedFlow", overrule: bool) -> Event:
    game = moved(flow)
    kind = kinds.BANSHEE_ROLL if game.phase == BANSHEE_MOVE else kinds.GHOST_MOVE
    event = Event(kind, game.seat, (throw(flow, kind, outcomes.GHOST, False),))
    event.frozen = game.frozen or 0
    game.move_ghost(event.details[0] or game.parts.ghost_die[0])
    return event


def end_turn(flow: "HauntedFlow", overrule: bool) -> Event:
    """End a turn that owes no ghost move. Its last result stays, for the next screen to recall."""
    table = flow.table
    if flow.game.phase == START:
        table.event = Event(kinds.TURN, flow.game.seat)
    game = moved(flow)
    table.stayed[game.seat] = min(table.stayed[game.seat] + 1, _UNASKED_TURNS)
    game.end_turn()
    table.event.done, table.last = True, kinds.DONE
    return table.event
