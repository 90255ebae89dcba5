"""The card that says what a collision costs, and why."""

from moontower.games.haunted import turn
from moontower.games.haunted.side.caught import offer_changes
from moontower.games.haunted.side.pickers import ghost_marks
from moontower.games.shared import outcomes
from moontower.games.shared.moon import ghost_picture
from moontower.rules.haunted import BANSHEE, MOVED, START
from moontower.show.bodies import Card
from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.view import View

_READING_MS: "Final" = 12_000


def tell(flow: "HauntedFlow", event: "Event", shown: "View") -> Card:
    worst, scared, eaten, to_coffin, _, banshee_fed = event.details[:6]
    ghosts, lost = event.details[7:], eaten + to_coffin
    shown.tune = "wail" if eaten else "caught" if to_coffin else "safe"
    card = Card("hallowed", tr("SAFE!"), tr("Hallowed Ground: nothing happens."))
    keys: list[Key | None] = [None] * 5
    if worst:
        card.picture = ghost_picture(worst, flow.stage.settings)
        card.headline = tr("LOSE %(n)d", n=lost) if lost else tr("PHEW!")
        card.first = _reason(event)
        card.second = tr("%(ghosts)s to Start.", ghosts=ghost_marks(ghosts or [worst]))
        if len(ghosts) < 2 and worst != BANSHEE:  # a lone number is taken for a key
            card.second = tr("Ghost back to Start.")
        if scared and lost:
            shown.corner = tr("{glow} stops %(ghost)s", ghost=ghost_marks([scared]))
        elif scared:
            card.picture, card.headline = "glow_stick", tr("SCARED OFF")
        elif banshee_fed and lost:
            shown.corner = tr("{banshee} is fed")
        if ghosts:
            keys = offer_changes(flow, shown, event.seat, ghosts, scared > 0, lost > 0)
    go_on, game = shown.roll, flow.game
    assert go_on
    if event.seat == game.seat and game.phase != START:  # the turn is theirs, so Roll plays it on
        card.foot, shown.roll = turn.next_step(flow)
        keys[2] = Key(tr("Go on"), "right", go_on)
        if game.players[game.seat].safe and game.phase == MOVED and not game.reopened:
            keys[2] = turn.ghost_key(flow)
    else:
        if event.seat == game.seat and turn.owns(flow, outcomes.PUMPKIN):  # they may have moved
            keys[2] = turn.ghost_key(flow)
        if not keys[1]:  # there is nothing to decide, and somebody is waiting to play
            shown.auto = (_READING_MS, go_on)
    shown.keys = keys
    return card


def _reason(event: "Event") -> str:
    _, scared, eaten, to_coffin, _, banshee_fed = event.details[:6]
    if eaten and to_coffin:
        # Translators: the Banshee eats some candies, and the coffin gets the rest. One line.
        return tr("{banshee} eats %(n)d, coffin %(rest)d.", n=eaten, rest=to_coffin)
    if eaten:
        return tr("She eats half.") if eaten < 6 else tr("She eats her fill.")
    if to_coffin:
        return tr("Put {candy} in the coffin.")
    if scared:
        return tr("The stick is used up.")
    return tr("She bites only once.") if banshee_fed else tr("Too little candy.")
