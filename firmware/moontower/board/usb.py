"""The USB cable's serial port, which is never waited for."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Final

# The chip holds four packets for the computer, which takes them whole. MicroPython says only
# whether there is any room, and waits half a second for the rest. So only whole packets go in.
PACKET: "Final" = 64

_READABLE: "Final" = 1
_WRITABLE: "Final" = 4


class Usb:
    """`stream` is `sys.stdin.buffer`, which also writes, and `poll` is a `select.poll()`."""

    def __init__(self, stream: "Any", poll: "Any") -> None:  # noqa: ANN401 - the stubs lack both
        self._stream = stream
        self._poll = poll

    def read(self) -> bytes:
        """A byte, if one has come."""
        return self._stream.read(1) if self._ready(_READABLE) else b""

    def write(self, data: bytes) -> bool:
        """Send one packet, if there is room for it."""
        return self._ready(_WRITABLE) and bool(self._stream.write(data))

    def _ready(self, event: int) -> bool:
        self._poll.register(self._stream, event)
        return any(self._poll.ipoll(0))
