"""What Just Dice keeps: the moon, the last thing thrown, and a hand of dice that was put aside."""

from moontower.games.shared.outcomes import PUMPKIN
from moontower.rules._packing import pack, unpack
from moontower.rules.parts import Parts
from moontower.rules.tracker import Tracker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

# What can be thrown, after the four parts.
PLAIN: "Final" = 4
SET: "Final" = 5

# What the screen shows.
NOTHING: "Final" = 0
THROW: "Final" = 1
MOON: "Final" = 2
KEPT: "Final" = 3  # dice that are done with, so that the keys no longer hold them
CHOSEN: "Final" = 4  # dice that are yet to be thrown
LAST: "Final" = 5  # a throw after which no die can be held
# The last step is one of those, or this.
CLOSED: "Final" = 6


class Table:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.tracker = Tracker(parts)
        self.summoned = 0
        self.spin_owed = False  # this Ghost Die came between a Spin Again and its spin
        self.step = NOTHING  # for Back to name
        self.aside = b""  # a packed hand, which waits while something else has the screen
        # The hand.
        self.shown = NOTHING
        self.thing = PUMPKIN  # the last thing thrown
        self.faces = [0]  # what each of its dice showed; for a set, which side, from 0
        self.repeated = False
        self.entered = False  # a player threw it
        self.held = 0  # a bit for each die that stays out of the next throw
        self.throws = 0  # made so far, of a set's limited number
        self.name = b""  # of the set
        self.checksum = b""  # of the set as it was thrown, since the owner may change it

    def under_way(self) -> bool:
        return self.shown != NOTHING

    def finished(self) -> bool:
        return False

    def put_aside(self) -> None:
        """Keep the hand, unless one that is still being played is already there."""
        holding = self.shown == THROW and self.held
        if self.thing >= PLAIN and self.shown != MOON and (holding or not self.waiting()):
            self.aside = self._hand()
        self.held = self.throws = 0

    def waiting(self) -> bool:
        """Whether the hand that was put aside has dice held."""
        state = unpack(self.aside)[0] if self.aside else b"\0"
        return state[0] == THROW and any(state[4:6])

    def is_aside(self, name: bytes) -> bool:
        """Whether that hand is of this set."""
        return bool(self.aside) and unpack(self.aside)[2] == name

    def take_up(self) -> None:
        """Bring that hand back."""
        self._restore_hand(self.aside)
        self.aside = b""
        self.step, self.summoned, self.spin_owed = CHOSEN, 0, False

    def pack(self) -> bytes:
        state = (self.tracker.space, self.summoned, self.spin_owed, self.step)
        return pack(self.parts.pack(), state, self._hand(), self.aside)

    def restore(self, data: bytes) -> None:
        parts, state, hand, self.aside = unpack(data)
        self.parts = Parts.unpack(parts)
        self.tracker = Tracker(self.parts, state[0])
        self.summoned, self.spin_owed, self.step = state[1], bool(state[2]), state[3]
        self._restore_hand(hand)

    def _hand(self) -> bytes:
        state = (self.shown, self.thing, self.repeated, self.entered)
        held = (self.held & 255, self.held >> 8, self.throws)
        return pack(
            state + held, self.faces, self.name if self.thing == SET else b"", self.checksum
        )

    def _restore_hand(self, hand: bytes) -> None:
        state, faces, self.name, self.checksum = unpack(hand)
        self.shown, self.thing, self.throws = state[0], state[1], state[6]
        self.repeated, self.entered = bool(state[2]), bool(state[3])
        self.held, self.faces = state[4] | state[5] << 8, list(faces)
