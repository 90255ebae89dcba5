"""A whole game: the turns, and what breaks into them: collisions, powers, the end and fixes.

Scoring is imported when first needed: on a Pico, code takes up the heap.
"""

from moontower.rules import RuleError
from moontower.rules._checks import require
from moontower.rules._packing import pack, unpack
from moontower.rules.haunted._collision import Ruling, collide
from moontower.rules.haunted._player import COSTUMES
from moontower.rules.haunted._turns import (
    BANSHEE_MOVE,
    FLOWN,
    MOVED,
    OVER,
    PLACES,
    RESPIN,
    START,
    Turns,
    check_face,
    warn,
)
from moontower.rules.parts import Parts
from moontower.rules.tracker import Tracker
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.rules.haunted._scoring import Haul

FLIGHT: "Final" = 5


class Haunted(Turns):
    """The first costume starts. Every method that takes a `face` is told what came up."""

    def __init__(
        self,
        costumes: "Sequence[str]",
        parts: "Parts | None" = None,
        banshee_bites_each: bool = False,
    ) -> None:
        super().__init__(costumes, parts)
        self.banshee_bites_each = bool(banshee_bites_each)
        self.hauls: list[Haul] = []  # by seat, as they are entered

    # ---- Collisions

    def banshee_hungry(self, seat: int) -> bool:
        """Whether the Banshee's one bite is still to come for this player."""
        player = self._player(seat)
        victims = [player] if self.banshee_bites_each else self.players
        return not [victim for victim in victims if victim.bitten]

    def collide(
        self,
        seat: int,
        ghosts: "Sequence[int]",
        hallowed: bool = False,
        glow_stick: bool = False,
        candies: "int | None" = None,
    ) -> "Ruling":
        """Rule on ghosts that share a player's space. Only a bite needs `candies`."""
        return collide(self, seat, ghosts, hallowed, glow_stick, candies)

    # ---- Costume powers

    def seat_of(self, costume: str) -> int:
        for seat, player in enumerate(self.players):
            if player.costume == costume:
                return seat
        raise RuleError(f"Nobody wears the costume {costume!r}")

    def check_power(self, costume: str) -> None:
        """Raise RuleError if this is not the moment for the power, used or not."""
        self._expect_play()
        seat = self.seat_of(costume)
        own_turn = seat == self.seat
        if costume == "witch":
            only_moved = self.phase == MOVED and self._visited in (0, FLOWN)
            allowed = own_turn and (self.phase == START or only_moved)
            require(allowed, later("The Witch flies in place of her own Pumpkin Die"))
        elif costume == "vampire":
            spun = self.phase == MOVED and self._visited & PLACES["door"]
            require(own_turn and spun, later("The Vampire poofs after his own trick-or-treat"))
        elif costume == "frank":
            require(
                own_turn and self.phase == START, later("Frank repels before his own Pumpkin Die")
            )
        elif costume == "werewolf":
            lingering = self.phase == START and seat == self._just_played
            # A safe player's turn has no last step, so the next may begin at any moment.
            due = self.phase == MOVED and self.players[self.seat].safe and seat == self.next_seat
            allowed = own_turn or due or (lingering and seat not in self.home)
            require(allowed, later("The Werewolf howls on the Werewolf's own turn"))

    def fly(self, overrule: bool = False) -> None:
        """The Witch moves FLIGHT spaces in place of the Pumpkin Die."""
        self.check_power("witch")
        rolled = self.phase == MOVED and not self._visited
        used = self.players[self.seat].power_used  # the graver objection, so it is the one given
        warn(rolled and not used, overrule, later("The Witch has seen her Pumpkin Die"))
        self._spend_power("witch", overrule)
        if self.phase == START:
            self._visited = FLOWN
            self._reach(self.seat, MOVED)

    def poof(self, overrule: bool = False) -> None:
        """The Vampire appears at the house next door, and may knock there."""
        self._spend_power("vampire", overrule)
        self._visited &= ~PLACES["door"]

    def repel(self, face: int, overrule: bool = False) -> None:
        """Frank moves a ghost away by the Ghost Die, before his own move."""
        check_face(face, self.parts.ghost_die, "Ghost Die")
        self._spend_power("frank", overrule)
        self._visited = 0

    def wrap(self, ghost: int, overrule: bool = False, interrupt: bool = False) -> None:
        """The Mummy freezes a ghost until this point of this player's turn comes round again.

        To `interrupt` is to stop the ghost move that ended the last turn, as the round's first.
        """
        self._check_ghost(ghost)
        require(self.phase == START or not interrupt, "That ghost move is over")
        self._spend_power("mummy", overrule)
        self.frozen = ghost
        now = (self.next_seat, START) if self.reopened else (self.seat, min(self.phase, MOVED))
        self._wrapped_at = (self._just_played, MOVED) if interrupt else now

    def howl(self, overrule: bool = False) -> None:
        """The Werewolf scares a ghost back to Ghost Start."""
        self._spend_power("werewolf", overrule)

    # ---- The end

    def end(self) -> None:
        """Stop before everyone is home."""
        self._expect_play()
        self.phase = OVER

    def enter_haul(self, haul: "Haul") -> None:
        """Take the counts of the next seat that has given none."""
        from moontower.rules.haunted._scoring import enter

        enter(self, haul)

    @property
    def scores(self) -> "list[int]":
        """By seat; 0 until a player's haul is in."""
        return [haul.score for haul in self.hauls] + [0] * (len(self.players) - len(self.hauls))

    @property
    def winners(self) -> "list[int]":
        """Empty until every haul is in; more than one seat for a shared win."""
        return self._verdict()[0]

    @property
    def winner(self) -> "int | None":
        """The one winner: None before the end, and for a shared win."""
        seats = self.winners
        return seats[0] if len(seats) == 1 else None

    @property
    def decided_by(self) -> str:
        """One of "score", "candies", "home" and "shared"; "" until every haul is in."""
        return self._verdict()[1]

    # ---- Fixes, for mistakes and for joining a game under way

    def set_moon(self, space: int) -> None:
        self._expect_play()
        self.tracker = Tracker(self.parts, space)
        if self.phase == BANSHEE_MOVE and not self.tracker.banshee_out:
            self.phase = RESPIN
        if self.frozen not in self.tracker.ghosts:
            self.frozen = None

    def recount(self) -> None:
        """Throw away the hauls entered so far."""
        self.hauls = []

    def set_turn(self, seat: int) -> None:
        """Start `seat`'s turn afresh."""
        self._expect_play()
        self._player(seat)
        require(seat not in self.home, "That player is home")
        self._start_turn(seat, just_played=seat)

    def set_power_used(self, seat: int, used: bool) -> None:
        self._player(seat).power_used = bool(used)

    def set_safe(self, seat: int, safe: bool) -> None:
        self._player(seat).safe = bool(safe)

    def set_bitten(self, seat: int, bitten: bool) -> None:
        self._player(seat).bitten = bool(bitten)

    def set_glow_stick(self, seat: int, held: bool) -> None:
        player = self._player(seat)
        player.glow_stick = bool(held)
        player.house_visited = player.house_visited or player.glow_stick

    def set_home(self, seat: int, home: bool) -> None:
        """Send a player home, or call one back, which reopens a game that is over."""
        self._player(seat)
        if bool(home) == (seat in self.home):
            return
        if home:
            self._arrive_home(seat)
            return
        self.home.remove(seat)
        if self.phase == OVER:
            self.recount()
            self._start_turn(seat, just_played=seat)

    # ---- Saving

    def pack(self) -> bytes:
        turn = (self.seat, self.phase, self._visited, self._just_played)
        moon = (self.tracker.space, self.banshee_bites_each, self.frozen or 0) + self._wrapped_at
        hauls = [(h.candies, h.houses, h.glow_stick, h.secret, h.favourite) for h in self.hauls]
        players = [player._pack() for player in self.players]
        return pack(self.parts.pack(), turn, moon, self.home, pack(*players), pack(*hauls))

    @staticmethod
    def unpack(data: bytes) -> "Haunted":
        parts, turn, moon, home, players, hauls = unpack(data)
        rows = unpack(players)
        game = Haunted([COSTUMES[row[0]] for row in rows], Parts.unpack(parts), bool(moon[1]))
        for player, row in zip(game.players, rows):
            player._restore(row)
        game.seat, game.phase, game._visited, game._just_played = turn
        game.tracker = Tracker(game.parts, moon[0])
        game.frozen = moon[2] or None
        game._wrapped_at = (moon[3], moon[4])
        game.home = list(home)
        for row in unpack(hauls):
            from moontower.rules.haunted._scoring import Haul

            game.hauls.append(Haul(row[0], row[1], bool(row[2]), row[3], row[4]))
        return game

    # ---- Inside

    def _check_ghost(self, ghost: int) -> None:
        require(type(ghost) is int and ghost in self.tracker.ghosts, "That ghost is not out")

    def _spend_power(self, costume: str, overrule: bool) -> None:
        self.check_power(costume)
        player = self.players[self.seat_of(costume)]
        warn(player.power_used, overrule, later("A power is once a game"))
        player.power_used = True

    def _verdict(self) -> "tuple[list[int], str]":
        if len(self.hauls) < len(self.players):
            return [], ""
        from moontower.rules.haunted._scoring import winners

        return winners(self.hauls, self.home)
