"""Seven buttons: an interrupt notes each edge, and `poll` turns the edges into gestures.

A press counts from its first edge, so it is never late. A release counts only once the line has
been quiet, so no bounce can make a second press.
"""

from moontower.clock import TICKS_MAX, elapsed
from moontower.controls import BACK, BACK_HOLD_MS, HOLD, HOLD_MS, LONG_HOLD, LONG_HOLD_MS, PRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final

    from moontower.board.ports import Clock, Pin

STUCK_MS: "Final" = 5000

_SPIKE_US: "Final" = 150  # anything shorter is interference
_BOUNCE_US: "Final" = 20_000
_PALM_US: "Final" = 30_000  # buttons that go down this close together are one press
_STALL_US: "Final" = 30_000  # a loop that is away this long may have had its interrupts off
_RING: "Final" = 64

# A note in the ring is a button's number and these flags.
_LOW: "Final" = 8
_LATE: "Final" = 16

# What a button that is down waits for. They run on from HOLD and LONG_HOLD.
_STUCK: "Final" = LONG_HOLD + 1
_NOTHING: "Final" = _STUCK + 1


class _Button:
    def __init__(self, number: int, pin: "Pin", now_us: int) -> None:
        self.number = number
        self.pin = pin
        self.low = not pin.value()
        self.edge_us = now_us
        self.down = self.low
        self.down_us = now_us
        # One that is held at power-on makes no gesture: it may be jammed.
        self.jammed = self.low
        self.awaits = _STUCK
        self.marks = (0, BACK_HOLD_MS if number == BACK else HOLD_MS, LONG_HOLD_MS, STUCK_MS)


class Buttons:
    """Debounced gestures from pins that a button pulls to ground.

    `idle(ms)` sleeps for `ms` at most, and returns within a millisecond of an interrupt.
    """

    def __init__(
        self, pins: "Sequence[Pin]", clock: "Clock", idle: "Callable[[int], object]"
    ) -> None:
        self._ticks_ms = clock.ticks_ms
        self._ticks_us = clock.ticks_us
        self._idle = idle
        now, now_us = clock.ticks_ms(), clock.ticks_us()
        self._buttons = [_Button(number, pin, now_us) for number, pin in enumerate(pins)]
        self._busy = [button for button in self._buttons if button.down]
        self._gestures: list[tuple[int, int]] = []
        # The interrupt alone moves the head and the loop alone the tail, so there is no lock.
        self._notes = bytearray(_RING)
        self._times = [0] * _RING
        self._head = self._tail = 0
        self._overflowed = False
        self._resting = False
        self._polled_us = now_us
        self.pressed_ms = now - HOLD_MS
        self.edge_us: int = now_us
        self.stuck = 0
        self._claimed = False  # this hold of Back is meant, however long it lasts
        self._stirred_ms = now  # when Back last went down, or another button moved
        for number, pin in enumerate(pins):
            pin.irq(self._handler(number), pin.IRQ_FALLING | pin.IRQ_RISING, hard=True)

    def is_down(self, button: int) -> bool:
        return self._buttons[button].down

    def claim_back(self) -> int:
        """For how many ms Back has been down alone. A hold that is asked about is never stuck.

        A button that has been down since power-on is left out, or it could lock the owner out.
        """
        back = self._buttons[BACK]
        if back.jammed or not back.down:
            return 0
        self._claimed = True
        self.stuck &= ~(1 << BACK)
        for button in self._buttons:
            if button is not back and (button.down or button.low) and not button.jammed:
                return 0
        return elapsed(self._ticks_ms(), self._stirred_ms)

    def poll(self, now: int) -> "tuple[int, int] | None":
        """The next (gesture, button), if there is one."""
        while self._tail != self._head:
            self._take_note(now)
            if self._gestures:  # the rest of its bounces can wait
                return self._gestures.pop(0)
        if self._overflowed:
            self._read_pins()
        now_us = self._polled_us = self._ticks_us()
        # Not a `for`: with more than 11 slots a call's frame must be found room in the heap, which
        # on a full one takes 0.4 ms. `_take_note` keeps within that too.
        index = 0
        while index < len(self._busy):
            button = self._busy[index]
            self._judge_line(button, now, now_us)
            if button.down:
                self._judge_hold(button, now_us)
            if button.low == button.down and (not button.low or button.awaits == _NOTHING):
                del self._busy[index]
            else:
                index += 1
        return self._gestures.pop(0) if self._gestures else None

    def rest(self, ms: int) -> None:
        """Sleep for `ms`, or until `poll` may have something to say."""
        if self._gestures:
            return
        start = self._ticks_ms()
        for button in self._busy:
            ms = min(ms, self._patience(button))
        left = ms
        self._resting = True
        while left > 0 and self._tail == self._head:
            self._idle(left)
            left = ms - elapsed(self._ticks_ms(), start)
        self._polled_us = self._ticks_us()
        self._resting = False

    def _handler(self, number: int) -> "Callable[[Pin], None]":
        def note_edge(pin: "Pin") -> None:
            # A hard interrupt: nothing here may allocate.
            note = number if pin.value() else number | _LOW
            now_us = self._ticks_us()
            if not self._resting and (now_us - self._polled_us) & TICKS_MAX > _STALL_US:
                note |= _LATE
            head = self._head
            following = (head + 1) % _RING
            if following == self._tail:
                self._overflowed = True
            else:
                self._notes[head] = note
                self._times[head] = now_us
                self._head = following

        return note_edge

    def _take_note(self, now: int) -> None:
        note, at_us = self._notes[self._tail], self._times[self._tail]
        self._tail = (self._tail + 1) % _RING
        button = self._buttons[note & 7]
        self._judge_line(button, now, at_us)
        if button.down:
            self._judge_hold(button, at_us)  # the loop may have been away for all of it
        if note & (_LOW | _LATE) == _LATE and not (button.low or button.down):
            # A flash erase keeps interrupts off for long enough to hide a whole press.
            # All that is left of it is an edge on a line that is high again.
            button.edge_us = at_us
            self._press(button, now)
        self._move(button, bool(note & _LOW), at_us)

    def _read_pins(self) -> None:
        self._overflowed = False
        for button in self._buttons:
            self._move(button, not button.pin.value(), self._ticks_us())

    def _move(self, button: _Button, low: bool, at_us: int) -> None:
        button.low = low
        button.edge_us = at_us
        if button.number != BACK:
            self._stirred_ms = self._ticks_ms()
        if button not in self._busy:
            self._busy.append(button)

    def _judge_line(self, button: _Button, now: int, until_us: int) -> None:
        """Act on a line that has stood still from its last edge until `until_us`."""
        if button.low == button.down:
            return
        quiet = elapsed(until_us, button.edge_us)
        if quiet < _SPIKE_US:
            return
        if button.low:
            self._press(button, now)
            return
        tapped_back = button.number == BACK and button.awaits == HOLD
        if tapped_back and elapsed(until_us, button.down_us) >= _BOUNCE_US:
            self._gestures.append((PRESS, BACK))
            button.awaits = _STUCK
        if quiet >= _BOUNCE_US:
            button.down = button.jammed = False
            self.stuck &= ~(1 << button.number)

    def _press(self, button: _Button, now: int) -> None:
        button.down = True
        if button.number == BACK:
            self._claimed = False
            self._stirred_ms = now
        at_us = button.down_us = button.edge_us
        # Either order: edges of different buttons are not judged in the order they came.
        apart_us = min(elapsed(at_us, self.edge_us), elapsed(self.edge_us, at_us))
        # The microsecond counter comes round every 18 minutes, so ask the other one too.
        if apart_us < _PALM_US and elapsed(now, self.pressed_ms) < HOLD_MS:
            button.awaits = _STUCK
            return
        self.edge_us = at_us
        self.pressed_ms = now
        button.awaits = HOLD
        if button.number != BACK:
            self._gestures.append((PRESS, button.number))

    def _judge_hold(self, button: _Button, until_us: int) -> None:
        """Report the marks that a button has passed, timed from the edge of its press."""
        if not button.low:
            return
        held_ms = elapsed(until_us, button.down_us) // 1000
        while button.awaits != _NOTHING and held_ms >= button.marks[button.awaits]:
            if button.awaits != _STUCK:
                self._gestures.append((button.awaits, button.number))
            elif not (self._claimed and button.number == BACK):
                self.stuck |= 1 << button.number
            button.awaits += 1

    def _patience(self, button: _Button) -> int:
        """Milliseconds until this button could next change without an edge."""
        if not button.down or button.awaits == _NOTHING:
            return 0 if button.low else _BOUNCE_US // 1000
        if button.low:
            return button.marks[button.awaits] - elapsed(self._ticks_us(), button.down_us) // 1000
        if button.number == BACK and button.awaits == HOLD:
            return 0
        return (_BOUNCE_US + 999 - elapsed(self._ticks_us(), button.edge_us)) // 1000
