"""The five steps of a turn, and the order of turns."""

from moontower.rules import RuleError
from moontower.rules._checks import require, whole
from moontower.rules.haunted._player import COSTUMES, Player
from moontower.rules.parts import BOOST, CANDY_AND_AGAIN, MOST_CANDIES, SPIN_AGAIN, Parts
from moontower.rules.tracker import Tracker
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

MOST_BOOSTS: "Final" = 2

# The phases of a turn, and what each waits for.
START: "Final" = 0
MOVED: "Final" = 1
RESPIN: "Final" = 2
BANSHEE_MOVE: "Final" = 3
HOUSE_AGAIN: "Final" = 4
OVER: "Final" = 5
_WAITING_FOR: "Final" = (
    "Roll the Pumpkin Die first",
    "This player has moved already",
    "Spin again first",
    "Roll the Banshee's Ghost Die first",
    "Roll the Haunted House Die again first",
    "The game is over",
)

# The places that a player may each visit once a turn.
PLACES = {"door": 1, "house": 2, "coffin": 4}
# What else a turn remembers, beside the places.
FLOWN: "Final" = 8
GHOST_MOVED: "Final" = 16


class TableWarning(RuleError):  # noqa: N818 - players read it as a warning
    """A refusal that the table may overrule, because the tower cannot see the board."""


class Turns:
    """The part of Haunted that goes round and round."""

    def __init__(
        self,
        costumes: "Sequence[str]",
        parts: "Parts | None" = None,
    ) -> None:
        require(isinstance(costumes, (list, tuple)), "Costumes must be a list of names")
        require(2 <= len(costumes) <= len(COSTUMES), "Haunted Halloween takes 2 to 5 players")
        for costume in costumes:
            require(costume in COSTUMES, "There is no costume {!r}", costume)
        require(len(set(costumes)) == len(costumes), "Each costume can be worn only once")
        require(parts is None or isinstance(parts, Parts), "The parts must be a Parts")
        self.players = [Player(costume) for costume in costumes]
        self.parts = parts or Parts()
        self.tracker = Tracker(self.parts)
        self.seat = 0
        self.phase = START
        self.home: list[int] = []  # seats, first home first
        self.frozen: int | None = None  # the ghost that the Mummy has wrapped
        self._visited = 0  # bits of PLACES and the rest; at START, those of a turn that lingers
        self._just_played = 0  # the seat whose ghost move is still on the table
        self._wrapped_at = (0, START)  # the seat and phase at which the frozen ghost thaws

    @property
    def next_seat(self) -> int:
        """Who plays after `seat`: the same seat if everyone else is home."""
        count = len(self.players)
        for step in range(1, count):
            if (self.seat + step) % count not in self.home:
                return (self.seat + step) % count
        return self.seat

    @property
    def lingering(self) -> bool:
        """Whether the last turn ended with a ghost move, and nobody has rolled since."""
        return self.phase == START and self._visited > 0 and self._just_played not in self.home

    def right_of(self, seat: int) -> int:
        """The player who chooses `seat`'s portal."""
        self._player(seat)
        return (seat - 1) % len(self.players)

    def can_visit(self, place: str, late: bool = False) -> bool:
        """Whether "door", "house" or "coffin" is open now or, if `late`, after `reopen_turn`."""
        require(isinstance(place, str) and place in PLACES, "There is no place {!r}", place)
        in_time = self.phase == MOVED or (bool(late) and self.lingering)
        return in_time and not self._visited & PLACES[place]

    def move(self, face: int) -> None:
        """Step 1: the Pumpkin Die."""
        self._expect(START)
        check_face(face, self.parts.pumpkin_die, "Pumpkin Die")
        self._visited = 0
        self._reach(self.seat, MOVED)

    def spin(self, face: int) -> "int | None":
        """Step 2: the spinner, at a door or again. Returns the ghost that it summons, if any."""
        check_face(face, self.parts.spinner, "spinner")
        if self.phase != RESPIN:
            self._expect_visit("door")
        self._visited |= PLACES["door"]
        if face != SPIN_AGAIN:
            self.players[self.seat].houses += face <= MOST_CANDIES
            self.phase = MOVED
            return None
        if self.tracker.banshee_out:
            self.phase = BANSHEE_MOVE
            return None
        self.phase = RESPIN
        return self.tracker.advance()

    def check_house(self, overrule: bool = False) -> None:
        """Raise RuleError if the player may not enter the Haunted House now."""
        self._expect_visit("house")
        warn(
            self.players[self.seat].house_visited,
            overrule,
            later("The Haunted House is once a game"),
        )

    def roll_house(self, face: int, overrule: bool = False) -> None:
        """Step 3: the Haunted House Die, on arrival (with the glow stick) or again."""
        check_face(face, self.parts.house_die, "Haunted House Die")
        player = self.players[self.seat]
        if self.phase != HOUSE_AGAIN:
            self.check_house(overrule)
            self._visited |= PLACES["house"]
            player.house_visited = player.glow_stick = True
        player.extra_boosts += face == BOOST
        self.phase = HOUSE_AGAIN if face == CANDY_AND_AGAIN else MOVED

    def open_coffin(self, face: int) -> bool:
        """Step 4: the Ghost Die at the Candy Coffin. True for all its candy, False for one."""
        self._expect_visit("coffin")
        check_face(face, self.parts.ghost_die, "Ghost Die")
        self._visited |= PLACES["coffin"]
        return face != 1

    def move_ghost(self, face: int) -> None:
        """Step 5, which ends the turn; or the move that the Banshee adds to a Spin Again.

        Step 5 says that the player has left the Safe Neighborhood, for good.
        """
        check_face(face, self.parts.ghost_die, "Ghost Die")
        if self.phase == BANSHEE_MOVE:
            self.phase = RESPIN
            return
        self._expect(MOVED)
        require(self._visited < GHOST_MOVED, "One ghost move a turn")
        self.players[self.seat].safe = False
        visited = self._visited
        self._pass_turn()
        self._visited = visited | GHOST_MOVED

    def reopen_turn(self) -> None:
        """Go back into a `lingering` turn, for a visit that was forgotten. `end_turn` closes it."""
        require(self.lingering, "That turn is over")
        self.seat, self.phase = self._just_played, MOVED

    @property
    def reopened(self) -> bool:
        return START < self.phase < OVER and self._visited >= GHOST_MOVED

    def end_turn(self) -> None:
        """End a reopened turn, or that of a player who is still in the Safe Neighborhood."""
        self._expect(MOVED)
        require(self.players[self.seat].safe or self.reopened, "Move a ghost first")
        self._pass_turn()

    def go_home(self) -> None:
        """End the player's last turn, with no ghost move."""
        self._expect(MOVED)
        self._arrive_home(self.seat)

    def take_boost(self, seat: int, overrule: bool = False) -> None:
        """Count a BOOst token picked up at a house."""
        self._expect_play()
        player = self._player(seat)
        warn(player.boosts >= MOST_BOOSTS, overrule, later("Two BOOst tokens a game is the limit"))
        player.boosts += 1

    def _player(self, seat: int) -> Player:
        return self.players[whole(seat, "The seat", 0, len(self.players) - 1)]

    def _expect(self, phase: int) -> None:
        require(self.phase == phase, _WAITING_FOR[self.phase])

    def _expect_play(self) -> None:
        require(self.phase != OVER, _WAITING_FOR[OVER])

    def _expect_visit(self, place: str) -> None:
        self._expect(MOVED)
        if self._visited & PLACES[place]:
            raise RuleError(f"One {place} a turn")

    def _arrive_home(self, seat: int) -> None:
        self.home.append(seat)
        if len(self.home) == len(self.players):
            self.phase = OVER
        elif seat == self.seat and self.phase != OVER:
            self._pass_turn()

    def _reach(self, seat: int, phase: int) -> None:
        self.seat, self.phase = seat, phase
        if self._wrapped_at == (seat, phase):
            self.frozen = None

    def _start_turn(self, seat: int, just_played: int) -> None:
        self._visited = 0
        self._just_played = just_played
        self._reach(seat, START)

    def _pass_turn(self) -> None:
        if self.reopened:  # it has been passed once, and a ghost wrapped since must not thaw
            self.seat, self.phase = self.next_seat, START
            return
        played = self.seat
        seat = (played + 1) % len(self.players)
        while seat in self.home:
            # The Mummy's round ends on time even if it began on the turn of a player now home.
            if seat == self._wrapped_at[0]:
                self.frozen = None
            seat = (seat + 1) % len(self.players)
        self._start_turn(seat, played)


def check_face(face: int, faces: "tuple[int, ...]", part: str) -> None:
    if type(face) is not int or face not in faces:
        raise RuleError(f"The {part} has no face {face!r}")


def warn(doubtful: bool, overrule: bool, reason: str) -> None:
    if doubtful and not overrule:
        raise TableWarning(reason)
