"""A count, dialled on the keys. The table keeps it, so that nothing but playing on loses it."""

from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.bodies import Card
    from moontower.show.view import View

MOST: "Final" = 99
# A count's place in `Table.dialled`: eight for each seat's scoring, then one for each seat's bite.
PER_SEAT: "Final" = 8
BITES: "Final" = 5 * PER_SEAT


def dial(flow: "HauntedFlow", place: int, value: int) -> None:
    flow.referee.play(lambda: flow.table.dialled.update({place: value}), remember=False)


def point_at_zero(flow: "HauntedFlow", place: int) -> None:
    dial(flow, place, 0)
    flow.stage.refuse(tr("{down} None? If not, count"))


def attach(
    flow: "HauntedFlow",
    view: "View",
    card: "Card",
    place: int,
    done: "Callable[[int], object]",
    most: int = MOST,
) -> None:
    """Give `card` the count as its headline, and `view` the buttons that hand it to `done`.

    With nothing counted, Roll first points at zero, and only then takes it.
    """
    count = min(flow.table.dialled.get(place, 0), most)

    def key(change: int) -> "Key | None":
        value = min(count + change, most)
        return Key(f"{change:+d}", "", lambda: dial(flow, place, value)) if value != count else None

    if count:
        card.headline, card.foot = str(count), tr("{roll} {check} Next")
        first = Key("-1", "", lambda: dial(flow, place, count - 1))
        view.roll = lambda: done(count)
    else:
        first = Key(tr("None"), "cost0", lambda: done(0))
        card.foot, view.roll = tr("Add up with the keys"), lambda: point_at_zero(flow, place)
        if place in flow.table.dialled:
            card.headline, card.foot = "0", tr("{roll} Yes, I have none")
            view.roll = first.action
    view.keys = [first, key(1), key(2), key(5), key(10)]
