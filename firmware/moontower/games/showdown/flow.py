"""Midnight Showdown: Roll throws, the keys hold dice, and Roll throws the rest.

This is the duel. Three or more players also need side/tournament.py and its screens.
"""

from moontower.games.party.evening import MOST_PLAYERS
from moontower.games.party.flow import CHOOSING, READING_MS, PartyFlow
from moontower.games.party.pictures import Throw
from moontower.games.party.table import PLAYING, Table
from moontower.games.shared import monsters
from moontower.games.showdown import side
from moontower.rules.showdown import Match, arrange, kind, rank
from moontower.show.bodies import DICE, Row
from moontower.show.view import Key
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.bodies import Card
    from moontower.show.view import View

NAMES = (
    later("High dice"),
    later("One pair"),
    later("Two pairs"),
    later("3 of a kind"),
    later("Full house"),
    later("4 of a kind"),
    later("5 of a kind"),
)

_FORMATS: "Final" = (later("Winner stays"), later("Bracket"), later("League"))
_ALL: "Final" = 0b11111
_HAND = "{die%d}" * 5
_HELD: "Final" = ("", "held1", "held2", "held3", "held4", "held5", "held6")  # tiles, by face


def begin(stage: "Stage") -> PartyFlow:
    return Showdown(stage, "showdown", _Table(MOST_PLAYERS, Match.unpack))


class _Table(Table):
    held = 0  # a bit for each die that is kept out of the reroll
    chosen = 0  # 1 once the Phantom has said what it holds

    def notes(self) -> "Sequence[int]":
        return (self.held, self.chosen)

    def set_notes(self, notes: "Sequence[int]") -> None:
        self.held, self.chosen = notes or (0, 0)


class Showdown(PartyFlow):
    table: _Table
    picture = "duel"

    @property
    def match(self) -> Match:
        assert isinstance(self.table.game, Match)
        return self.table.game

    def variant_words(self, variant: int) -> str:
        return tr("First to %(n)d", n=variant)

    def modes(self) -> "Sequence[str]":
        return _FORMATS if len(self.table.lineup()) > 2 else ()

    def boast(self) -> str:
        return tr("VICTORY!")

    def how_to_play(self) -> "list[Card]":
        table, playing = self.table, self.table.phase == PLAYING
        wins = self.match.wins if playing else self.chosen_variant()
        several = table.tournament if playing else self.modes()
        return side.help.pages(wins, table.format if several else None)

    def help_in_play(self) -> int:
        return side.help.page(self)

    def ahead(self) -> "Iterator[object]":
        yield side.verdict
        yield side.phantom
        if len(self.table.lineup()) > 2:
            yield side.tournament
            yield side.standings
        yield from super().ahead()
        yield side.help

    def turn_news(self) -> str:
        return side.news.of(self)

    def goal(self) -> str:
        return tr("%(n)d duels win a match", n=self.match.wins)

    def mid_turn(self) -> bool:
        return bool(self.match.dice)

    def highest_score(self) -> int:
        return self.match.wins - 1

    def fix_turn(self, seat: int) -> str:
        announcement = super().fix_turn(seat)
        if not self.match.to_beat:
            return announcement
        self.table.entered = (self.table.entered >> seat & 1) << 1 - seat  # it goes with the hand
        return tr("%(name)s's hand", name=monsters.name(self.who(1 - seat)))

    def last_move(self, before: Table) -> str:
        if before.game and self.match.pack() == before.game.pack():
            return tr("the hold")
        return tr("standing") if before.notes()[0] == _ALL else tr("the throw")

    # Where a tournament differs.

    def deal(self, variant: int) -> None:
        if len(self.table.seats) == 2:
            self.table.game = Match(self.table.first, variant)
        else:
            side.tournament.deal(self, variant)

    def finish(self) -> None:
        if self.table.tournament:
            side.tournament.finish_match(self)
        else:
            super().finish()

    def join(self, monster: int) -> str:
        when, table = super().join(monster), self.table
        if when and table.tournament and side.tournament.join(table, monster):
            return tr("Joins the queue")
        return when

    def leave(self, monster: int) -> None:
        if self.table.tournament:
            side.tournament.leave(self, monster)
        else:
            super().leave(monster)

    def finale(self) -> "View":
        if not self.table.tournament:
            return super().finale()
        return side.finale.view(self, self.table.tournament)

    # Moves.

    def throw(self) -> None:
        match, table = self.match, self.table
        if match.dice:
            keep = self._held()
            loose = [at for at in range(5) if at not in keep]
            match.reroll(keep, self.throw_dice(loose, match.dice))
            return
        match.roll(self.throw_dice(range(5)))
        if not self.mind():
            table.held = sum([1 << at for at in self._worth_holding()])

    def phantom_choice(self, sharp: bool) -> None:
        table = self.table
        if table.chosen:
            self.throw()
            return
        phantom = side.phantom
        match, read_at = self.match, self.stage.board.files.read_at
        keep = phantom.sharp(match, read_at) if sharp else phantom.gentle(match)
        table.held, table.chosen = sum([1 << at for at in keep]), 1

    def _worth_holding(self) -> "Sequence[int]":
        """The dice that arrive held, so that Roll alone plays the hand well."""
        dice, rival = self.match.dice, self.match.to_beat
        if not rival:
            matching = [at for at, face in enumerate(dice) if dice.count(face) > 1]
            return matching or [dice.index(max(dice))]
        if rank(dice) > rank(rival):
            return range(5)
        return side.phantom.comeback(self.match, self.stage.board.files.read_at)

    def _held(self) -> "list[int]":
        return [at for at in range(5) if self.table.held >> at & 1]

    def _key(self, at: int) -> Key:
        held = self.table.held
        label, icon = (
            (tr("Held"), "lock") if held >> at & 1 else (trc("keep a die", "Hold"), "unlock")
        )
        key = Key(label, icon, lambda: self._hold(held ^ 1 << at))
        key.long_press = self._hold_all
        return key

    def _hold_all(self) -> None:
        self._hold(_ALL)

    def _hold(self, dice: int) -> None:
        self.play(lambda: setattr(self.table, "held", dice))

    # Screens.

    def turn_view(self) -> "View":
        match, table = self.match, self.table
        one, other = self.who(0), self.who(1)
        if match.dice:
            view = self._open_hand()
        elif match.to_beat:
            view = self._hand_to_beat()
        elif table.dice:
            view = side.verdict.view(self)
        elif table.tournament:
            view = side.face_off.view(self, table.tournament)
        else:
            news = tr("%(name)s v %(other)s", name=monsters.name(one), other=monsters.name(other))
            view = self.face_off(self.variant_words(match.wins), news)
        if view.auto and not (match.dice or match.to_beat):
            view.auto = (READING_MS, view.auto[1])
        first, second = match.scores
        view.corner = f"{monsters.face(one)} {first}  {monsters.face(other)} {second}"
        return view

    def hand(self, dice: "Sequence[int]", cue: str) -> Throw:
        held = self._held()
        tiles = [(_HELD if at in held else DICE)[face] for at, face in enumerate(dice)]
        name = tr("No straights!") if looks_straight(dice) else tr(NAMES[kind(dice)])
        return Throw(tiles, (name, cue), self.rolling)

    def face_off(self, title: str, news: str, keys: "Sequence[Key | None]" = ()) -> "View":
        body = Row(
            ("", self.who(0), "showdown", self.who(1), ""),
            (news, self.prompt(later("%(name)s leads"))),
        )
        view = self.in_play(title, body, self.match.seat, keys)
        view.tune = self.who(self.match.seat)
        return view

    def _open_hand(self) -> "View":
        match, loose, phantom = self.match, 5 - len(self._held()), self.mind()
        cue = tr("{roll} Reroll %(n)d", n=loose) if loose else tr("{roll} Stand")
        body = self.hand(match.dice, "" if phantom else cue)
        hint = self.hint(
            1,
            tr("Keys hold dice. Dark is held") if loose < 5 else tr("Keys hold dice. Make matches"),
        )
        if not (hint or match.to_beat) and loose < 5:
            hint = self.hint(2, tr("Held dice are not rerolled"))
        holding = 0 < loose < 5 and not phantom
        task = tr("Long press holds all five") if holding else tr("Set the hand to beat")
        body.to_beat = to_beat(match.to_beat) if match.to_beat else (hint or task,)
        if hint and match.to_beat:
            body.remark = (hint,)
        if phantom:
            will = (
                tr("{phantom} will reroll %(n)d", n=loose) if loose else tr("{phantom} will stand")
            )
            body.prompt = will if self.table.chosen else tr(CHOOSING)
        keys = [self._key(at) for at in range(5)]
        return self.in_play(self.thrower(match.seat), body, match.seat, keys)

    def _hand_to_beat(self) -> "View":
        leader = 1 - self.match.seat
        body = self.hand(self.match.to_beat, tr("Beat that!"))
        body.prompt, body.hint = self.prompt(), self.coach(3, tr("The better hand wins a point"))
        return self.in_play(self.thrower(leader), body, leader)


def looks_straight(faces: "Sequence[int]") -> bool:
    """Five in a row, which poker would reward and this game does not."""
    return len(set(faces)) == 5 and max(faces) - min(faces) == 4


def to_beat(hand: "Sequence[int]") -> "tuple[str, str]":
    return tr("Beat %(dice)s", dice=_HAND % arrange(hand)), tr(NAMES[kind(hand)])
