"""The serial port, as MicroPython offers it to the firmware, and the computer's end of it."""

from moontower_host.portable.sim.oled import ProtocolError

_BUFFER = 256
_READABLE = 1


class Port:
    """Stands in for `sys.stdin.buffer`, and for a `select.poll()` of it."""

    def __init__(self) -> None:
        self.asleep = False  # MicroPython then says that there is room, whether there is or not
        self.power_up()

    def power_up(self) -> None:
        self._in = self._out = b""
        self._stuck = False  # what is written to a sleeping computer goes only with a later write

    def send(self, data: bytes) -> None:
        """The computer writes."""
        self._in += data

    def take(self) -> bytes:
        """The computer reads."""
        if self._stuck:
            return b""
        data, self._out = self._out, b""
        return data

    def register(self, _stream: object, event: int) -> None:
        self._event = event

    def ipoll(self, _timeout: int) -> "list[bool]":
        if self._event == _READABLE:
            return [bool(self._in)]
        return [self.asleep or len(self._out) < _BUFFER]

    def read(self, size: int) -> bytes:
        if len(self._in) < size:
            raise ProtocolError("the tower would wait for the computer to write")
        data, self._in = self._in[:size], self._in[size:]
        return data

    def write(self, data: bytes) -> int:
        if len(self._out) + len(data) > _BUFFER:
            raise ProtocolError("the tower would wait for the computer to read")
        self._out += data
        self._stuck = self.asleep
        return len(data)
