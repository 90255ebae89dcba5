"""Small screens that any flow can open: a message, a long list, a count."""

from moontower import words
from moontower.show.bodies import Card, Note
from moontower.show.view import Key, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower.core.stage import Stage
    from moontower.show.view import Action


def tell(stage: "Stage", title: str, text: str, picture: str = "warning") -> None:
    """Show a message of up to about 70 characters until Roll or Back."""
    stage.open(lambda: View(title, Note(picture, text, tr("{roll} Go on")), (), stage.close))


def refuse(stage: "Stage", refusal: Exception) -> None:
    """Show a RuleError. One whose reason has no translation gets a plain no."""
    reason = tr(str(refusal))
    if words.catalogue and reason == str(refusal):
        reason = tr("The rules do not allow that now.")
    tell(stage, tr("Not now"), reason)


class Counter:
    """A number entered with -5, -1, +1 and +5, and handed to `done` by Roll."""

    def __init__(self, value: int, low: int, high: int, done: "Callable[[int], object]") -> None:
        self.value = value
        self._low = low
        self._high = high
        self._done = done

    def view(self, title: str, picture: str, first: str, second: str = "") -> View:
        card = Card(picture, str(self.value), first, second)
        card.foot = tr("{roll} Next")
        keys = [self._key(-5), self._key(-1), None, self._key(1), self._key(5)]
        return View(title, card, keys, lambda: self._done(self.value))

    def _key(self, change: int) -> "Key | None":
        value = max(self._low, min(self.value + change, self._high))
        return Key(f"{change:+d}", "", self._setter(value)) if value != self.value else None

    def _setter(self, value: int) -> "Action":
        def set_value() -> None:
            self.value = value

        return set_value
