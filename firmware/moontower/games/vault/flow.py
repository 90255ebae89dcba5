"""Monster's Vault: Roll throws, and throws again; a key banks."""

from moontower import games
from moontower.games.party.flow import CHOOSING, PartyFlow
from moontower.games.party.pictures import Throw
from moontower.games.party.table import NOBODY, OVER, PLAYING, Table
from moontower.games.shared import monsters
from moontower.games.vault import side
from moontower.rules.vault import CAUGHT_AT, MONSTER, MOST_PLAYERS, TREASURE, Vault
from moontower.show.bodies import Card, Row
from moontower.show.view import Key
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.view import View

_RICHEST_TURN: "Final" = 20  # five gold
# By face. A screen reader says these pictures' names.
_FINDS: "Final" = (
    "",
    later("monster"),
    later("empty"),
    "empty",
    later("silver"),
    "silver",
    later("gold"),
)
_LOST: "Final" = ("", "monster", "empty", "empty", "lost_silver", "lost_silver", "lost_gold")


def begin(stage: "Stage") -> PartyFlow:
    return Raid(stage, "vault", _Table(MOST_PLAYERS, Vault.unpack))


class _Table(Table):
    """`dice` are the whole turn's, set-aside ones too."""

    turn = 0  # the number of the turn whose dice are on show; 0 for a bonus turn
    banked = 0  # by the latest move, if its dice are put away
    bonuses: "Sequence[int]" = ()  # seat, points, seat...: a bonus round that has just tied again

    def notes(self) -> "Sequence[int]":
        return [self.turn, self.banked] + list(self.bonuses)

    def set_notes(self, notes: "Sequence[int]") -> None:
        self.turn, self.banked = notes[:2] or (0, 0)
        self.bonuses = notes[2:]


class Raid(PartyFlow):
    table: _Table
    picture = "chest"

    @property
    def game(self) -> Vault:
        assert isinstance(self.table.game, Vault)
        return self.table.game

    def variant_words(self, variant: int) -> str:
        return tr("%(n)d turns", n=variant)

    def boast(self) -> str:
        return tr("TIE BROKEN") if len(self.game.tied) > 1 else tr("RICHEST!")

    def how_to_play(self) -> "list[Card]":
        playing = self.table.phase == PLAYING
        return side.help.pages(self.game.turns if playing else self.chosen_variant())

    def ahead(self) -> "Iterator[object]":
        yield side.phantom
        yield side.help
        yield from super().ahead()

    def help_in_play(self) -> int:
        return side.help.page(self)

    def turn_news(self) -> str:
        return side.news.of(self)

    def goal(self) -> str:
        return tr("Richest after %(n)d turns wins", n=self.game.turns)

    def bonuses(self) -> "dict[int, int]":
        game = self.game
        return {seat: game.bonus[seat] for seat in game.tied} if len(game.tied) > 1 else {}

    def deal(self, variant: int) -> None:
        self.table.game = Vault(len(self.table.seats), self.table.first, variant)

    def mid_turn(self) -> bool:
        return self.game.rolled

    def highest_score(self) -> int:
        return _RICHEST_TURN * self.game.turns

    def has_a_turn(self, seat: int) -> bool:
        return self.game.turns_left[seat] > 0

    def walkover(self) -> bool:
        return len(self.game.tied) == 1 or super().walkover()

    def last_move(self, before: Table) -> str:
        thrown = self.game.rolled or tuple(self.table.dice) not in ((), before.dice)
        return tr("the throw") if thrown else tr("the bank")

    def finale(self) -> "View":
        view, game = super().finale(), self.game
        if len(game.tied) > 1 and isinstance(view.body, Card):
            best = sorted([(-game.bonus[seat], seat) for seat in game.tied])[:2]
            scores = [f"{monsters.face(self.who(seat))} {-points}" for points, seat in best]
            view.body.second = tr("Bonus %(scores)s", scores="  ".join(scores))
        return view

    def scores(self) -> "list[tuple[str, int]]":
        game, table = self.game, self.table
        if table.bonuses:
            row = table.bonuses
            return [(self.who(row[at]), row[at + 1]) for at in range(0, len(row), 2)]
        # The throw that makes a tie still shows the scores that tie.
        if game.tied and table.phase != OVER and not table.turn:
            return [(self.who(seat), game.bonus[seat]) for seat in game.tied]
        return super().scores()

    def throw(self) -> None:
        game, table = self.game, self.table
        dice = table.dice if game.rolled else ()
        empty = [at for at in range(5) if not dice or _FINDS[dice[at]] == "empty"]
        thrown = self.throw_dice(empty, dice)
        table.turn = self._turn_number()
        self._move(lambda: game.roll(thrown), table.dice)

    def phantom_choice(self, sharp: bool) -> None:
        phantom = side.phantom
        game, read_at = self.game, self.stage.board.files.read_at
        if phantom.sharp(game, read_at) if sharp else phantom.gentle(game):
            self.throw()
        else:
            self._bank()

    def bank_wins(self) -> bool:
        """Whether nobody could catch up, with the best of luck, if the treasure were banked."""
        game = self.game
        points = game.bonus if game.tied else game.scores
        for seat in game.tied or game.present:
            best = points[seat] + _RICHEST_TURN * game.turns_left[seat]
            if seat != game.seat and best >= points[game.seat] + game.treasure:
                return False
        return True

    def turn_view(self) -> "View":
        game, table = self.game, self.table
        if table.dice:
            view = self._throw_view()
        else:
            news = tr("Bank the most treasure")
            if table.mover != NOBODY:
                banker = monsters.badge(self.who(table.mover))
                news = tr("%(name)s banked %(n)d {coin}", name=banker, n=table.banked)
            title = games.title(self.name)
            task = tr("Turn %(n)d of %(turns)d", n=self._turn_number(), turns=game.turns)
            if game.tied:
                title, task = tr("%(tie)s: bonus scores", tie=self._tie()), tr("Bonus turn")
            view = self.between_turns(title, news, task)
        round_begins = game.tied and sum(game.turns_left) == len(game.tied)
        if round_begins and not game.rolled and table.mover != NOBODY:
            view.fanfare = ("chest", tr("TIED AGAIN!") if table.bonuses else tr("A TIE!"))
        return view

    def _throw_view(self) -> "View":
        game, table = self.game, self.table
        finds = [_FINDS[face] for face in table.dice]
        treasure = _treasure(table.dice)
        dangers = table.dice.count(MONSTER)
        if game.rolled:
            ways, throws = game.risk()
            risk = tr(
                "Risk %(odds)s", odds=f"{ways}/{throws}, {(200 * ways + throws) // (2 * throws)}%"
            )
            remark, tune = (tr("%(n)d at stake", n=treasure), risk if ways else tr("No risk")), ""
        elif dangers >= CAUGHT_AT:
            remark, tune = (tr("Caught! %(n)d lost", n=treasure), "{danger}" * dangers), "caught"
        else:
            why = "" if "empty" in finds else tr("No dice left")
            remark, tune = (tr("{coin} %(n)d banked", n=treasure), why), "treat"
        body = Throw(finds, remark, self.rolling)
        body.scores = self.scores()
        if dangers >= CAUGHT_AT:
            body.settled = Row([_LOST[face] for face in table.dice], ())
        real = self.stage.settings.real_dice  # then the same keys type the next throw
        keys = (
            [Key(trc("keep the treasure", "Bank"), "bank", self.action(self._bank), real)] * 5
            if game.rolled
            else []
        )
        view = self.in_play(self._title(), body, table.mover, keys)
        view.tune = tune
        if not game.rolled:
            body.prompt = self.prompt()
            view.corner = self._tie() if game.tied else ""
            if dangers >= CAUGHT_AT:
                body.hint = self.hint(4, tr("Two monsters cost the turn"))
        elif self.mind():
            body.prompt = tr(CHOOSING)
        elif self.bank_wins():
            view.roll, view.corner = self.action(self._bank), tr("{roll} Bank")
            body.remark = (remark[0], tr("That wins!"))
        else:
            view.corner = tr("{roll} Reroll %(n)d", n=game.pool)
            body.hint = (
                (self.hint(5, tr("Hold a key to bank")) if real else "")
                or self.hint(
                    1,
                    tr(
                        "Bank it, or {roll} reroll cobwebs",
                        spoken="Bank it, or press Roll to reroll cobwebs",
                    ),
                )
                or (self.hint(2, tr("A 2nd monster takes it all")) if dangers else "")
                or (self.hint(3, tr("Silver is 2 points, gold is 4")) if treasure else "")
            )
        return view

    def _title(self) -> str:
        table, thrower = self.table, self.thrower(self.table.mover)
        who = self.who(table.mover)
        pictures = thrower.count("{") + bool(table.fixes)
        if pictures > (2 if table.turn else 1):  # the signs leave no room for a name
            thrower = thrower.replace(monsters.badge(who), monsters.face(who))
        if table.turn:
            return f"{thrower} {table.turn}/{self.game.turns}"
        return tr("%(name)s bonus", name=thrower)

    def _turn_number(self) -> int:
        game = self.game
        return 0 if game.tied else game.turns - game.turns_left[game.seat] + 1

    def _tie(self) -> str:
        if self.table.bonuses:
            return tr("Tied again")
        return tr("Tied on %(n)d", n=self.game.scores[self.game.tied[0]])

    def _bank(self) -> None:
        game, table = self.game, self.table
        seat, dice = game.seat, table.dice
        self._move(game.bank, dice)
        # A bank that gives somebody else the game stays on show, with time to take it back.
        if game.winner in (None, seat):
            bonuses = table.bonuses
            table.show((), seat)
            table.banked, table.bonuses = _treasure(dice), bonuses

    def _move(self, move: "Callable[[], None]", dice: "Sequence[int]") -> None:
        """Make a move that leaves `dice`. If it ties a bonus round, note what the rules wipe."""
        game = self.game
        tied, bonus, last = game.tied[:], game.bonus[:], sum(game.turns_left) == 1
        bonus[game.seat] = _treasure(dice) if dice.count(MONSTER) < CAUGHT_AT else 0
        move()
        if last and not game.rolled and game.winner is None:
            self.table.bonuses = [number for seat in tied for number in (seat, bonus[seat])]


def _treasure(dice: "Sequence[int]") -> int:
    return sum([TREASURE[face] for face in dice])
