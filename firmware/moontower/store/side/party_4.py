"""Brings the table of a party game from format version 3 to 4."""

from moontower.rules._packing import pack, unpack


def table(name: str, packed: bytes) -> bytes:
    """It begins to count the games that end."""
    evening, numbers, *rows = unpack(packed)
    return pack(evening, numbers + b"\0", *rows)
