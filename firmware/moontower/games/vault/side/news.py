"""What the page's voice says of a turn of Monster's Vault. The tower itself never loads this."""

from moontower.games.party.side.news import name, who_is_next
from moontower.games.party.table import NOBODY
from moontower.rules.vault import CAUGHT_AT, MONSTER, TREASURE
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.vault.flow import Raid


def of(flow: "Raid") -> str:
    game, table = flow.game, flow.table
    if game.rolled:
        if flow.mind():
            return tr("%(name)s has %(n)d at stake.", name=name(flow, game.seat), n=game.treasure)
        if flow.bank_wins():
            return tr("That wins the game! Press Roll to bank it.")
        if game.dangers:
            return tr("%(n)d and a monster. Keys bank, Roll risks it.", n=game.treasure)
        return tr("%(n)d at stake. Keys bank, Roll throws again.", n=game.treasure)
    up = who_is_next(flow)
    if game.tied and game.winner is None:
        up = tr("A tie! %(name)s has a bonus turn.", name=name(flow, game.seat))
    if table.mover == NOBODY:
        return up
    if table.dice.count(MONSTER) >= CAUGHT_AT:
        return " ".join((tr("%(name)s is caught!", name=name(flow, table.mover)), up))
    banked = sum([TREASURE[face] for face in table.dice]) or table.banked
    return " ".join((tr("%(name)s banks %(n)d.", name=name(flow, table.mover), n=banked), up))
