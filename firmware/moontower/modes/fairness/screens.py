"""The tally of ordinary dice thrown since power-on, beside the range that fair dice keep to."""

import math

from moontower.core import side
from moontower.modes.fairness import side as own_side
from moontower.modes.fairness.pictures import Tally
from moontower.show.view import Key, View
from moontower.words import tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.view import Body

_FEWEST_A_SIDE: "Final" = 10
_MOST_DICE: "Final" = 54_000  # test throws stop while the counts still fit the screen
_MOST_A_PRESS: "Final" = 2000


def begin(stage: "Stage") -> None:
    stage.open(lambda: _view(stage))


def expected_range(dice: int, sides: int = 6) -> "tuple[int, int]":
    """All the counts of a fair die stay within this in about 99 tallies of 100."""
    # More bars have more chances to stray, so the range is from 2.6 standard deviations either
    # side of dice / sides for a coin, through 3.2 for six sides, to 3.9 for a hundred.
    squared = 66 if sides == 2 else 104 + int(18 * math.log(sides / 6))  # in tenths
    spread = int((squared * (sides - 1) * dice // 10) ** 0.5)
    # A rare side strays further above its average than below it.
    lean = 2 if sides > 20 else int(sides > 6)
    return max(0, (dice - spread - 1) // sides + 1 + lean), (dice + spread) // sides + lean


def verdict(counts: "list[int]") -> "tuple[str, str, tuple[int, ...]]":
    """A title, its reason, and the lowest and highest count to expect, if it can tell."""
    lacking = too_few(counts)
    if lacking > 0:
        line = trn("Throw %(n)d more to tell", "Throw %(n)d more to tell", lacking)
        return tr("Too few rolls"), line, ()
    low, high = expected_range(sum(counts), len(counts))
    title = tr("Looks fair") if low <= min(counts) and max(counts) <= high else tr("Unusual")
    return title, tr("Expect %(low)d to %(high)d", low=low, high=high), (low, high)


def too_few(counts: "list[int]") -> int:
    return _FEWEST_A_SIDE * len(counts) - sum(counts)


def _view(stage: "Stage") -> View:
    counts = stage.chance.tally
    title, line, limits = verdict(counts)
    others = Key(tr("Sets"), "sets", lambda: own_side.other_dice.begin(stage))
    return tally_view(stage, title, Tally(counts[:], line, limits), counts, _MOST_DICE, others)


def tally_view(
    stage: "Stage", title: str, body: "Body", counts: "list[int]", most: int, third: "Key | None"
) -> View:
    """With keys that add test throws to `counts`, up to `most` in all."""
    dice, fewest = sum(counts), _FEWEST_A_SIDE * len(counts)

    def test_throw(count: int) -> "Key | None":
        fits = dice + count <= min(most, _MOST_DICE)
        # Translators: a key that makes so many test throws.
        label = tr("Roll %(n)d", n=count)
        return Key(label, "", lambda: _throw(stage, counts, count)) if fits else None

    keys = [
        test_throw(fewest),
        test_throw(min(10 * fewest, _MOST_A_PRESS)),
        third,
        Key(tr("Noise test"), "", lambda: _tell_of_noise(stage)),
        Key(tr("Help"), "help", lambda: _explain(stage)),
    ]
    view = View(title, body, keys, stage.close)
    view.corner = trn("%(n)d die", "%(n)d dice", dice)
    return view


def _throw(stage: "Stage", counts: "list[int]", count: int) -> None:
    # They belong to no game, so there is nothing for a referee to save.
    stage.chance.refresh()
    sides = len(counts)
    for _ in range(count):
        counts[stage.chance.below(sides)] += 1


def _tell_of_noise(stage: "Stage") -> None:
    fault = stage.chance.fault
    tell = side.dialogs.tell
    if fault:
        tell(stage, tr(fault), tr("The dice now rely on the timing of your presses."))
    else:
        tell(stage, tr("Noise is healthy"), tr("Every roll gets new noise, tested first."), "dice")


def _explain(stage: "Stage") -> None:
    text = tr("Fair dice stay between the dotted lines 99 times in 100.")
    side.dialogs.tell(stage, tr("Are the dice fair?"), text, "dice")
