"""The real tower of `moontower watch`: its port, and the tabs that look at it."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

import click
import serial

from moontower_host import build
from moontower_host.assets import assets
from moontower_host.portable.following import Following
from moontower_host.web.live import Seat

_READ_S = 0.25
_MOST_BYTES = 4096
_RETRY_S = 0.5


def open_port(name: str) -> serial.Serial:
    """Exclusive, as mpremote's is, so that neither takes the other's bytes."""
    port: serial.Serial = serial.serial_for_url(
        name, baudrate=115200, timeout=_READ_S, write_timeout=_READ_S, exclusive=True
    )
    return port


class WatchedTower:
    """`on_state` hears of each change in how the following goes."""

    def __init__(self, on_state: Callable[[str], None]) -> None:
        this_build = build.firmware_files()[build.BUILD_ID].decode().strip()
        self._following = Following(this_build, assets(), time.monotonic)
        self._on_state = on_state
        self._state = self._following.state["following"]
        self._seats: list[Seat] = []

    async def run(self, port: serial.Serial, find: Callable[[], str]) -> None:
        """Follow until cancelled. When the port goes, `find` names the one to try next."""
        while True:
            with port, contextlib.suppress(OSError):
                self._following.plug(True)
                data = b""
                while True:
                    data = await asyncio.to_thread(_exchange, port, self._hear(data))
            self._following.plug(False)
            self._hear(b"")
            while not port.is_open:
                await asyncio.sleep(_RETRY_S)
                with contextlib.suppress(OSError, click.ClickException):
                    port = await asyncio.to_thread(lambda: open_port(find()))

    @contextlib.contextmanager
    def seat(self) -> Iterator[Seat]:
        seat = Seat(self._following.state)
        self._seats.append(seat)
        try:
            yield seat
        finally:
            self._seats.remove(seat)

    def obey(self, _seat: Seat, _message: object) -> bool:
        """The page only listens."""
        return True

    def _hear(self, data: bytes) -> bytes:
        ask = self._following.hear(data)
        for seat in self._seats:
            seat.nudge()
        if self._state != self._following.state["following"]:
            self._state = self._following.state["following"]
            self._on_state(str(self._state))
        return ask


def _exchange(port: serial.Serial, ask: bytes) -> bytes:
    if ask:
        port.write(ask)
    data: bytes = port.read(1)
    while port.in_waiting and len(data) < _MOST_BYTES:
        data += port.read(port.in_waiting)
    return data
