"""What a screen hands to the show: everything to see and hear, and what each button does."""

from moontower.controls import KEYS
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final

    from moontower.rules.tracker import Tracker
    from moontower.show.canvas import Canvas

    Action = Callable[[], object]
    Colour = tuple[int, int, int]

ORANGE = (255, 80, 0)
GREEN = (0, 255, 20)
YELLOW = (255, 190, 0)
PURPLE = (140, 0, 255)
RED = (255, 0, 0)
ICE = (110, 190, 255)

# How a body's result arrives.
STILL: "Final" = 0
THROWN: "Final" = 1
SPUN: "Final" = 2


class Key:
    """One key's picture and label. It is lit if it has an action.

    A label without an icon wraps to two lines, at a space or a soft hyphen ("\\xad").
    Up to two characters, after any +, are large.
    """

    long_press: "Action | None" = None  # follows `action`, if the key is kept down
    name = ""  # what to call it in text, if its label is only its number in a list

    def __init__(
        self, label: str, icon: str = "", action: "Action | None" = None, hold: bool = False
    ) -> None:
        self.label = label
        self.icon = icon
        self.action = action
        self.hold = hold  # for what cannot be undone: acts only when held


class Pager:
    """Five choices sit over the five keys; more than five show as four and More."""

    def __init__(self) -> None:
        self._page = 0

    def shown(self, count: int) -> range:
        """Which of `count` choices are on this page."""
        if count <= KEYS:
            return range(count)
        first = self._page % ((count + 3) // 4) * 4
        return range(first, min(count, first + 4))

    def keys(self, choices: "Sequence[Key | None]") -> "Sequence[Key | None]":
        keys = [choices[index] for index in self.shown(len(choices))]
        if len(choices) > KEYS:
            keys += [None] * (4 - len(keys))
            keys.append(Key(tr("More"), "more", self._turn))
        return keys

    def _turn(self) -> None:
        self._page += 1


class Body:
    """What fills pages 1 to 5, between the title and the keys."""

    motion = STILL

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def words(self) -> "list[str]":
        """The same as lines of text, for scripts and screen readers."""
        raise NotImplementedError

    def launch(self, canvas: "Canvas") -> None:
        """Draw what stands still during the throw. It must not give the result away."""

    def tumble(self, canvas: "Canvas", progress: int, frame: int) -> None:
        """Draw one frame of the throw over the last. `progress` runs from 0 to 255."""


class View:
    """One screen. `title` and `corner` share the top line; "{name}" sets a small picture."""

    # Most screens leave these as they are.
    corner = ""
    colour = ORANGE
    key_colours: "Sequence[Colour]" = ()  # one a key, where each stands for a monster
    colours: "Sequence[Colour]" = ()  # that were thrown; they share the slits and the ring
    moon: "Tracker | None" = None  # shown on the ring
    back: "Action | None" = None  # None closes this screen
    auto: "tuple[int, Action] | None" = None  # acts by itself this many ms after settling
    eager = False  # Roll means what it did before `auto` led here, so it need not be deaf
    typing = False  # the keys enter real dice, so one too many must not act on what follows
    counting = False  # Roll enters a number here, so quick taps of it all count
    # Takes the place of the menu. Called with the time while the screen is still, it returns the
    # ms until its next call, or 0 if it has changed the screen.
    watch: "Callable[[int], int] | None" = None
    # What happened and who is next, in a short sentence for the page's voice. The tower never asks.
    news: "Callable[[], str] | None" = None

    # Played only when a step has just led to this view, never on coming back to it.
    tune = ""  # a name in art/tunes.toml
    fanfare: "tuple[str, str] | None" = None  # a big picture and its headline, as an event

    def __init__(
        self,
        title: str,
        body: Body,
        keys: "Sequence[Key | None]" = (),
        roll: "Action | None" = None,
    ) -> None:
        self.title = title
        self.body = body
        self.keys = keys
        self.roll = roll

    def key(self, index: int) -> "Key | None":
        """The key at this place, if pressing it does something."""
        key = self.keys[index] if index < len(self.keys) else None
        return key if key and key.action else None
