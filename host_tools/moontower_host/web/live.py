"""The table of `moontower play`, kept going by asyncio."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

from moontower_host.portable import table
from moontower_host.portable.sim.tower import Tower

_FRAME_S = 1 / 60
_DOZE_S = 1 / 8  # between looks at a tower that is doing nothing; a press ends the wait


class Seat(table.Seat):
    def __init__(self, state: dict[str, object]) -> None:
        super().__init__(state)
        self.stale = asyncio.Event()
        self.stale.set()

    def nudge(self) -> None:
        self.stale.set()

    async def news(self) -> dict[str, object]:
        """Wait until the tower differs from what this tab was told, and return the difference."""
        while True:
            await self.stale.wait()
            self.stale.clear()
            if news := self.catch_up():
                return news


class LiveTower(table.Table):
    def __init__(
        self, tower: Tower, clock: Callable[[], float] = time.monotonic, board: str = "own"
    ) -> None:
        self._woken = asyncio.Event()
        super().__init__(tower, clock, board)

    async def run(self) -> None:
        """Keep time until cancelled. With no tab open, time stands still."""
        while True:
            self.tick()
            watched = self._seats and self._plugged
            pause = _FRAME_S if self.lively else _DOZE_S if watched else None
            self._woken.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._woken.wait()

    @contextlib.contextmanager
    def seat(self) -> Iterator[Seat]:
        """A place for one tab, which lets go of its buttons when it leaves."""
        seat = Seat(self.state)
        self.sit(seat)
        try:
            yield seat
        finally:
            self.leave(seat)

    def _wake(self) -> None:
        self._woken.set()
