"""The one door to randomness: noise -> health tests -> hash pool -> unbiased faces."""

from moontower.chance import health
from moontower.chance.pool import Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board import Board

_URANDOM_BYTES: "Final" = 16
_CLEAN_WINDOWS = 2 * health.LAGS


class Chance:
    """Decides every result. The first `prepare` runs the power-on health tests."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._pool = Pool()
        self._noise = bytearray(health.WINDOW_BYTES)
        self._prepared = False
        self._lag = 0
        self._doubt = 0  # clean windows still needed before a fault is forgotten
        self.fault: "str | None" = None
        self.tally = [0] * 6  # how often each face of an ordinary die has come up; callers count
        self._untested = health.LAGS

    def stir(self, number: int) -> None:
        """Mix in the time of a press, from the next `refresh` on."""
        self._pool.add(number.to_bytes(8, "little"))

    def prepare(self) -> None:
        """Read and test the next roll's noise now, so that no press has to wait for it."""
        if self._prepared:
            return
        untested, self._untested = self._untested, 0
        for _ in range(untested):
            self.refresh()
        self._board.noise.read(self._noise)
        window = bytes(self._noise)
        self._examine(window)
        # Bad noise cannot spoil a hash, so it goes in too and the other sources carry on.
        self._pool.add(window)
        self._prepared = True

    def refresh(self) -> None:
        """Make a new seed from noise that no roll has used. Call it once a roll, before `below`."""
        self.prepare()
        self._prepared = False
        self._pool.add(self._board.urandom(_URANDOM_BYTES))
        self._pool.reseed()

    def below(self, sides: int) -> int:
        """One of 0 to `sides` - 1, each exactly as likely as the others."""
        if not 1 <= sides <= 256:
            raise ValueError(f"a die needs 1 to 256 sides, not {sides}")
        # The bytes left over after the last whole set of sides would favour the low ones.
        usable = 256 - 256 % sides
        byte = self._pool.byte()
        while byte >= usable:
            byte = self._pool.byte()
        return byte % sides

    def _examine(self, window: bytes) -> None:
        # One lag a roll keeps the roll quick, so a fault stands until every lag has passed twice.
        self._lag = self._lag % health.LAGS + 1
        fault = health.examine(window, self._lag)
        if fault:
            self.fault = fault
            self._doubt = _CLEAN_WINDOWS
        elif self._doubt:
            self._doubt -= 1
            if not self._doubt:
                self.fault = None
