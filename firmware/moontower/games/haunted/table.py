"""What a game of Haunted Halloween saves: the rules' state, and what the screen last showed."""

from moontower.rules._packing import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.rules.haunted import Haunted

# In the order of their saved numbers, and of the keys. Picking them loads no rules.
COSTUMES: "Final" = ("witch", "vampire", "frank", "mummy", "werewolf")

# Kinds of event. These numbers are saved. A throw's kind is also its purpose, with the player.
# A face of 0 is a real die that the tower had no need to ask about.
TURN: "Final" = 0
MOVE: "Final" = 1
SPIN: "Final" = 2  # details: the face, and the ghost summoned or 0
BANSHEE_ROLL: "Final" = 3
HOUSE_ROLL: "Final" = 4  # details: the face, and whether the glow stick came with it
COFFIN: "Final" = 5  # details: the face, and whether it won all the candy
GHOST_MOVE: "Final" = 6
REPEL: "Final" = 7
FLY: "Final" = 8
POOF: "Final" = 9
# Details: how many were home before, and whether the turn moved a ghost all the same.
HOME: "Final" = 10
# Asides, which leave the turn's own screen waiting underneath.
WRAP: "Final" = 11  # details: the ghost, and whether this stops the move that is on the screen
HOWL: "Final" = 12
BOOST: "Final" = 13
# details: the worst ghost (0 on Hallowed Ground), the one scared off, candies eaten, candies for
# the coffin, whether the candy was counted, whether the Banshee came with her bite spent, and how
# many ghosts go back to Ghost Start; then, to amend it by, the ghosts themselves
RULING: "Final" = 14
BITE: "Final" = 15  # details: whether the candy is being counted yet, then the ghosts
FREE: "Final" = 16  # to 19: a free roll of each part in outcomes.PARTS
# Steps that leave no event, for Back to name.
COSTUME: "Final" = 20
COUNT: "Final" = 21
END: "Final" = 22
AGAIN: "Final" = 23
FIX: "Final" = 24
# What only Help is asked about.
POWERS: "Final" = 25
SAFETY: "Final" = 26
# More steps for Back to name: a turn's end with no ghost move, and the way back into a turn.
DONE: "Final" = 27
WAIT: "Final" = 28


def purpose(costume: str, kind: int) -> int:
    """By costume, because Back can reach the start, where seats can change."""
    return COSTUMES.index(costume) << 5 | kind


class Event:
    def __init__(self, kind: int, seat: int, details: "Sequence[int]" = ()) -> None:
        self.kind = kind
        self.seat = seat
        self.details = details
        self.repeated = False  # a roll that was taken back, come up again
        self.entered = False  # a real die's face
        self.thawed = 0  # the ghost that this step thawed
        self.frozen = 0  # the ghost that could not be moved by it
        self.done = False  # the table has acted on it, so no screen may order it again
        self.boosted = False  # a spin's BOOst token is taken

    def pack(self) -> bytes:
        marks = self.repeated + 2 * self.entered + 4 * self.done + 8 * self.frozen
        marks += 64 * self.boosted
        return bytes((self.kind, self.seat, marks, self.thawed)) + bytes(self.details)

    @staticmethod
    def unpack(row: bytes) -> "Event":
        event = Event(row[0], row[1], tuple(row[4:]))
        marks, event.thawed = row[2], row[3]
        event.repeated, event.entered = marks & 1 > 0, marks & 2 > 0
        event.done, event.frozen, event.boosted = marks & 4 > 0, marks >> 3 & 7, marks >= 64
        return event


class Table:
    def __init__(self) -> None:
        self.costumes: list[str] = []  # in the order chosen, and remembered for the next game
        self.game: Haunted | None = None
        self.event = Event(TURN, 0)
        self.aside: Event | None = None
        self.counts: list[int] = []  # so far, of one player's candies, secret and favourite
        self.dialled: dict[int, int] = {}  # counts that Roll has not taken yet; see counter.py
        self.stayed = [0] * len(COSTUMES)  # by seat: turns that ended in the Safe Neighborhood
        self.fixed = False
        self.last = TURN  # the kind of the step that Back would undo
        self.quiet = 0  # turns in a row in which nobody stopped anywhere
        self.played = 0  # how many games ended before this one, of 256
        self.last_game = b""  # the scores of the latest of them; see last_game.py

    def under_way(self) -> bool:
        return self.game is not None and len(self.game.hauls) < len(self.costumes)

    def finished(self) -> bool:
        return self.game is not None and not self.under_way()

    def pack(self) -> bytes:
        return pack(
            [COSTUMES.index(costume) for costume in self.costumes],
            self.game.pack() if self.game else b"",
            self.event.pack(),
            self.aside.pack() if self.aside else b"",
            self.counts,
            [number for pair in sorted(self.dialled.items()) for number in pair],
            [self.fixed, self.last, self.quiet, self.played] + self.stayed,
            self.last_game,
        )

    def restore(self, data: bytes) -> None:
        costumes, game, event, aside, counts, dialled, rest, self.last_game = unpack(data)
        self.costumes = [COSTUMES[index] for index in costumes]
        self.game = None
        if game:
            from moontower.rules.haunted import Haunted

            self.game = Haunted.unpack(game)
        self.event = Event.unpack(event)
        self.aside = Event.unpack(aside) if aside else None
        self.counts = list(counts)
        self.dialled = {dialled[at]: dialled[at + 1] for at in range(0, len(dialled), 2)}
        self.fixed, self.stayed = bool(rest[0]), list(rest[4:])
        self.last, self.quiet, self.played = rest[1:4]
