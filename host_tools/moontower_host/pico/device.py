"""A Pico at the end of a cable. It carries `portable/jobs` there through mpremote."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TYPE_CHECKING

import click
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from moontower_host.pico import ports
from moontower_host.portable.jobs import remote

if TYPE_CHECKING:
    from moontower_host.portable.jobs.remote import Job, T

_SILENCE_SECONDS = 60  # the longest that code on the board may run without printing
_REPLY_SECONDS = 10


class Device:
    def __init__(self, port: str, transport: SerialTransport) -> None:
        self.port = port
        self._transport = transport
        self.has_left = False
        self.identity = self.run(remote.begin())

    def run(self, job: "Job[T]") -> "T":
        """Carries out a job, and returns its result."""
        try:
            code = remote.step(job, None)
            while True:
                code = remote.step(job, self._exchange(code))
        except StopIteration as done:
            result: T = done.value
            return result

    def exec(self, code: str) -> str:
        return self.run(remote.execute(code))

    def read(self, path: str) -> bytes | None:
        return self.run(remote.read(path))

    def write(self, path: str, data: bytes) -> None:
        self.run(remote.write(path, data))

    def listdir(self, path: str = "") -> list[str]:
        return self.run(remote.listdir(path))

    def leave_with(self, code: str) -> None:
        """Starts code that takes the board off its port, unless its owner has done so already."""
        self.has_left = True
        with suppress(Exception):  # whatever mpremote makes of a port that vanishes
            self._transport.exec_raw_no_follow(code)

    def _exchange(self, code: str) -> tuple[str, str]:
        try:
            printed, traceback = self._transport.exec_raw(code, timeout=_SILENCE_SECONDS)
        except Exception as error:
            # A reply cut short surfaces from mpremote as OSError, struct.error and more.
            raise click.ClickException(
                f"Lost contact with the Pico on {self.port} ({error}). "
                "Plug it in again and repeat the command."
            ) from error
        return printed.decode(errors="replace"), traceback.decode(errors="replace")


@contextmanager
def connect(port: str | None) -> Iterator[Device]:
    """Stops the tower on `port` (None: find it) while the block runs, then starts it again."""
    port = port or ports.find_port()
    transport = _open(port)
    try:
        _interrupt(transport, port)
        device = None
        try:
            device = Device(port, transport)
            yield device
            if not device.has_left:
                device.run(remote.end())
        except remote.PicoError as error:
            raise click.ClickException(str(error)) from error
        finally:
            if not (device and device.has_left):
                with suppress(OSError):
                    _restart(transport)
    finally:
        with suppress(OSError):
            transport.close()


def _open(port: str) -> SerialTransport:
    try:
        transport = SerialTransport(port)
    except TransportError:
        raise click.ClickException(ports.why_not_open(port)) from None
    except ValueError as error:
        raise click.ClickException(f"{port} is not a port: {error}.") from None
    # By default mpremote waits for ever on a board that stops in the middle of a reply.
    transport.serial.timeout = _REPLY_SECONDS
    return transport


def _interrupt(transport: SerialTransport, port: str) -> None:
    # A soft reset frees the tower's memory, but it never returns from an endless boot.py.
    # The second try also gets past a program that swallowed the first Ctrl-C.
    for soft_reset in (True, False):
        # When it fails, mpremote prints the raw bytes that it got.
        with suppress(TransportError, OSError), redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(soft_reset=soft_reset, timeout_overall=_REPLY_SECONDS)
            return
    raise click.ClickException(
        f"MicroPython does not answer on {port}. Close any program that is using the port "
        "(Thonny, mpremote or a serial monitor), unplug the Pico, plug it in and try again."
    )


def _restart(transport: SerialTransport) -> None:
    transport.serial.write(b"\x03")  # abandons a half-sent command
    transport.exit_raw_repl()
    transport.read_until(1, b">>> ", timeout_overall=_REPLY_SECONDS)
    transport.serial.write(b"\x04")  # only a soft reset from the ordinary prompt runs main.py
    transport.read_until(1, b"soft reboot", timeout_overall=_REPLY_SECONDS)
