"""A Pico for the host tools to talk to: real mpremote, MicroPython and littlefs, and no USB."""

import json
import os
import socket
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner
from littlefs import LittleFS, UserContext

from moontower_host.cli import main
from moontower_host.pico.flash_image import BLOCK_COUNT, BLOCK_SIZE, files_in, littlefs_image

REPL = Path(__file__).with_name("pretend_pico_repl.py")
STOCK = {
    "python": "micropython",
    "version": [1, 27, 0],
    "platform": "rp2",
    "machine": "Raspberry Pi Pico with RP2040",
    "mpy": 0x1306,
    "id": "first",  # its flash chip's own number
    "blocks": BLOCK_COUNT,
    "cut_after": None,  # the power fails after this many flash writes and erases
    "garble": None,  # (this, that): the cable turns this into that
    "endless_boot": False,  # boot.py never returns
}
PICO_W = {"version": [1, 23, 0], "machine": "Raspberry Pi Pico W with RP2040"}  # on its own build


def moontower(*arguments, typed=""):
    """Runs the command. A traceback fails the test, whatever the test expected."""
    return CliRunner().invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)


class PretendPico:
    def __init__(self, micropython, folder, files=()):
        self._micropython = micropython
        self._image = folder / "flash.bin"
        self._pretend = folder / "pretend.json"
        self._events = folder / "pretend.json.events"
        self.files = dict(files)

    @property
    def files(self):
        return files_in(self._image.read_bytes())

    @files.setter
    def files(self, files):
        self._image.write_bytes(littlefs_image(files))

    @property
    def image(self):
        """Its file system, as a chip's flash would hold it."""
        return self._image.read_bytes()

    @property
    def empty_folders(self):
        flash = UserContext(buffer=bytearray(self._image.read_bytes()))
        filesystem = LittleFS(flash, block_size=BLOCK_SIZE, prog_size=256, block_count=0)
        return [folder for folder, *inside in filesystem.walk("/") if not any(inside)]

    def count(self, event):
        """How often the flash had a "write" or the board a "restart" since it was plugged in."""
        return self._events.read_text().split().count(event)

    def run(self, *arguments, typed="", **pretend):
        """Plugs in, runs `moontower ARGUMENTS --port PORT`, and unplugs."""
        with self.plugged_in(**pretend) as port:
            return moontower(*arguments, "--port", port, typed=typed)

    def switch_on(self, **pretend):
        """Gives it power and no computer, up to where the firmware would start."""
        self._power_on(subprocess.DEVNULL, pretend).wait()

    def wait_until_gone(self):
        """Until the board that is plugged in has left its port by itself."""
        self._board.wait(60)

    @contextmanager
    def plugged_in(self, **pretend):
        """The board's port: a pseudo-terminal. `pretend` overrides `STOCK`."""
        tty = pytest.importorskip("tty")
        board_end, host_end = os.openpty()
        tty.setraw(host_end)
        board = self._board = self._power_on(board_end, pretend)
        os.close(board_end)
        try:
            yield os.ttyname(host_end)
        finally:
            board.kill()
            board.wait()
            os.close(host_end)

    @contextmanager
    def on_loopback(self, **pretend):
        """The board's port: a socket:// URL that takes one connection."""

        def serve():
            with server.accept()[0] as connection:
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._power_on(connection, pretend).wait()

        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(30)
            thread = threading.Thread(target=serve)
            thread.start()
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
            thread.join()

    def _power_on(self, cable, pretend):
        self._pretend.write_text(json.dumps(STOCK | pretend))
        self._events.write_text("")
        command = [self._micropython, REPL, self._image, self._pretend]
        return subprocess.Popen(command, stdin=cable, stdout=cable)
