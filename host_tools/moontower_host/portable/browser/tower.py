"""The tower inside the page, on MicroPython in WebAssembly. app/link.js calls this.

Only numbers and strings cross over: messages are JSON, and bytes are hex.
"""

import binascii
import errno
import gc
import json
import os

import browser  # type: ignore[import-not-found]  # link.js supplies it

from moontower_host.portable import save_files
from moontower_host.portable.sim.tower import Tower
from moontower_host.portable.table import Seat, Table

_DOZE_MS = 250
# This port collects only between calls, and grows its heap in the meantime.
_BYTES_A_COLLECTION = 512 * 1024

os.urandom = lambda size: bytes.fromhex(browser.random(size))
gc.threshold(_BYTES_A_COLLECTION)  # type: ignore[attr-defined]
# This port hides the C function behind one in Python, which makes 2.5 MB of garbage of a frame.
binascii.b2a_base64 = __import__("ubinascii").b2a_base64


class _Flash(dict):  # type: ignore[type-arg]  # MicroPython has no dict[...]
    """Each write also goes to the browser's storage."""

    def __setitem__(self, path: str, data: bytes) -> None:
        super().__setitem__(path, data)
        # As JSON, because here `b"".hex()` is bytes, which would cross over as a proxy.
        if not browser.write(json.dumps([path, data.hex()])):
            raise OSError(errno.EIO)  # the firmware says "not saving", and plays on


class Visit:
    """A tower with these saves, and the one seat at it."""

    def __init__(self, saves: str) -> None:
        files = _files(saves)
        files.update(_assets())
        self._tower = Tower(_Flash(files), seed=None, guarded=True)
        self._table = Table(self._tower, browser.seconds)
        self._seat = Seat(self._table.state)
        self._table.sit(self._seat)

    def come_back(self) -> None:
        """The page has shown another tower meanwhile, so it is told everything again."""
        self._table.leave(self._seat)
        self._seat = Seat(self._table.state)
        self._table.sit(self._seat)

    def tick(self, messages: str) -> str:
        """Obey, and run up to the present. Returns the news, and the ms until the next tick."""
        for message in json.loads(messages):
            self._table.obey(self._seat, message)
        self._table.tick()
        pause = 0 if self._table.lively else min(self._tower.rest, _DOZE_MS)
        if not self._table.state["plugged"]:
            pause = _DOZE_MS
        return json.dumps([self._seat.catch_up(), pause])


class Watch:
    """A real tower of this build, which app/follow.js has on a cable."""

    def __init__(self, build: str) -> None:
        from moontower_host.portable.following import Following  # few visits need it

        self._following = Following(build, _assets(), browser.seconds)
        self._seat = Seat(self._following.state)

    def plug(self, plugged: bool) -> None:
        self._following.plug(plugged)

    def hear(self, data: str) -> str:
        """Returns the news, and the bytes to write."""
        ask = self._following.hear(bytes.fromhex(data))
        return json.dumps([self._seat.catch_up(), list(ask)])


def slot_names() -> str:
    return json.dumps([path.split("/")[-1] for path in save_files.SLOTS])


def describe(saves: str) -> str:
    """A line for each game in these saves, or nothing if the tower could read none of them."""
    files = _files(saves)
    return "\n".join(save_files.describe(files)) if save_files.any_readable(files) else ""


def fitted(saves: str, target: str) -> str:
    files = save_files.fitted(_files(saves), _files(target))
    return json.dumps({path: data.hex() if data else "" for path, data in files.items()})


def _assets() -> "dict[str, bytes]":
    assets = {}
    for name in os.listdir("/assets"):
        with open("/assets/" + name, "rb") as file:
            assets["assets/" + name] = file.read()
    return assets


def _files(saves: str) -> "dict[str, bytes]":
    return {path: bytes.fromhex(data) for path, data in json.loads(saves).items()}
