"""The builder's self-test: hold Back at power-on, then let go.

Each fix has a key of its own on a page that is a fixed number of Rolls from the start, and is
answered by light and sound, so none needs a readable screen.
"""

from moontower.controls import BACK, PRESS, ROLL
from moontower.core.program import FINISHED
from moontower.modes.self_test.bench import Bench
from moontower.modes.self_test.pages import (
    ButtonsPage,
    CountsPage,
    LetGo,
    LightsPage,
    MotionPage,
    ScreenPage,
    SoundPage,
)
from moontower.modes.self_test.report import Report
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board import Board
    from moontower.modes.self_test.pages import Page

_STEP_MS: "Final" = 20


class SelfTest:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._bench = bench = Bench(board)
        buttons = ButtonsPage(bench)
        self._pages: tuple[Page, ...] = (
            LetGo(bench),
            ScreenPage(bench),
            LightsPage(bench),
            CountsPage(bench),
            buttons,
            SoundPage(bench),
            MotionPage(bench),
            Report(bench, buttons),
        )
        self._open(0, board.ticks_ms())

    def step(self, now: int) -> int:
        buttons = self._board.buttons
        event = buttons.poll(now)
        if self._number == 0:
            if buttons.stuck >> BACK & 1:
                return self._finish()
            if not buttons.is_down(BACK):
                self._open(1, now)
        elif event and event[0] == PRESS:
            button = event[1]
            if self._page.press(button, now):
                self._draw()
            elif button == ROLL:
                if self._page is self._pages[-1]:
                    return self._finish()
                self._open(self._number + 1, now)
            elif button == BACK:
                self._open(max(1, self._number - 1), now)
        if self._page.advance(now):
            self._draw()
        self._bench.play(now)
        self.settled = not self._board.display.refresh(self._bench.canvas.frame, now)
        return _STEP_MS if self.settled else 0

    def describe(self) -> str:
        keys = [f"[{key} {label}]" for key, label in enumerate(self.key_labels(), 1) if label]
        lines = [self._title()] + self._page.lines() + [" ".join(keys)]
        return "\n".join([line for line in lines if line])

    def key_labels(self) -> "list[str]":
        return [label.replace("\n", "") for label in self._page.labels()]

    def _title(self) -> str:
        if self._number == 0:
            return tr("Self-test")
        n, total, name = self._number, len(self._pages) - 1, tr(self._page.name)
        return tr("Test %(n)d/%(total)d: %(name)s", n=n, total=total, name=name)

    def _open(self, number: int, now: int) -> None:
        self._number = number
        self._page = self._pages[number]
        self._bench.beep(number, now)
        self._page.open(now)
        self._draw()

    def _draw(self) -> None:
        page = self._page
        self._bench.write(self._title(), page.lines(), page.labels(), page.chosen())
        page.decorate()
        self._bench.glow(page.colours())
        self.settled = False

    def _finish(self) -> int:
        self._board.piezo.tone(0)
        return FINISHED
