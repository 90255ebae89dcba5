"""The question put to a player who throws real dice, and the keys that answer it."""

from moontower.show.bodies import TEXT_X, Card
from moontower.show.view import Key
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.show.canvas import Canvas

_FIRST_SPECIAL: "Final" = 20  # rules.parts.NO_ONE_HOME; the party games do not load that module
_SPECIALS: "Final" = (
    # Translators: a key for what a real spinner shows: no one is home. About 6 letters.
    (later("Nobody"), "nobody"),
    # Translators: the same, for a house that is out of candy.
    (later("Empty"), "empty_bowl"),
    (later("Again"), "spin_again"),
    (later("Again"), "candy_again"),
    (later("BOO!"), "ghost"),
    (later("Portal"), "portal"),
    (later("Boost"), "boost"),
)
_DICE: "Final" = {
    "pumpkin_die": later("Pumpkin Die"),
    "ghost_die": later("Ghost Die"),
    "house_die": later("House Die"),
}


def face_key(part: str, face: int) -> Key:
    """A face's picture and label, with no action yet."""
    if face >= _FIRST_SPECIAL:
        label, icon = _SPECIALS[face - _FIRST_SPECIAL]
        return Key(tr(label), icon)
    if part in ("spinner", "house_die"):
        return Key(str(face), f"candies{face}" if face <= 3 else "")
    return Key(str(face), f"pips{face}" if face <= 6 else "")


class Question(Card):
    """What came up, of `count` dice? With all of them `typed`, it asks whether that is so."""

    def __init__(self, part: str, typed: "Sequence[int]", count: int, on_roll: int) -> None:
        super().__init__("wheel" if part == "spinner" else part, "", tr("What came up?"))
        self._key = face_key(part, on_roll) if on_roll else None
        self._sure = len(typed) == count
        if count > 1:
            self.headline = " ".join([str(face) for face in typed] + ["?"] * (count - len(typed)))
        elif typed:
            self.headline = tr("REALLY?")
        elif part in _DICE:
            self.headline, self.first = tr(_DICE[part]), tr("Throw it. Which side?")
        else:
            self.headline = tr("SPIN IT") if part == "spinner" else tr("THROW IT")
        if self._sure:
            self.first = tr("Did this come up?")

    def draw(self, canvas: "Canvas") -> None:
        canvas.picture("big", self.picture, 0, 1)
        canvas.headline(self.headline, TEXT_X, 1)
        canvas.text(self.first, TEXT_X, 3)  # on one line, since the next says what Roll means
        if self.picture == "wheel":
            for nudge in (0, 1):
                canvas.pixels.line(12 + nudge, 28, 20 + nudge, 18, 1)
        key = self._key
        if key:
            if key.icon:
                canvas.sprite("key", key.icon, TEXT_X, 35)
            for page, line in enumerate(self._sixth(), 4):
                canvas.text(line, TEXT_X + 22, page)

    def words(self) -> "list[str]":
        return [self.headline, self.first, " ".join(self._sixth())]

    def _sixth(self) -> "list[str]":
        """The face that has no key of its own."""
        face = self._key.label if self._key else ""
        if self._sure or not face:
            return [face]
        # Translators: a real die shows this face. About 14 letters.
        return [tr("Shows %(face)s?", face=face), tr("Press {roll}", spoken="Press Roll")]
