"""The picture and words for each event. Those of a plain turn are here; the rest are aside."""

from moontower.games.haunted import side
from moontower.games.haunted import table as kinds
from moontower.games.shared import monsters, outcomes
from moontower.games.shared.thrown import DieCard
from moontower.rules.haunted import MOST_BOOSTS, MOVED, START
from moontower.rules.parts import MOST_CANDIES, SPIN_AGAIN
from moontower.show.bodies import DICE, Card, line_words
from moontower.show.canvas import CENTRE, WIDTH
from moontower.show.view import SPUN, STILL, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.rules.haunted import Haunted
    from moontower.show.bodies import Line
    from moontower.show.canvas import Canvas
    from moontower.show.view import Action, Key

# Lessons, whose numbers are saved. Three of them are given once to each seat, and 20 is set-up.
GOAL: "Final" = 0
_KNOCK: "Final" = 1
_KNOCK_AGAIN: "Final" = 6
_CAUGHT: "Final" = 11
_PLACE: "Final" = 16

_DIVIDE: "Final" = 56  # between the last player's ghost move and the next player


def screen(flow: "HauntedFlow", seat: int, event: "Event") -> View:
    """A screen of this player's, with their portrait until it is given another card."""
    game, costume = flow.game, flow.table.costumes[seat]
    shown = View(monsters.badge(costume), Card(costume, monsters.name(costume)))
    corner = tr("{same} Same roll") if event.repeated else outcomes.moon_corner(game.tracker)
    shown.corner = "{hand} " * event.entered + "{fixed} " * flow.table.fixed + corner
    shown.colour, shown.moon, shown.tune = monsters.COLOURS[costume], game.tracker, costume
    return shown


def in_turn(
    flow: "HauntedFlow", event: "Event", foot: "Line", keys: "Sequence[Key | None]", roll: "Action"
) -> View:
    game, kind = flow.game, event.kind
    shown = screen(flow, game.seat, event)
    card = shown.body
    assert isinstance(card, Card)
    if game.phase == START and (kind != kinds.REPEL or event.done):
        card = _hand_over(flow, event, shown, card)
    elif event.done or kind == kinds.TURN:
        card.first, card.second = tr("Still your turn."), _recall(flow, event)
    elif kind == kinds.MOVE:
        card = outcomes.thrown(game.parts, outcomes.PUMPKIN, event.details[0])
        _coach_move(flow, card)
    elif kind == kinds.SPIN:
        card = _spin(flow, event, shown)
    elif kind in (kinds.HOUSE_ROLL, kinds.COFFIN):
        card = side.places.tell(flow, event, shown)
    else:
        card = side.rare_cards.tell(flow, event, shown)
    if event.thawed:
        side.frost.thaw(event, shown)
    if event.entered:
        card.motion = STILL
    card.foot, shown.body, shown.keys, shown.roll = foot, card, keys, roll
    return shown


def all_frozen(game: "Haunted") -> bool:
    return bool(game.frozen) and len(game.tracker.ghosts) == 1


def boost_hint(game: "Haunted", event: "Event") -> bool:
    """Whether the player has finished at a door, and may still take its BOOst token."""
    spun = game.phase == MOVED and event.kind == kinds.SPIN and not event.boosted
    return spun and game.players[event.seat].boosts < MOST_BOOSTS


def _hand_over(flow: "HauntedFlow", event: "Event", shown: View, card: Card) -> Card:
    """The next player's portrait, with how the last turn ended."""
    game, last = flow.game, flow.table.costumes[event.seat]
    own = bool(flow.real("", "pumpkin_die"))
    card.first = tr("Throw your own die.") if own else tr("Your turn!")
    card.second = _recall(flow, event)
    if event.kind == kinds.HOME:
        side.rare_cards.home(flow, event, shown, card)
    elif event.kind == kinds.GHOST_MOVE and not event.done:
        steps = event.details[0]
        if event.frozen:
            card.second = side.frost.ghost_move(flow, event, card)
        elif steps:
            # Translators: %(n)d is a number of spaces.
            card.second = tr("Move any ghost %(n)d.", n=steps)
        else:
            card.first = tr("%(name)s: Ghost Die.", name=monsters.name(last))
            card.second = tr("Move a ghost as far.")
        if steps and not (event.frozen and len(game.tracker.ghosts) == 1):
            if not event.repeated:
                caught = "  " + tr("Caught? Key 4")  # apart from the title
                shown.corner = flow.coach(_CAUGHT + event.seat, caught) or shown.corner
            card.first, shown.tune = tr("Your turn!"), "ghost"
            # Translators: over the Ghost Die of the last player, who must still move a ghost.
            shown.title = tr("%(who)s first", who=monsters.badge(last))
            return HandOver(card, steps, "" if own else "{roll} {pumpkin}")
    elif own and not card.second:
        card.second = tr("At a door? Knock.")
    elif flow.table.last == kinds.TURN:
        card.second = flow.coach(GOAL, tr("Get candy, get home!"))
    return card


def _recall(flow: "HauntedFlow", event: "Event") -> str:
    """A result that has been acted on, told so that nobody acts on it again."""
    who = monsters.face(flow.table.costumes[event.seat])
    kind, face = event.kind, event.details[0] if event.details else 0
    if face and kind == kinds.MOVE:
        return tr("%(who)s threw %(n)d.", who=who, n=face)
    if face and kind in (kinds.GHOST_MOVE, kinds.BANSHEE_ROLL, kinds.REPEL):
        return tr("Ghost Die was %(n)d.", n=face)
    if kind in (kinds.SPIN, kinds.HOUSE_ROLL) and face <= MOST_CANDIES:
        return tr("%(who)s got %(n)d {candy}.", who=who, n=face)
    return (
        tr("%(who)s got no {candy}.", who=who) if kind == kinds.SPIN and face < SPIN_AGAIN else ""
    )


def _coach_move(flow: "HauntedFlow", card: Card) -> None:
    """Each player's first moves say to knock. Later ones name something that they can still do."""
    seat = flow.game.seat
    player, knock = flow.game.players[seat], tr("At a new house? Press Knock.")
    line, home = flow.coach(_KNOCK + seat, knock), tr("Pawn back home? Press More.")
    if player.safe:
        line = line or tr("Left the safe zone? Press Ghost last.")
    elif flow.game.home:
        line = home
    elif not (line or player.houses):
        line = flow.coach(_KNOCK_AGAIN + seat, knock)
    if not (line or player.house_visited):
        line = flow.coach(_PLACE, tr("At the Haunted House? Press key 2."))
    line = line or flow.coach(_PLACE + 3, home)
    line = line or flow.coach(_PLACE + 1, tr("At the Coffin? Press More."))
    if not (line or player.power_used):
        line = flow.coach(_PLACE + 2, tr("A {star} on a key is your power."))
    if line:
        card.first, card.second = line, ""


def _spin(flow: "HauntedFlow", event: "Event", shown: View) -> Card:
    game = flow.game
    face, summoned = event.details
    wheel = outcomes.thrown(game.parts, outcomes.SPINNER, face)
    shown.tune = outcomes.tune(outcomes.SPINNER, face)
    if summoned:
        from moontower.games.shared.moon import summon  # most turns do without it

        summon(shown, wheel, summoned, flow.stage.settings)
    elif face == SPIN_AGAIN:
        outcomes.after_spin_again(wheel, game.tracker)
    elif event.boosted or boost_hint(game, event):
        candy = face <= MOST_CANDIES
        wheel.first = tr("Put your token there.") if candy else tr("No candy, no token.")
        if event.boosted:
            boosts = game.players[event.seat].boosts
            wheel.second = tr("Take Boost %(n)d of %(most)d.", n=boosts, most=MOST_BOOSTS)
        elif flow.real("", "pumpkin_die"):  # key 1 may be needed for the next player's knock
            wheel.second = tr("Boost there? More.")
        else:
            wheel.second = tr("Boost there? Key 1.")
    return Knock(wheel)


class Knock(Card):
    """The spinner's card, which calls out while the needle turns."""

    motion = SPUN

    def __init__(self, wheel: Card) -> None:
        super().__init__(wheel.picture, wheel.headline, wheel.first, wheel.second)
        self._wheel = wheel
        self._call = tr("Trick or treat!")

    def tumble(self, canvas: "Canvas", progress: int, frame: int) -> None:
        self._wheel.tumble(canvas, progress, frame)
        canvas.headline(self._call, WIDTH // 2, 6, CENTRE)


class HandOver(DieCard):
    """The Ghost Die that ended a turn, and beside it the player whose turn it now is."""

    def __init__(self, card: Card, steps: int, sign: str) -> None:
        super().__init__(card, "ghost_die")
        self._steps = steps
        self._sign = sign  # what Roll does, in pictures

    def draw(self, canvas: "Canvas") -> None:
        canvas.picture("tile", "ghost_moves", 0, 1)
        if self._steps < len(DICE):
            canvas.picture("tile", DICE[self._steps], 27, 1)
        else:
            canvas.headline(str(self._steps), 30, 2)
        _two_lines(canvas, self.second, 0, 4, _DIVIDE - 1)
        canvas.put((b"\xff",) * 5, _DIVIDE, 1)
        canvas.picture("tile", self.picture, _DIVIDE + 4, 1)
        _two_lines(canvas, self.first, _DIVIDE + 32, 1, WIDTH - _DIVIDE - 32)
        canvas.text(self._sign, _DIVIDE + 32, 3)
        canvas.headline(self.headline, _DIVIDE + 4, 4)

    def words(self) -> "list[str]":
        return [self.second, self.headline, self.first, line_words(self.foot)]


def _two_lines(canvas: "Canvas", text: str, x: int, page: int, width: int) -> None:
    lines = canvas.wrap(text, width)
    for line in lines if len(lines) < 3 else canvas.wrap(text, width, canvas.tiny):
        canvas.put((line,), x, page)
        page += 1
