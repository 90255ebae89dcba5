"""Ghost Hunt: Roll throws five dice, and the key under one takes it."""

from moontower import games
from moontower.games.ghost_hunt import side
from moontower.games.party.flow import CHOOSING, PartyFlow
from moontower.games.party.pictures import Throw
from moontower.games.party.table import PLAYING, Table
from moontower.games.shared import monsters
from moontower.rules.ghost_hunt import MOST_PLAYERS, GhostHunt
from moontower.show.bodies import DICE
from moontower.show.view import Key
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.bodies import Card
    from moontower.show.view import View

# By face. On a Pico, looking a str up is far quicker than making it.
_CROSSED: "Final" = ("", "crossed1", "crossed2", "crossed3", "crossed4", "crossed5", "crossed6")
_GAINS: "Final" = ("", "+1", "+2", "+3", "+4", "+5", "+6")


def begin(stage: "Stage") -> PartyFlow:
    return Hunt(stage, "ghost_hunt", _Table(MOST_PLAYERS, GhostHunt.unpack))


class _Table(Table):
    taken = 0  # the die that the latest move took or, while the dice lie, that Roll has pointed at

    def notes(self) -> "Sequence[int]":
        return (self.taken,)

    def set_notes(self, notes: "Sequence[int]") -> None:
        (self.taken,) = notes or (0,)


class Hunt(PartyFlow):
    table: _Table
    picture = "boo"

    @property
    def game(self) -> GhostHunt:
        assert isinstance(self.table.game, GhostHunt)
        return self.table.game

    def variant_words(self, variant: int) -> str:
        return tr("Race to %(n)d", n=variant)

    def boast(self) -> str:
        return tr("GOT IT!")

    def how_to_play(self) -> "list[Card]":
        playing = self.table.phase == PLAYING
        target = self.game.target if playing else self.chosen_variant()
        return side.help.pages(target)

    def ahead(self) -> "Iterator[object]":
        yield side.phantom
        yield side.help
        yield from super().ahead()

    def help_in_play(self) -> int:
        return side.help.page(self)

    def turn_news(self) -> str:
        return side.news.of(self)

    def goal(self) -> str:
        return tr("First to exactly %(n)d wins", n=self.game.target)

    def deal(self, variant: int) -> None:
        self.table.game = GhostHunt(len(self.table.seats), self.table.first, variant)

    def mid_turn(self) -> bool:
        return bool(self.game.dice)

    def highest_score(self) -> int:
        return self.game.target - 1

    def fix_score(self, seat: int, score: int) -> None:
        # Dice that the new score crosses out stay on show, to say why the turn has passed.
        self.table.taken = 0
        if not self.game.dice:
            self.table.show()
        self.game.fix_score(seat, score)

    def last_move(self, before: Table) -> str:
        if self.table.dice:
            return tr("the throw")
        return tr("taking %(die)s", die=f"{{die{self.table.taken}}}")

    def throw(self) -> None:
        self.game.roll(self.throw_dice(range(5)))

    def phantom_choice(self, sharp: bool) -> None:
        phantom = side.phantom
        self._take(phantom.sharp(self.game) if sharp else phantom.gentle(self.game))

    def sure_die(self) -> int:
        """The die that Roll takes: the winning one, the only value that fits, or the one that it
        has pointed at. 0 while there is a choice."""
        needs = self.game.needs(self.game.seat)
        fitting = [face for face in self.game.dice if face <= needs]
        best = max(fitting)
        return best if best == needs or best == min(fitting) else self.table.taken

    def turn_view(self) -> "View":
        game, table = self.game, self.table
        if table.dice:
            return self._throw_view()
        news = tr("Exactly %(n)d catches the ghost", n=game.target)
        if table.taken:
            taker = monsters.badge(self.who(table.mover))
            news = tr("%(name)s took %(die)s", name=taker, die=f"{{die{table.taken}}}")
        view = self.between_turns(
            games.title(self.name), news, tr("needs %(n)d", n=game.needs(game.seat))
        )
        view.corner = tr("{ghost} at %(n)d", n=game.target)
        return view

    def _throw_view(self) -> "View":
        game, table = self.game, self.table
        needs = game.needs(table.mover)
        tiles = [(DICE if face <= needs else _CROSSED)[face] for face in table.dice]
        if not game.dice:
            remark = tr("Every die goes past %(n)d", n=game.target)
        elif needs in game.dice:
            remark = tr("The %(n)d catches the ghost!", n=needs)
        elif max(game.dice) > needs:
            remark = tr("Over %(n)d goes past %(target)d", n=needs, target=game.target)
        else:
            remark = "" if self.mind() else tr("Take one die")
        body = Throw(tiles, (remark,), self.rolling)
        body.scores = self.scores()
        keys = [self._key(face, needs) for face in game.dice]
        title = tr("%(name)s needs %(n)d", name=self.thrower(table.mover), n=needs)
        view = self.in_play(title, body, table.mover, keys)
        if not game.dice:
            body.prompt, view.tune = self.prompt(), "nothing"
            body.hint = self.hint(3, tr("No score. Try next turn"))
        elif self.mind():
            body.prompt = tr(CHOOSING)
        else:
            body.hint = self.hint(1, tr("One die adds to your score")) or (
                self.hint(2, tr("Crossed dice are too big")) if max(game.dice) > needs else ""
            )
            face = self.sure_die()
            view.roll = self.action(lambda: self._take(face)) if face else self.unasked(self._point)
            if table.taken:
                body.hint = tr("{roll} Take the %(n)d, or use a key", n=face)
                body.pointed = game.dice.index(face)
        return view

    def _point(self) -> None:
        self.table.taken = side.phantom.sharp(self.game)

    def _key(self, face: int, needs: int) -> Key:
        if face > needs:
            return Key(trc("too big", "Over"), "no")
        label, icon = (trc("a ghost", "Catch"), "ghost") if face == needs else (_GAINS[face], "")
        return Key(label, icon, self.action(lambda: self._take(face)))

    def _take(self, face: int) -> None:
        seat = self.game.seat
        self.game.take(face)
        self.table.show((), seat)
        self.table.taken = face
