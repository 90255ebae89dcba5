"""Brings the table of the board game from format version 3 to 4."""


def table(name: str, packed: bytes) -> bytes:
    return packed
