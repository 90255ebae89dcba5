"""The end of a Showdown duel: both hands, and what decided it."""

from moontower.games.shared import monsters
from moontower.games.showdown.flow import NAMES, looks_straight, to_beat
from moontower.games.showdown.side.duel import Hand, Verdict
from moontower.rules.showdown import HIGH_DICE, arrange, kind, rank
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.games.showdown.flow import Showdown
    from moontower.show.view import View

# Translators: the hands again, as they are written inside a sentence
_WITHIN: "Final" = (
    later("high dice"),
    later("one pair"),
    later("two pairs"),
    later("3 of a kind"),
    later("full house"),
    later("4 of a kind"),
    later("5 of a kind"),
)
_BEATS: "Final" = (
    later("Two %(won)ds beat two %(lost)ds"),
    later("Three %(won)ds beat three %(lost)ds"),
    later("Four %(won)ds beat four %(lost)ds"),
    later("Five %(won)ds beat five %(lost)ds"),
)


def view(flow: "Showdown") -> "View":
    match, table = flow.match, flow.table
    finals = match.last_duel
    deciding: list[Sequence[int]] = [(), ()]
    outcome, reason, tune = tr("A tie"), tr("The same dice: no point"), "nothing"
    ranks = [rank(final) for final in finals]
    winner = ranks.index(max(ranks))
    if ranks[0] != ranks[1]:
        reason, deciding[winner], deciding[1 - winner] = explain(finals[winner], finals[1 - winner])
        tune = flow.who(winner)
        outcome = tr("%(face)s +1 point", face=monsters.face(tune))
    sides = []
    for seat in (1 - winner, winner):  # the winner goes next to the arrows
        name, who = tr(NAMES[kind(finals[seat])]), flow.who(seat)
        badge = monsters.face(who) + monsters.name(who)
        sides.append(Hand(badge, name, arrange(finals[seat]), deciding[seat]))
    throw = flow.hand(table.dice, "")
    throw.to_beat = to_beat(finals[1 - table.mover])
    body = Verdict(throw, sides, outcome, reason, flow.prompt(later("%(name)s leads next")))
    title = flow.variant_words(match.wins) + (" {hand}" if table.entered & 3 else "")
    verdict = flow.in_play(title, body, table.mover)
    verdict.tune = tune
    return verdict


def explain(strong: "Sequence[int]", weak: "Sequence[int]") -> "tuple[str, list[int], list[int]]":
    """Why `strong` won, and the deciding places in each hand once it is arranged."""
    high, low = arrange(strong), arrange(weak)
    better, worse = kind(high), kind(low)
    straight = worse == HIGH_DICE and (looks_straight(high) or looks_straight(low))
    if better != worse:
        matching = [at for at, face in enumerate(high) if high.count(face) > 1]
        reason = tr("%(hand)s beats %(other)s", hand=tr(NAMES[better]), other=tr(_WITHIN[worse]))
        if straight:
            reason = tr("No straights: %(hand)s wins", hand=tr(_WITHIN[better]))
        return reason, matching, []
    first = min([at for at in range(5) if high[at] != low[at]])
    count, won, lost = high.count(high[first]), high[first], low[first]
    places = list(range(first, first + count))
    if count > 1:
        reason = _BEATS[count - 2]
    elif straight:
        reason = later("No straights: %(won)d beats %(lost)d")
    elif first:
        reason = later("Next die: %(won)d beats %(lost)d")
    else:
        reason = later("Highest die: %(won)d beats %(lost)d")
    return tr(reason, won=won, lost=lost), places, places
