"""Brings the table of the board game from format version 3 to 4."""

from moontower.rules._packing import pack, unpack


def table(name: str, packed: bytes) -> bytes:
    """Quiet turns and games played start at 0, and a spin's BOOst token has a mark of its own."""
    rows = unpack(packed)
    event, rest = rows[2], rows[6]
    if event[0] == 2 and event[2] & 4:
        rows[2] = event[:2] + bytes((event[2] - 4 + 64,)) + event[3:]
    rows[6] = rest[:2] + bytes(2) + rest[2:]
    return pack(*rows)
