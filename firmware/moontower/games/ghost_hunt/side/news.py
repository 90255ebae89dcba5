"""What the page's voice says of a turn of Ghost Hunt. The tower itself never loads this."""

from moontower.games.ghost_hunt.side.phantom import sharp
from moontower.games.party.side.news import name
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.ghost_hunt.flow import Hunt


def of(flow: "Hunt") -> str:
    game, table = flow.game, flow.table
    player, needs = name(flow, game.seat), game.needs(game.seat)
    if not game.dice:
        up = tr("%(name)s needs %(n)d.", name=player, n=needs)
        if table.dice:
            return " ".join((tr("No die fits."), up))
        if table.taken:
            took = tr("%(name)s takes %(n)d.", name=name(flow, table.mover), n=table.taken)
            return " ".join((took, up))
        return up
    if flow.mind():
        return tr("%(name)s is choosing.", name=player)
    best = sharp(game)
    if best == needs:
        return tr("There is the %(n)d! Roll catches the ghost.", n=best)
    if flow.sure_die():
        return tr("Press Roll to take the %(n)d.", n=best)
    return tr("The best die is %(n)d, on key %(key)d.", n=best, key=game.dice.index(best) + 1)
