"""More: the moon by hand, the sets, and plain dice."""

from moontower.games.just_dice import side
from moontower.games.just_dice.table import NOTHING, PLAIN
from moontower.games.shared import moon, outcomes
from moontower.show.bodies import Card
from moontower.show.view import Key, View
from moontower.words import tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.just_dice.flow import JustDice


def begin(flow: "JustDice") -> None:
    flow.stage.open(lambda: _view(flow))


def _view(flow: "JustDice") -> View:
    stage, tracker = flow.stage, flow.tracker()

    def take_up() -> None:
        flow.referee.play(flow.table.take_up)  # with no arrival, which would look like a throw
        stage.close()

    keys: list[Key | None] = [
        None,
        None,
        Key(trn("%(n)d die", "%(n)d dice", 2), "dice", lambda: flow.throw(PLAIN, 2)),
        # Translators: sets of dice.
        Key(tr("Sets"), "sets", lambda: side.maker.begin(flow)),
        Key(tr("Dice"), "pips5", stage.opener(lambda: _how_many(flow))),
    ]
    title = tr("Just Dice")
    if tracker.space < tracker.spaces:
        keys[0] = Key(tr("Moon+"), "moon_forward", lambda: _move_moon(flow, tracker.space + 1))
    if tracker.space > 1:
        keys[1] = back = Key(tr("Moon-"), "moon_back", lambda: _move_moon(flow, tracker.space - 1))
        if tracker.space > 2:
            back.long_press = lambda: _move_moon(flow, 1)
        title = tr("Hold Moon- to reset")
    if flow.table.shown == NOTHING:  # Help has its key, and the moon cannot go back yet
        keys[outcomes.GHOST] = outcomes.part_keys(flow.throw)[outcomes.GHOST]
    if flow.table.waiting():  # only one hand can wait, and two dice are never held
        keys[4] = Key(tr("Held"), "lock", take_up)
    card = moon.moon_card(tracker)
    card.foot = tr("{roll} Close")
    view = View(title, card, keys, stage.close)
    view.moon = tracker
    return view


def _move_moon(flow: "JustDice", space: int) -> None:
    """More stays open for the next press, unless a ghost is making its entrance."""
    flow.play(lambda: flow.set_moon(space))
    if not flow.table.summoned:
        begin(flow)


def _how_many(flow: "JustDice") -> View:
    def key(count: int) -> Key:
        return Key(str(count), "", lambda: flow.throw(PLAIN, count))

    card = Card("dice", tr("HOW MANY?"), tr("One to five plain dice."))
    view = View(tr("Plain dice"), card, [key(count) for count in range(1, 6)])
    view.moon = flow.tracker()
    return view
