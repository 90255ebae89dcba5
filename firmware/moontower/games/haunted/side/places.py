"""The Haunted House, the Candy Coffin and home: what happens there, and the first two's cards."""

from moontower.games.haunted import turn
from moontower.games.haunted.table import COFFIN, HOME, HOUSE_ROLL, Event
from moontower.games.shared import monsters, outcomes
from moontower.games.shared.thrown import DieCard
from moontower.rules import parts as faces
from moontower.rules.haunted import HOUSE_AGAIN, OVER, TableWarning
from moontower.show.bodies import Card
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View

# The Haunted House Die's faces in one line, where the glow stick has taken the other.
_WITH_GLOW_STICK = {
    faces.CANDY_AND_AGAIN: later("1 {candy}, and roll again."),
    faces.BOO: later("Drop a {candy}, run 2."),
    faces.BOOST: later("Take an extra Boost."),
}


def enter_house(flow: "HauntedFlow") -> None:
    flow.stage.close_all()
    turn.stop(flow, roll_house, HOUSE_ROLL)


def reach_coffin(flow: "HauntedFlow") -> None:
    flow.stage.close_all()  # which frees More's code, in case a real die is now asked for
    turn.stop(flow, open_coffin, COFFIN)


def reach_home(flow: "HauntedFlow") -> None:
    flow.stage.close_all()
    turn.stop(flow, go_home, HOME)


def go_home(flow: "HauntedFlow", overrule: bool) -> Event:
    game = turn.moved(flow)
    stayed_put = len(game.tracker.ghosts) == 1 and flow.table.event.frozen
    event = Event(HOME, game.seat, (len(game.home), game.reopened and not stayed_put))
    game.go_home()
    if game.phase == OVER:
        flow.stage.announce(tr("All home! Count up"))
    return event


def roll_house(flow: "HauntedFlow", overrule: bool) -> Event:
    game = turn.moved(flow)
    arriving = game.phase != HOUSE_AGAIN
    if arriving:
        game.check_house(overrule)  # before anybody throws a real die for nothing
    face = turn.throw(flow, HOUSE_ROLL, outcomes.HOUSE)
    game.roll_house(face, overrule)
    return Event(HOUSE_ROLL, game.seat, (face, arriving))


def open_coffin(flow: "HauntedFlow", overrule: bool) -> Event:
    game = turn.moved(flow)
    face = turn.throw(flow, COFFIN, outcomes.GHOST)
    if flow.referee.repeated and not overrule:
        raise TableWarning(later("You have seen the Coffin's throw"))
    return Event(COFFIN, game.seat, (face, game.open_coffin(face)))


def ask_again(flow: "HauntedFlow") -> None:
    """Ask for a real die that Back took away, if it was thrown from a side screen."""
    button, throw = flow.referee.draft[:2]
    part = (throw >> 4) - 1
    if flow.real("", outcomes.PARTS[part][0]):
        flow.stage.pressed = button
        move = {outcomes.HOUSE: roll_house, outcomes.GHOST: open_coffin}.get(part, turn.knock)
        turn.step(flow, move, overrule=True)


def tell(flow: "HauntedFlow", event: Event, shown: "View") -> Card:
    if event.kind == COFFIN:
        return _coffin(event, shown)
    game = flow.game
    face, arriving = event.details
    card = outcomes.thrown(game.parts, outcomes.HOUSE, face)
    shown.tune = outcomes.tune(outcomes.HOUSE, face)
    if arriving:
        card.first = tr("{glow} Take a glow stick.")
        card.second = tr(_WITH_GLOW_STICK.get(face, later("Take the candy too.")))
        shown.fanfare = ("glow_stick", tr("A GLOW STICK!"))
    if face == faces.PORTAL:
        name = monsters.name(game.players[game.right_of(event.seat)].costume)
        card.first, card.second = tr("%(name)s picks your portal. Go there.", name=name), ""
        if arriving:
            card.first = tr("%(name)s picks your portal. Take a {glow} too.", name=name)
    return card


def _coffin(event: Event, shown: "View") -> Card:
    face, got_all = event.details
    if got_all:
        card = Card("coffin_full", tr("ALL OF IT!"), tr("Take all the candy."))
    else:
        card = Card("coffin_caught", tr("SPOTTED!"), tr("Take just one candy."))
    shown.tune = "treat" if got_all else "caught"
    if face <= 6:  # as pips, because a numeral here is taken for a number of candies
        card.second = tr("You threw %(die)s.", die="{die%d}" % face)
    return DieCard(card, "ghost_die")
