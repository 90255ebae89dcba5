"""What the page's voice says around the turns. The tower itself never loads this."""

from moontower.games.party.evening import CROWNED, MONSTERS
from moontower.games.party.side.cup import champions
from moontower.games.party.side.last_game import places
from moontower.games.party.table import OVER, PICKING, PLAYING
from moontower.games.shared import monsters
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.games.party.flow import PartyFlow


def of(flow: "PartyFlow") -> str:
    table, roster = flow.table, flow.table.evening.roster
    if table.evening.crowned == CROWNED and not table.under_way():
        crowned = champions(table.evening)
        if len(crowned) > 1:
            return tr("%(names)s share the cup!", names=_listed(crowned))
        return tr("%(name)s is tonight's champion!", name=_listed(crowned))
    if table.phase == OVER:
        first = [MONSTERS[monster] for monster, place in places(flow) if place == 1]
        if len(first) != 1:
            return tr("%(names)s share first place! Roll plays again.", names=_listed(first))
        return tr("%(name)s comes first! Roll plays again.", name=_listed(first))
    if table.roll_off:
        if table.roll_off.winner is None:
            return tr("A tie. Roll again.")
        starter = MONSTERS[table.seats[table.roll_off.winner]]
        return tr("%(name)s threw highest. Press Roll.", name=monsters.name(starter))
    if table.phase == PLAYING:
        return flow.turn_news()
    if not roster:
        return tr("Who plays? Each key picks a monster.")
    if table.phase == PICKING or len(roster) < 2:
        newest = monsters.name(MONSTERS[roster[-1]])
        return tr("%(name)s is in. Pick another, or press Roll.", name=newest)
    return tr("%(n)d players. Roll to see who starts.", n=len(table.lineup()))


def name(flow: "PartyFlow", seat: int) -> str:
    return monsters.name(flow.who(seat))


def who_is_next(flow: "PartyFlow") -> str:
    player = name(flow, flow.rules.seat)
    if flow.rules.winner is not None:
        return tr("%(name)s wins!", name=player)
    return tr("%(name)s is next.", name=player)


def runner_up(who: str, place: int) -> str:
    if place == 2:
        return tr("%(name)s comes second.", name=monsters.name(who))
    return tr("%(name)s comes third.", name=monsters.name(who))


def _listed(party: "Sequence[str]") -> str:
    return ", ".join([monsters.name(who) for who in party])
