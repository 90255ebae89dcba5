"""The end: each player's candy is asked for, and added to what the tower knows."""

from moontower.games.haunted.side import counter
from moontower.games.haunted.table import COUNT
from moontower.games.shared import monsters
from moontower.rules.haunted import Haul
from moontower.show.bodies import Card
from moontower.show.view import Key, View
from moontower.words import later, tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow


# A count's place among the seat's dialled ones, a picture, a headline and a question.
# The first has the player's own portrait and name.
_QUESTIONS: "Final" = (
    (0, "", "", later("How many candies have you got?")),
    (3, "secret", later("SECRET"), later("Draw a token. Count your {candy} of that kind.")),
    (4, "favourite", later("FAVOURITE"), later("How many are the Banshee's favourite?")),
)
_HOUSES: "Final" = 1
_GLOW_STICK: "Final" = 2
_MANY: "Final" = 8  # matching candies: fewer have a key, and from here on they are dialled


def view(flow: "HauntedFlow") -> View:
    seat, counts = len(flow.game.hauls), flow.table.counts
    costume = flow.table.costumes[seat]
    card = Card(costume, monsters.name(costume))
    # The title tells the questions apart, so that a double tap cannot answer the next one.
    shown = View(f"{monsters.badge(costume)} {len(counts) + 1}/{len(_QUESTIONS) + 1}", card)
    if len(counts) < len(_QUESTIONS):
        _ask(flow, shown, card, seat * counter.PER_SEAT)
    else:
        _add_up(flow, shown, card, seat * counter.PER_SEAT)
    shown.corner = "{fixed} " * flow.table.fixed + tr("Count up")
    shown.colour = monsters.COLOURS[costume]
    shown.tune = "" if counts else costume
    shown.back = lambda: back(flow)
    return shown


def back(flow: "HauntedFlow") -> None:
    """Back reaches every count, even those from before a power cut, which it has no memory of."""
    table, hauls = flow.table, flow.game.hauls

    def reopen() -> None:
        counts, dialled = table.counts, table.dialled
        if counts:
            count = counts.pop()
            if counts and counts[0] < 2:
                count = counts[0]
                counts.clear()
            if not counts or count >= _MANY:
                dialled[len(hauls) * counter.PER_SEAT + _QUESTIONS[len(counts)][0]] = count
        else:
            haul = hauls.pop()
            counts += [haul.candies, haul.secret, haul.favourite]
            dialled[len(hauls) * counter.PER_SEAT + _HOUSES] = haul.houses
            dialled[len(hauls) * counter.PER_SEAT + _GLOW_STICK] = haul.glow_stick

    if flow.referee.why_not_back() and (table.counts or hauls):
        flow.referee.play(reopen, remember=False)
        flow.stage.announce(tr("{back} Undid a count", spoken="Undid a count"), "back")
    else:
        flow.back()


def _ask(flow: "HauntedFlow", shown: View, card: Card, first: int) -> None:
    counts = flow.table.counts
    place, picture, headline, question = _QUESTIONS[len(counts)]
    place, card.first = place + first, tr(question)
    if counts:
        card.picture, card.headline = picture, tr(headline)

    def enter(count: int) -> None:
        def move() -> None:
            table = flow.table
            table.last = COUNT
            table.dialled.pop(place, None)
            table.counts.append(count)
            if table.counts[0] < 2:  # too few to make a pair
                table.counts += [0, 0]

        flow.play(move)

    def key(low: int) -> "Key | None":
        """Only pairs score, so an odd candy needs no key of its own."""
        if low == _MANY:
            return Key(f"{low}+", "candy", lambda: counter.dial(flow, place, low))
        return Key(tr("%(n)d or %(next)d", n=low, next=low + 1), "candy", lambda: enter(low))

    if not counts or place in flow.table.dialled:
        counter.attach(flow, shown, card, place, enter, counts[0] if counts else counter.MOST)
    else:
        shown.keys = [key(low) for low in range(0, min(counts[0], _MANY) + 1, 2)]
        shown.roll = lambda: counter.point_at_zero(flow, place)
        card.foot = tr("{down} Press the count")


def _add_up(flow: "HauntedFlow", shown: View, card: Card, first: int) -> None:
    """The tower knows the houses and the glow stick, but the table has the last word."""
    table, player = flow.table, flow.game.players[len(flow.game.hauls)]
    houses = min(table.dialled.get(first + _HOUSES, player.houses), counter.MOST)
    glow = bool(table.dialled.get(first + _GLOW_STICK, player.glow_stick))
    candies, secret, favourite = table.counts
    haul = Haul(candies, houses, glow, secret, favourite)

    def enter() -> None:
        flow.game.enter_haul(haul)
        table.counts, table.last = [], COUNT
        for place in (_HOUSES, _GLOW_STICK):
            table.dialled.pop(first + place, None)

    def key(change: int) -> "Key | None":
        value = min(houses + change, counter.MOST)
        more = Key(f"{change:+d}", "door", lambda: counter.dial(flow, first + _HOUSES, value))
        return more if 0 <= value != houses else None

    card.headline = trn("%(n)d POINT", "%(n)d POINTS", haul.score)
    card.first = f"{candies} {{candy}}, " + trn("%(n)d house", "%(n)d houses", houses) + ","
    pairs = trn("%(n)d pair", "%(n)d pairs", secret // 2 + favourite // 2)
    card.second = "{glow}, " * glow + pairs
    card.foot = ("", tr("Houses and glow right? {roll} Yes"), "")
    label = tr("No glow") if glow else tr("Glow")
    stick = Key(label, "glow", lambda: counter.dial(flow, first + _GLOW_STICK, not glow))
    shown.keys, shown.roll = [key(-1), key(1), key(5), None, stick], flow.action(enter)
