"""Puts somebody's own words safely into a one-line message."""

_LONGEST_QUOTE = 60
# Controls, marks of direction, halves of pairs and the like. MicroPython has no `isprintable`.
_UNSEEN = (
    (0, 0x1F),
    (0x7F, 0xA0),
    (0xAD, 0xAD),
    (0x61C, 0x61C),
    (0x2000, 0x200F),
    (0x2028, 0x202F),
    (0x205F, 0x206F),
    (0xD800, 0xF8FF),
    (0xFEFF, 0xFEFF),
    (0xFFF0, 0xFFFB),
)


def quote(text: str) -> str:
    """`text`, made short and printable."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return printable(text)


def printable(text: str) -> str:
    """`text` with an escape for each character that cannot be seen, or that moves the others."""
    return "".join([_escape(letter) for letter in text])


def _escape(letter: str) -> str:
    code = ord(letter)
    for first, last in _UNSEEN:
        if first <= code <= last:
            return repr(letter)[1:-1] if code < 0x7F else "\\u%04x" % code
    return letter
