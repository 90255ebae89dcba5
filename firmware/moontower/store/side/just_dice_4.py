"""Brings the table of Just Dice from format version 3 to 4."""

from moontower.rules._packing import pack, unpack


def table(name: str, packed: bytes) -> bytes:
    """The last throw becomes a row, so that a hand can be put aside. Two dice are never held."""
    parts, state, faces, *rest = unpack(packed)
    space, shown, thing, summoned, repeated, entered, held, spin_owed = state
    called, checksum, more_held = rest or (b"", b"", b"\0")
    numbers = (shown, thing, repeated, entered, held if len(faces) > 2 else 0, more_held[0], 0)
    hand = pack(numbers, faces, called, checksum)
    return pack(parts, (space, summoned, spin_owed, 0), hand, b"")
