"""The computer's end of what core/follower.py says: lines in, whole messages and asks out."""

import binascii

from moontower.controls import ASK_ALL, ASK_NEXT

_LONGEST_LINE = 256
_LONGEST_MESSAGE = 65_536
_NAME = "abcdefghijklmnopqrstuvwxyz_/"


class Listener:
    """Whatever is no part of a whole message is dropped."""

    def __init__(self) -> None:
        self.lines = 0  # that were the tower's
        self._tail = b""  # of a line that has not ended
        self._ask = b""
        self.start_again()

    def start_again(self) -> None:
        """Ask for everything, and take nothing until that begins."""
        self._ask = bytes((ASK_ALL,))
        self._fields: dict[str, bytes] | None = None
        self._check = self._size = 0

    def take_ask(self) -> bytes:
        """What to write to the tower now, if anything."""
        ask, self._ask = self._ask, b""
        return ask

    def hear(self, data: bytes) -> "list[dict[str, bytes]]":
        """The messages that `data` completes, each as its fields."""
        lines = (self._tail + data).split(b"\n")
        self._tail = lines.pop()[-_LONGEST_LINE:]
        messages = []
        for line in lines:
            message = self._take(line[line.rfind(b"@") :].rstrip())
            if message is not None:
                messages.append(message)
        return messages

    def _take(self, line: bytes) -> "dict[str, bytes] | None":
        if not line.startswith(b"@") or len(line) > _LONGEST_LINE:
            return None
        try:
            name, _, piece = line[1:].decode().partition(" ")
            data = b"" if name == "end" else binascii.a2b_base64(piece.encode())
        except ValueError:
            return None
        if name == "build":
            self._fields, self._check, self._size = {}, 0, 0
        fields = self._fields
        if fields is None or not name or name.strip(_NAME):
            return None
        self.lines += 1
        self._ask = bytes((ASK_NEXT,))
        self._size += len(line)
        if name != "end" and self._size <= _LONGEST_MESSAGE:
            fields[name] = fields.get(name, b"") + data
            self._check = binascii.crc32(line, self._check)
        elif piece == "%08x" % self._check:
            self._fields, self._check, self._size = {}, 0, 0
            return fields
        else:
            self.start_again()
        return None
