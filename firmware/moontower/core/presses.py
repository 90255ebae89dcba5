"""What a press means on the screen that is showing, and which presses are slips."""

from moontower.clock import elapsed
from moontower.controls import BACK, HOLD, KEYS, PRESS, ROLL
from moontower.core import side
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.director import Director
    from moontower.show.view import Action

# A button is deaf for this long on the screen that it led to, and Roll after the dice have landed,
# so that a child's double tap does not take the next player's turn.
GUARD_MS: "Final" = 350
# After a step that nobody made, a finger may already be on its way to Roll; after a typed
# throw, to a key.
AUTO_GUARD_MS: "Final" = 800


class Presses:
    def __init__(self, stage: "Stage", director: "Director") -> None:
        self._stage = stage
        self._director = director
        self._typing = False  # the latest press was on a screen that takes real dice
        self.reset()

    def reset(self) -> None:
        """The screen is about to change."""
        self.deaf = 0  # a bit for each button that would not count
        self._deaf_ms = GUARD_MS
        self._holding: tuple[int, Action] | None = None  # a key that is down, and its hold

    def deafen(self, buttons: int, ms: int = GUARD_MS) -> None:
        """Take no notice of these buttons until the screen has been still for `ms`."""
        self.deaf |= buttons
        self._deaf_ms = ms

    def deaf_for(self, now: int, still_at: int) -> int:
        """The ms until every button counts again."""
        left = self._deaf_ms - elapsed(now, still_at) if self.deaf else 0
        if left > 0:
            return left
        self.deaf = 0
        return 0

    def meaning(self, button: int) -> "tuple[int, object]":
        """Stays equal for as long as a second tap of `button` would be more of the same."""
        view = self._director.view
        if button == ROLL:
            return self._stage.depth, view.counting and (view.title,)
        key = view.key(button)
        return self._stage.depth, key and (view.title, key.label)

    def after(self, button: int, meant: "tuple[int, object]") -> None:
        """`button` has acted. A double tap must not also do what it means now."""
        meaning = self.meaning(button)
        if self._stage.next or meaning != meant or (button == ROLL and not meaning[1]):
            self.deafen(1 << button)
        if self._typing and button != BACK and not self._director.view.typing:
            self.deafen((1 << KEYS) - 1, AUTO_GUARD_MS)

    def action(self, gesture: int, button: int) -> "Action | None":
        view = self._director.view
        self._typing = view.typing
        if button == BACK and gesture != PRESS:
            return self._open_menu if gesture == HOLD and not view.watch else None
        if self._director.busy or (gesture == PRESS and self.deaf >> button & 1):
            return None
        self._stage.pressed = BACK if self._stage.depth or gesture != PRESS else button
        if button == BACK:
            return view.back or self._stage.close
        if button == ROLL:
            return view.roll if gesture == PRESS else None
        if gesture != PRESS:
            # A hold belongs to the key on which it began, not to the screen that its tap led to.
            holding = self._holding
            return holding[1] if gesture == HOLD and holding and holding[0] == button else None
        key = view.key(button)
        if key is None:
            return None
        held, tapped = (key.action, None) if key.hold else (key.long_press, key.action)
        return self._start_hold(button, tapped, held) if held else tapped

    def _start_hold(self, button: int, tapped: "Action | None", held: "Action") -> "Action":
        def act() -> None:
            if tapped:
                tapped()
            else:
                self._stage.announce(tr("Keep holding"))
            self._holding = (button, held)

        return act

    def _open_menu(self) -> None:
        self._stage.make_way()  # first, so that the menu's code takes the place of theirs
        side.menu.begin(self._stage)
