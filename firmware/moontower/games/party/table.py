"""Everything about one dice game that outlives a power cut: its players, rules and last throw."""

from moontower.games.party.evening import CROWNED, Evening
from moontower.rules._packing import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final, Protocol

    from moontower.rules.roll_off import RollOff
    from moontower.rules.tournament import Tournament

    class Rules(Protocol):
        """What GhostHunt, Vault and Match have in common."""

        seat: int
        scores: list[int]
        winner: int | None

        def leave(self, seat: int) -> None: ...
        def fix_score(self, seat: int, score: int) -> None: ...
        def fix_turn(self, seat: int) -> None: ...
        def pack(self) -> bytes: ...


PICKING: "Final" = 0
LOBBY: "Final" = 1
ROLL_OFF: "Final" = 2
PLAYING: "Final" = 3
OVER: "Final" = 4

NOBODY: "Final" = 255


def evening_in(packed: bytes) -> bytes:
    """The packed Evening in any dice game's packed table."""
    return unpack(packed)[0]


def last_game_in(packed: bytes) -> "tuple[int, bytes]":
    """`ended` and `last_game`, likewise."""
    rows = unpack(packed)
    return rows[1][8], rows[7]


class Table:
    """A game whose screens must remember more of the latest move overrides the two `notes`."""

    def __init__(self, most_players: int, unpack_rules: "Callable[[bytes], Rules]") -> None:
        self.most_players = most_players
        self.unpack_rules = unpack_rules
        self.evening = Evening()
        self.format = 0  # of a tournament
        self.seats: list[int] = []  # monsters, as the game began
        self.first = 0
        self.last_game = b""  # how the latest finished game ended; see side/last_game.py
        self.ended = 0  # how many have, to 255 and round again: the page tells them apart by it
        self.clear(PICKING)

    def clear(self, phase: int) -> None:
        """Put the game away."""
        self.phase = phase
        self.game: Rules | None = None
        self.tournament: Tournament | None = None
        self.gone: list[int] = []  # monsters who have left it
        self.forfeits: list[int] = []  # the places in the tournament's results of unplayed matches
        self.entered = 0  # a bit for each seat whose latest dice were real ones
        self.fixes = 0  # how often Fix has changed a score or the turn
        self.rematch = 0  # 1 if the game was begun from the last one's winner's screen
        self.stood_in = 0  # 1 if the Phantom won it for a guest
        self.show()

    def show(self, dice: "Sequence[int]" = (), mover: int = NOBODY) -> None:
        """Set the latest move, for the screen: the dice on show, and the seat that moved."""
        self.dice, self.mover = dice, mover
        self.roll_off: RollOff | None = None  # on show until the first move
        self.set_notes(())

    def notes(self) -> "Sequence[int]":
        return ()

    def set_notes(self, notes: "Sequence[int]") -> None:
        """Take back what `notes` gave. With an empty row, forget the move."""

    def under_way(self) -> bool:
        return self.phase in (ROLL_OFF, PLAYING)

    def finished(self) -> bool:
        """Whether there is a winner, or the evening's champion, to show."""
        return self.phase == OVER or (self.evening.crowned == CROWNED and not self.under_way())

    def sitting_out(self) -> "list[int]":
        """The monsters for whom the next game has no seat."""
        order = self.evening.bench_order()
        return order[: max(0, len(order) - self.most_players)]

    def lineup(self) -> "list[int]":
        """The monsters who would play the next game."""
        out = self.sitting_out()
        return [monster for monster in self.evening.roster if monster not in out]

    def in_game(self, monster: int) -> bool:
        return self.phase == PLAYING and monster in self.seats and monster not in self.gone

    def monster(self, seat: int) -> int:
        """Who has this seat of `game`, which in a tournament is one match."""
        pair = self.tournament.pair if self.tournament else None
        return self.seats[pair[seat] if pair else seat]

    def pack(self) -> bytes:
        numbers = (self.phase, self.format, self.first, self.mover)
        marks = (self.entered, self.fixes, self.rematch, self.stood_in, self.ended)
        rows = [self.seats, self.gone, self.dice, self.notes(), self.forfeits, self.last_game]
        for part in (self.roll_off, self.game, self.tournament):
            rows.append(part.pack() if part else b"")
        return pack(self.evening.pack(), numbers + marks, *rows)

    def restore(self, data: bytes) -> None:
        evening, numbers, seats, gone, dice, notes, forfeits, self.last_game, *parts = unpack(data)
        roll_off, game, tournament = parts
        self.evening.restore(evening)
        self.phase, self.format, self.first, self.mover = numbers[:4]
        self.entered, self.fixes, self.rematch, self.stood_in, self.ended = numbers[4:]
        self.seats, self.gone, self.forfeits = list(seats), list(gone), list(forfeits)
        self.dice = tuple(dice)
        self.set_notes(notes)
        self.game = self.unpack_rules(game) if game else None
        self.roll_off = self.tournament = None
        if roll_off:
            from moontower.rules.roll_off import RollOff

            self.roll_off = RollOff.unpack(roll_off)
        if tournament:
            from moontower.rules.tournament import Tournament

            self.tournament = Tournament.unpack(tournament)
