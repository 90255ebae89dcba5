"""Names the step that Back is about to undo, from what it changed on the table."""

from moontower.games.party.evening import CROWNED, MONSTERS
from moontower.games.party.table import OVER, PLAYING
from moontower.games.shared import monsters
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.flow import PartyFlow


def last_step(flow: "PartyFlow") -> str:
    now, step = flow.table, flow.referee.last_step()
    assert not isinstance(step, str)
    was = type(now)(now.most_players, now.unpack_rules)
    was.restore(step[0])
    if now.evening.crowned != was.evening.crowned and was.phase != PLAYING:
        if was.evening.crowned == CROWNED:
            return tr("New")
        return tr("Crown") if now.evening.crowned else tr("Clear")
    if was.phase == OVER and now.phase != OVER:
        return tr("the rematch") if now.phase == PLAYING else tr("Change")
    party, earlier = now.evening, was.evening
    for monster, who in enumerate(MONSTERS):
        came = (monster in party.roster) - (monster in earlier.roster)
        came = came or (monster in was.gone) - (monster in now.gone)
        if came:
            # Translators: these and those below name a step, after "Undid"
            step = later("%(name)s joining") if came > 0 else later("%(name)s leaving")
            return tr(step, name=monsters.name(who))
    ended = now.phase == OVER != was.phase  # which by itself changes the minds, bench and cup
    for changed, name in (
        (now.fixes != was.fixes, later("the fix")),
        (now.format != was.format, later("the mode")),
        (party.minds != earlier.minds and not ended, later("{phantom} Phantom")),
        (party.bench != earlier.bench and not ended, later("the swap")),
        (party.places != earlier.places and not ended, later("Clear")),
        (now.roll_off, later("the roll-off")),
        (now.phase != was.phase and not ended, later("the picking")),
        (was.roll_off and now.tournament, later("the start")),
        (now.tournament and not now.dice, later("the last hand")),
    ):
        if changed:
            return tr(name)
    return flow.last_move(was)
