"""What the page's voice says of a duel. The tower itself never loads this."""

from moontower.games.party.side.news import name, who_is_next
from moontower.games.showdown.flow import NAMES
from moontower.rules.showdown import kind, rank
from moontower.words import tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.games.showdown.flow import Showdown


def of(flow: "Showdown") -> str:
    match, table = flow.match, flow.table
    then = who_is_next(flow)
    if match.dice:
        first, loose = _hand(flow, match.seat, match.dice), 5 - bin(table.held).count("1")
        if flow.mind():
            return first
        then = tr("Press Roll to keep it.")
        if loose:
            then = trn("Roll throws %(n)d die again.", "Roll throws %(n)d dice again.", loose)
    elif match.to_beat:
        first = _hand(flow, 1 - match.seat, match.to_beat)
    elif table.dice:
        ranks = [rank(final) for final in match.last_duel]
        seat = ranks.index(max(ranks))
        first = tr("A tie.")
        if ranks[0] != ranks[1]:
            first = tr(
                "%(hand)s wins the duel for %(name)s.",
                hand=tr(NAMES[kind(match.last_duel[seat])]),
                name=name(flow, seat),
            )
    else:
        first = tr("%(name)s meets %(other)s.", name=name(flow, 0), other=name(flow, 1))
    return " ".join((first, then))


def _hand(flow: "Showdown", seat: int, dice: "Sequence[int]") -> str:
    # Translators: a hand such as "Full house", and whose it is
    return tr("%(hand)s for %(name)s.", hand=tr(NAMES[kind(dice)]), name=name(flow, seat))
