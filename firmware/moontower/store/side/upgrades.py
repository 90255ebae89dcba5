"""Brings a payload from the format version that wrote it up to today's.

Each step works on bare rows, and never on a game's classes: those change, and old saves do not.
"""

from moontower.rules._packing import pack, unpack
from moontower.store.slots import VERSION


def upgrade(name: str, version: int, payload: bytes) -> bytes:
    """Raises ValueError if `payload` is not what that version wrote."""
    try:
        for step in _STEPS[version - 1 : VERSION - 1]:
            payload = step(name, payload)
    except (IndexError, KeyError) as error:
        raise ValueError(f"not a version {version} save of {name}: {error!r}")
    return payload


def _to_version_2(name: str, payload: bytes) -> bytes:
    if name == "settings":
        return payload
    progress, table, purposes, faces = unpack(payload)
    if name == "haunted":
        table += pack((), bytes(7))  # no count half dialled, no fix, no turns spent in safety
    if name in ("ghost_hunt", "vault", "showdown"):
        table = _party_table_2(name, table)
    if name == "just_dice":
        parts, state, dice = unpack(table)
        table = pack(parts, state + bytes(3), dice)
    return pack((progress[0], False), table, purposes, faces)


def _party_table_2(name: str, table: bytes) -> bytes:
    """The bench joins the evening, and one number of four meanings becomes each game's notes."""
    evening, numbers, bench, seats, gone, dice, roll_off, game, tournament = unpack(table)
    mark = numbers[4]
    notes = [mark]  # the die taken
    if name == "vault":
        notes = [mark, 0] if dice else [0, mark]  # the turn's number, and the sum banked
    elif name == "showdown":
        notes = [mark & 31, mark >> 5]  # the dice held, and whether the Phantom has chosen them
    rows = (seats, gone, dice, notes, b"", b"", roll_off, game, tournament)
    return pack(evening + pack(bench), numbers[:4] + bytes(4), *rows)


def _to_version_3(name: str, payload: bytes) -> bytes:
    if name == "settings":
        return payload
    progress, table, purposes, faces = unpack(payload)
    if name == "haunted":
        table = _haunted_table_3(table)
    if name in ("ghost_hunt", "vault", "showdown"):
        evening, *rows = unpack(table)
        roster, minds, wins, bench = unpack(evening)
        none = bytes(len(wins))  # each win is a first place in the cup, which nobody has ended
        table = pack(pack(roster, minds, bench, b"\0", wins, none, none, none), *rows)
    # Whoever has played this game needs no coaching. No real dice are half typed.
    return pack(progress + b"\xff\xff\xff", table, purposes, faces, b"")


def _haunted_table_3(table: bytes) -> bytes:
    """An event notes the frozen ghost, and the houses and glow stick come last in the count."""
    costumes, game, event, aside, counts, dialled, rest = unpack(table)
    if game:
        rows = unpack(game)
        frozen = event[3] or rows[2][2]
        event = event[:2] + bytes((event[2] + 8 * frozen,)) + event[3:]
        for place in range(1, min(len(counts), 3)):
            dialled += bytes((8 * len(unpack(rows[5])) + place, counts[place]))
        counts = counts[:1] + (bytes(2) if counts and counts[0] < 2 else counts[3:])
    return pack(costumes, game, event, aside, counts, dialled, rest, b"")


def _to_version_4(name: str, payload: bytes) -> bytes:
    if name == "haunted":
        upgrade_table = _haunted_table_4
    elif name == "just_dice":
        upgrade_table = _just_dice_table_4
    elif name in ("ghost_hunt", "vault", "showdown"):
        upgrade_table = _party_table_4
    else:
        return payload
    rows = unpack(payload)
    for index in range(1, len(rows), 4):  # the table, and the one that Back would restore
        if name == "haunted" and rows[index + 3]:
            rows[index + 3] = _haunted_draft_4(rows[index], rows[index + 3])
        rows[index] = upgrade_table(rows[index])
    if len(rows) > 5:  # that one is now in pieces of eight bytes, and none is found in the other
        rows.insert(5, b"\xff" * ((len(rows[5]) + 7) // 8))
    return pack(*rows)


def _haunted_table_4(table: bytes) -> bytes:
    """Quiet turns and games played start at 0, and a spin's Boost token has a mark of its own."""
    rows = unpack(table)
    event, rest = rows[2], rows[6]
    if event[0] == 2 and event[2] & 4:
        rows[2] = event[:2] + bytes((event[2] - 4 + 64,)) + event[3:]
    rows[6] = rest[:2] + bytes(2) + rest[2:]
    return pack(*rows)


def _haunted_draft_4(table: bytes, draft: bytes) -> bytes:
    """A real die is asked for as if from a side screen, since the key that asked may be a power.

    Before a Pumpkin Die it was the last player's, who must now press Wait! first.
    """
    phase = unpack(unpack(table)[1])[1][1]
    return b"\6" + draft[1:] if phase else b""


def _just_dice_table_4(table: bytes) -> bytes:
    """The last throw becomes a row, so that a hand can be put aside. Two dice are never held."""
    parts, state, faces, *rest = unpack(table)
    space, shown, thing, summoned, repeated, entered, held, spin_owed = state
    called, checksum, more_held = rest or (b"", b"", b"\0")
    numbers = (shown, thing, repeated, entered, held if len(faces) > 2 else 0, more_held[0], 0)
    hand = pack(numbers, faces, called, checksum)
    return pack(parts, (space, summoned, spin_owed, 0), hand, b"")


def _party_table_4(table: bytes) -> bytes:
    """It begins to count the games that end."""
    evening, numbers, *rows = unpack(table)
    return pack(evening, numbers + b"\0", *rows)


# From version 1, from version 2, and so on.
_STEPS = (_to_version_2, _to_version_3, _to_version_4)
