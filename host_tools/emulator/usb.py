"""The Pico's USB serial port, and a loopback socket through which real mpremote reaches it."""

import select
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rp2040py.peripherals.usb import SIE_RESUME, SIE_STATUS, SIE_SUSPENDED
from rp2040py.usb.cdc import USBCDC

from emulator.pico import Pico
from moontower_host.portable.cable_talk import Listener

# rp2040py's host offers a packet every 10 us, empty or not, which would keep the chip awake.
# A real host sends only when it has something, and so does this one.
_PACKET_US = 100
_SUSPEND_MS = 3  # of silence on the bus, by which a device knows
_TURNAROUND_MS = 2  # from a line to the ask for the next: a USB frame each way (assumed)
_INTERRUPT, _RAW_REPL, _RUN = b"\x03", b"\x01", b"\x04"


class Serial:
    """A computer at the other end of the cable. Plug it in before the Pico first runs."""

    def __init__(self, pico: Pico) -> None:
        self.received = bytearray()
        self._pico = pico
        self._unsent = bytearray()
        self._waiting: tuple[int, int] | None = None
        self._asleep = False
        self._usb = usb = pico.mcu.usb_ctrl
        self._cdc = USBCDC(usb)
        self._cdc.on_serial_data = self._receive
        self._on_data: Callable[[bytes], object] = self.received.extend
        self._unread: list[Callable[[], object]] | None = None  # what waits for reading to go on
        self._answer_control, usb.on_endpoint_read = usb.on_endpoint_read, self._ready_for_packet
        self._finish, self._write = usb._indicate_buffer_ready, usb.write_uint32
        vars(usb).update(
            _indicate_buffer_ready=self._packet_done, write_uint32=self._write_register
        )

    def send(self, data: bytes) -> None:
        self._unsent += data
        self._deliver()

    def stop_reading(self) -> None:
        """Hold the port, and take no more packets. rp2040py's host takes every one at once."""
        self._unread = self._unread or []

    def sleep(self) -> None:
        """Suspend the bus, with the port still open."""
        self.stop_reading()
        self._asleep = True
        self._pico.after(_SUSPEND_MS, lambda: self._signal(SIE_SUSPENDED))

    def wake(self) -> None:
        """Undo either."""
        self._signal(SIE_RESUME)
        unread, self._unread, self._asleep = self._unread or [], None, False
        for read in unread:
            read()
        self._pico.after(_SUSPEND_MS, self._deliver)

    def follow(self) -> list[tuple[float, dict[str, bytes]]]:
        """Ask as a page that follows the tower does. The list grows: each message, and its ms."""
        listener = Listener()
        messages: list[tuple[float, dict[str, bytes]]] = []

        def hear(data: bytes) -> None:
            messages.extend((self._pico.ms, message) for message in listener.hear(data))
            if ask := listener.take_ask():
                self._pico.after(_TURNAROUND_MS, lambda: self.send(ask))

        self._on_data = hear
        hear(b"")
        return messages

    def unfollow(self) -> None:
        self._on_data = self.received.extend

    def evaluate(self, code: str) -> str:
        """Stop the running program with Ctrl-C, run `code`, and return what it prints."""
        self._exchange(_INTERRUPT, b">>> ")
        self._exchange(_RAW_REPL, b"to exit\r\n>")
        printed, error, _ = self._exchange(code.encode() + _RUN, b"\x04>").split(_RUN)
        return (printed.removeprefix(b"OK") + error).decode().strip()

    @contextmanager
    def served(self) -> Iterator[str]:
        """Run the chip in a thread, with its port on loopback. Yields the address for mpremote."""
        closing = threading.Event()
        with socket.create_server(("127.0.0.1", 0)) as server:
            thread = threading.Thread(target=self._serve, args=(server, closing))
            thread.start()
            try:
                yield f"socket://127.0.0.1:{server.getsockname()[1]}"
            finally:
                closing.set()
                thread.join()

    def _serve(self, server: socket.socket, closing: threading.Event) -> None:
        while not closing.is_set():
            if select.select([server], [], [], 0.05)[0]:
                with server.accept()[0] as client:
                    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self._relay(client, closing)

    def _relay(self, client: socket.socket, closing: threading.Event) -> None:
        self.received.clear()
        try:
            while not closing.is_set():
                if select.select([client], [], [], 0)[0]:
                    if not (data := client.recv(4096)):
                        return
                    self.send(data)
                self._pico.run(1)
                client.sendall(self.received)
                self.received.clear()
        except ConnectionError:
            return  # mpremote hung up without reading the rest

    def _exchange(self, data: bytes, prompt: bytes) -> bytes:
        self.received.clear()
        self.send(data)
        self._pico.run_until(lambda: self.received.endswith(prompt), 3000, f"the prompt {prompt!r}")
        return bytes(self.received)

    def _receive(self, data: bytes | bytearray) -> None:
        self._when_reading(lambda: self._on_data(bytes(data)))

    def _packet_done(self, endpoint: int, out: bool) -> None:
        if out or not endpoint:
            self._finish(endpoint, out)
        else:
            self._when_reading(lambda: self._finish(endpoint, out))

    def _when_reading(self, read: Callable[[], object]) -> None:
        if self._unread is None:
            read()
        else:
            self._unread.append(read)

    def _signal(self, bit: int) -> None:
        self._usb._sie_status |= bit
        self._usb._sie_status_updated()

    def _write_register(self, offset: int, value: int) -> None:
        if offset == SIE_STATUS:  # rp2040py never suspends, so it does not let that bit be cleared
            self._usb._sie_status &= ~(self._usb.raw_write_value & SIE_SUSPENDED)
        self._write(offset, value)

    def _ready_for_packet(self, endpoint: int, size: int) -> None:
        if endpoint:
            self._waiting = (endpoint, size)
            self._deliver()
        elif self._answer_control:
            self._answer_control(endpoint, size)

    def _deliver(self) -> None:
        if self._waiting and self._unsent and not self._asleep:
            (endpoint, size), self._waiting = self._waiting, None
            self._pico.mcu.usb_ctrl.endpoint_read_done(endpoint, self._unsent[:size], _PACKET_US)
            del self._unsent[:size]
