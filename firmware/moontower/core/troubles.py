"""Faults that play goes on through: each is said once, and marked for as long as it lasts."""

from moontower.controls import BACK, KEYS, ROLL
from moontower.core import side
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage


def report_saves(stage: "Stage") -> None:
    """At power-on: a message for each save that could not be read as it was written."""
    for name in stage.games.RECORDS:
        trouble = stage.store.take_notice(name)
        if trouble:
            side.saves.report(stage, name, trouble)


class Troubles:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._saving = True
        self._fault: str | None = None
        self._stuck = 0

    def changed(self) -> bool:
        """Whether a trouble has begun or ended since `marks`."""
        stage = self._stage
        stuck, fault = stage.board.buttons.stuck, stage.chance.fault
        return stuck != self._stuck or fault != self._fault or self._saves() != self._saving

    def marks(self) -> str:
        """The marks for the title line. A new trouble also becomes the stage's notice."""
        stage = self._stage
        saving, fault, stuck = self._saves(), stage.chance.fault, stage.board.buttons.stuck
        if stuck & ~self._stuck:
            stage.announce(_stuck_notice(stuck & ~self._stuck))
        if fault and fault != self._fault:
            stage.announce("{warn} " + tr(fault))
        if self._saving and not saving:
            stage.announce(tr("{nosave} Not saving"))
        self._saving, self._fault, self._stuck = saving, fault, stuck
        return ("" if saving else "{nosave}") + ("{warn}" if fault or stuck else "")

    def _saves(self) -> bool:
        store, flow = self._stage.store, self._stage.flow
        return store.saving and not (flow and store.is_locked(flow.name))


def _stuck_notice(buttons: int) -> str:
    if buttons >> BACK & 1:
        return tr("{warn} Back is stuck")
    if buttons >> ROLL & 1:
        return tr("{warn} Roll is stuck")
    number = min([key + 1 for key in range(KEYS) if buttons >> key & 1])
    return tr("{warn} Key %(n)d is stuck", n=number)
