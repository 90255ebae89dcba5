"""The self-test's last page."""

from moontower.chance import Chance
from moontower.core import side
from moontower.modes.self_test.pages import DARK, DIM, FAILED, WHITE, Page
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.self_test.bench import Bench
    from moontower.modes.self_test.pages import ButtonsPage
    from moontower.show.view import Colour

_PROBE: "Final" = "self_test.tmp"


class Report(Page):
    """What the tower can check by itself. A key's light stays dark for each check that fails."""

    name = later("Report")

    def __init__(self, bench: "Bench", buttons: "ButtonsPage") -> None:
        super().__init__(bench)
        self._buttons = buttons

    def open(self, now: int) -> None:
        board, unheard = self.bench.board, self._buttons.unheard()
        self._answers = board.display.answers
        chance = Chance(board)
        chance.prepare()
        noise = chance.fault
        self._faults = (
            (tr("Buttons OK"), unheard and tr("No key %(keys)s", keys=unheard)),
            (tr("Noise OK"), noise and tr(noise)),
            (tr("Flash OK"), self._flash_fault()),
        )
        try:
            build = board.files.read(side.crash.BUILD_ID)
        except OSError:
            build = None
        self._foot = tr("Roll: play")
        if build:
            self._foot = tr("Build %(name)s. Roll: play", name=build.decode().strip())
        if any(fault for _, fault in self._faults):
            self.bench.sound(FAILED, now)

    def lines(self) -> "list[str]":
        # A screen that gives no answer works if this can be read on it.
        unanswered = tr("no ACK") if self.bench.settings.screen_without_ack else "SPI"
        screen = tr("Screen OK (%(name)s)", name="I2C" if self._answers else unanswered)
        return [screen] + [fault or sound for sound, fault in self._faults] + [self._foot]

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
            return tr("Flash is full or broken")
        return None if read_back == probe else tr("Flash reads back wrong")
