"""The self-test's last page."""

from moontower.chance import Chance
from moontower.core import side
from moontower.modes.self_test.pages import DARK, DIM, FAILED, WHITE, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.self_test.bench import Bench
    from moontower.modes.self_test.pages import ButtonsPage
    from moontower.show.view import Colour

_PROBE: "Final" = "self_test.tmp"


class Report(Page):
    """What the tower can check by itself. A key's light stays dark for each check that fails."""

    name = "Report"

    def __init__(self, bench: "Bench", buttons: "ButtonsPage") -> None:
        super().__init__(bench)
        self._buttons = buttons

    def open(self, now: int) -> None:
        board, unheard = self.bench.board, self._buttons.unheard()
        self._answers = board.display.answers
        self._faults = (
            ("Buttons", "No key " + unheard if unheard else None),
            ("Noise", Chance(board).fault),
            ("Flash", self._flash_fault()),
        )
        try:
            build = board.files.read(side.crash.BUILD_ID)
        except OSError:
            build = None
        self._foot = ("Build " + build.decode().strip() + "  " if build else "") + "Roll: play"
        if any(fault for _, fault in self._faults):
            self.bench.sound(FAILED, now)

    def lines(self) -> "list[str]":
        # A screen that gives no answer works if this can be read on it.
        unanswered = "no ACK" if self.bench.settings.screen_without_ack else "SPI"
        screen = "Screen OK (" + ("I2C" if self._answers else unanswered) + ")"
        return [screen] + [fault or part + " OK" for part, fault in self._faults] + [self._foot]

    def key_colours(self) -> "list[Colour]":
        checks = [DARK if fault else WHITE for _, fault in self._faults]
        return [WHITE if self._answers else DIM] + checks + [DARK]

    def _flash_fault(self) -> "str | None":
        board = self.bench.board
        probe = board.urandom(64)
        try:
            board.files.write(_PROBE, probe)
            read_back = board.files.read(_PROBE)
            board.files.write(_PROBE, b"")
        except OSError:
            return "Flash is full or broken"
        return None if read_back == probe else "Flash reads back wrong"
