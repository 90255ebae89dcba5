"""Puts somebody's own words safely into a one-line message."""

_LONGEST_QUOTE = 60


def quote(text: str) -> str:
    """`text`, made short and printable."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return printable(text)


def printable(text: str) -> str:
    return "".join([letter if " " <= letter <= "~" else repr(letter)[1:-1] for letter in text])
