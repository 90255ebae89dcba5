"""Simulated time. It moves only when something takes time or is told to pass."""

from moontower.clock import TICKS_MAX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Clock:
    """Stands in for `time`, and for the chip's interrupt controller."""

    def __init__(self) -> None:
        self.us = 0
        self._plans: list[tuple[int, Callable[[], object]]] = []
        self._held: list[Callable[[], object]] | None = None

    def ticks_ms(self) -> int:
        return self.us // 1000 & TICKS_MAX

    def ticks_us(self) -> int:
        return self.us & TICKS_MAX

    def after(self, us: int, action: "Callable[[], object]") -> None:
        """Do `action` when `us` more have passed, whatever the firmware is doing then."""
        when = self.us + us
        self._plans.insert(sum(1 for plan in self._plans if plan[0] <= when), (when, action))

    def sleep_us(self, us: int) -> None:
        end = self.us + us
        while self._plans and self._plans[0][0] <= end:
            self.us, action = self._plans.pop(0)
            action()
        self.us = end

    def idle(self, ms: int) -> None:
        """Sleep for `ms`, or until the next planned action."""
        us = 1000 * ms
        self.sleep_us(min(us, self._plans[0][0] - self.us) if self._plans else us)

    def interrupt(self, handler: "Callable[[], object]") -> None:
        if self._held is None:
            handler()
        elif handler not in self._held:
            self._held.append(handler)

    def stall(self, us: int) -> None:
        """Pass time with interrupts off. As on the chip, each pin keeps one for afterwards."""
        held = self._held = []
        self.sleep_us(us)
        self._held = None
        for handler in held:
            handler()
