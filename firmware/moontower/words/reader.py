"""One language's texts, read as they are needed from a file of `moontower_host.languages`.

    COUNTS bytes          which form of a plural goes with each number
    BUCKETS + 1 offsets   where each bucket starts, in fours of bytes; 16 bits, low byte first
    the buckets           for each text: a zero, the rest of its key in hex, "=", and its forms

A key's last byte is its bucket. A byte of 1 parts the forms. In a text with places, they are
numbered for `str.format` in the order of `names`.
"""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Final

    from moontower.board.ports import Storage

COUNTS: "Final" = 200  # any higher number goes as the one from 100 up with its last two digits
BUCKETS: "Final" = 256
HEAD: "Final" = COUNTS + 2 * BUCKETS + 2

_CACHED: "Final" = 64  # as many as a few screens show. Past it the cache starts afresh


def key_of(text: str, context: str = "") -> int:
    """It has 30 bits, which a Pico holds in one word."""
    key: int = crc32(text.encode(), crc32(context.encode())) >> 2
    return key


def names(text: str) -> "list[str]":
    """The names of a text's places."""
    return sorted({piece[: piece.find(")")] for piece in text.split("%(")[1:]})


def read(files: "Storage", language: str) -> "Catalogue | None":
    try:
        file = files.open("assets/words_" + language + ".bin")
        head = file.read(HEAD)
    except OSError:
        return None
    return Catalogue(language, file, head) if len(head) == HEAD else None


class Catalogue:
    def __init__(self, language: str, file: "IO[bytes]", head: bytes) -> None:
        self.language = language
        self._file = file
        self._head = head
        self._texts: dict[object, str | list[str]] = {}

    def text(
        self,
        english: str,
        context: "str | int",
        places: "dict[str, object]",
        many: str = "",
        n: int = 1,
    ) -> str:
        """A text that the file lacks stays English. A `context` that is a number is the key."""
        whole = english + many if many and places else english
        sought = context if isinstance(context, int) else (context, whole) if context else whole
        text = self._texts.get(sought)
        if text is None:
            if len(self._texts) == _CACHED:
                self._texts.clear()
            forms = self.forms(context if isinstance(context, int) else key_of(whole, context))
            text = self._texts[sought] = forms[0] if len(forms) == 1 else forms
        if not text:
            text = english if n == 1 else many
            return text % places if places else text
        if not isinstance(text, str):
            text = text[self._head[abs(n) if n < COUNTS else 100 + n % 100]]
        if places and "%(" in whole:
            return text.format(*[places[name] for name in names(whole)])
        return text

    def forms(self, key: int) -> "list[str]":
        head, at = self._head, COUNTS + 2 * (key & 0xFF)
        start = head[at] | head[at + 1] << 8
        self._file.seek(4 * start)
        bucket = self._file.read(4 * ((head[at + 2] | head[at + 3] << 8) - start))
        name = b"\0%x=" % (key >> 8)
        at = bucket.find(name)
        if at < 0:
            return []
        at += len(name)
        return [form.decode() for form in bucket[at : bucket.find(b"\0", at)].split(b"\1")]

    def forget(self) -> None:
        self._texts.clear()
