"""Decoration: when the tower haunts, sleeps and scares, and what brings the games back."""

from moontower.clock import TICKS_MAX, elapsed
from moontower.controls import PRESS
from moontower.core.program import FINISHED
from moontower.modes.decoration.haunting import Haunting
from moontower.modes.porch import WAY_OUT_STEPS, Porch
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.canvas import Canvas

DAY_MS: "Final" = 86_400_000


def begin(stage: "Stage") -> None:
    """Chosen from a menu, which is not what the tower should wake into."""
    stage.cover(Decoration(stage))
    stage.close_all()


def drift_off(stage: "Stage") -> None:
    """Start unasked. The screens stay open underneath, for the press that wakes it."""
    stage.cover(Decoration(stage))


class Decoration:
    def __init__(self, stage: "Stage") -> None:
        settings = stage.settings
        self._locked = settings.decoration_locked
        self._daily = settings.repeat_daily
        self._sleep_ms = 60_000 * settings.sleep_minutes
        self._began = stage.board.ticks_ms()
        self._asleep = False
        self._porch = Porch(stage)
        self._show = Haunting(stage.board, settings, self._began)

    def step(self, now: int, event: "tuple[int, int] | None", canvas: "Canvas") -> int:
        porch, show = self._porch, self._show
        held = porch.way_out() if self._locked else 0
        if held >= WAY_OUT_STEPS or (event and not self._locked):
            show.end()
            return FINISHED
        if porch.visitor(now):
            show.scare(now, big=True)
        elif event and event[0] == PRESS:
            show.scare(now, big=False)
        self._keep_time(now)
        rest = show.step(now, canvas, self._asleep, held * 100 // WAY_OUT_STEPS)
        return min(rest, porch.patience())

    def describe(self) -> str:
        way_out = (
            tr("Locked. Hold Back alone for 3 s.") if self._locked else tr("Press any button.")
        )
        return "\n".join((tr("Decoration"), self._show.words(), way_out))

    def _keep_time(self, now: int) -> None:
        gone = elapsed(now, self._began)
        if self._daily and gone >= DAY_MS:
            # Counted on from the first evening and not from now, so lateness never adds up.
            self._began = (self._began + gone - gone % DAY_MS) & TICKS_MAX
            self._asleep = False
            gone %= DAY_MS
        if self._sleep_ms and gone >= self._sleep_ms:
            self._asleep = True
