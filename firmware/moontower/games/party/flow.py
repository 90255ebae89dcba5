"""A dice game from the roll-off to the winner. Each game adds its own turns."""

from moontower import games
from moontower.core.flow import Flow
from moontower.games.party import side
from moontower.games.party.evening import CROWNED, MONSTERS, PHANTOM, SHARP
from moontower.games.party.pictures import Turn
from moontower.games.party.table import LOBBY, OVER, PICKING, PLAYING, evening_in
from moontower.games.shared import monsters
from moontower.show.bodies import Card, toss_dice
from moontower.show.view import Key, View
from moontower.store import progress, settings
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Final

    from moontower.core.stage import Screen, Stage
    from moontower.games.party.table import Rules, Table
    from moontower.show.view import Action, Body, Pager

    Move = Callable[[], object]

CHOOSING = later("{phantom} is choosing")

# How long a screen stays before the tower moves on by itself. Roll cuts the wait short.
PHANTOM_MS: "Final" = 1400
# Before the Phantom's first throw: time to read the last move, or take it back.
HANDOVER_MS: "Final" = 2400
VERDICT_MS: "Final" = 4000
# For a duel's verdict or a tournament's news, which Back cannot bring back.
READING_MS: "Final" = 7000


class PartyFlow(Flow):
    picture = ""

    def __init__(self, stage: "Stage", name: str, table: "Table") -> None:
        super().__init__(stage, name, table)
        self.table = table
        self.setting = settings.variant(name) if name in games.VARIANTS else None
        self.rolling: Sequence[int] = ()  # the dice that the latest step threw
        self.pager: Pager | None = None  # the page of the picker that opens a new evening

    # What each game supplies.

    def variant_words(self, variant: int) -> str:
        """The label of its key, if the game has variants."""
        raise NotImplementedError

    def boast(self) -> str:
        """The headline of the winner's card."""
        raise NotImplementedError

    def deal(self, variant: int) -> None:
        """Put a new game on the table, for its `seats` and `first`."""
        raise NotImplementedError

    def turn_view(self) -> View:
        raise NotImplementedError

    def throw(self) -> None:
        """The move that Roll makes."""
        raise NotImplementedError

    def phantom_choice(self, sharp: bool) -> None:
        """The Phantom's move once it has thrown."""
        raise NotImplementedError

    def mid_turn(self) -> bool:
        raise NotImplementedError

    def highest_score(self) -> int:
        """The most that Fix may set."""
        raise NotImplementedError

    def last_move(self, before: "Table") -> str:
        """The player's move that led here from `before`, for Back to name."""
        return tr("a move")

    # What a game may do its own way.

    def goal(self) -> str:
        """How the game that has been dealt is won, in one line."""
        return ""

    def help_in_play(self) -> int:
        """The page of help that fits the turn on show."""
        return 0

    def turn_news(self) -> str:
        """What the page's voice says of the turn on show."""
        return side.news.who_is_next(self)

    def bonuses(self) -> "dict[int, int]":
        """By seat, the points in the last round of a tie-break."""
        return {}

    def modes(self) -> "Sequence[str]":
        """The names of the table's formats, if the lobby is to offer a choice."""
        return ()

    def has_a_turn(self, seat: int) -> bool:
        """Whether Fix may give `seat` the dice."""
        return True

    def fix_turn(self, seat: int) -> str:
        """Give `seat` the dice. Returns what Fix announces."""
        self.rules.fix_turn(seat)
        self.tidy()
        return tr("%(name)s is next", name=monsters.badge(self.who(seat)))

    def fix_score(self, seat: int, score: int) -> None:
        self.rules.fix_score(seat, score)
        self.tidy()

    def walkover(self) -> bool:
        """Whether the game was won by the others' leaving."""
        return len(self.table.seats) - len(self.table.gone) < 2

    def finale(self) -> View:
        return side.finale.view(self)

    # The way through a game.

    @property
    def rules(self) -> "Rules":
        game = self.table.game
        assert game
        return game

    def view(self) -> View:
        table = self.table
        if table.evening.crowned == CROWNED and not table.under_way():
            view = side.ceremony.view(self)
        elif table.phase == OVER:
            view = self.finale()
        else:
            if table.phase == PLAYING and not table.roll_off:
                view = self.turn_view()
            elif table.roll_off:
                view = side.roll_off.view(self)
            elif table.phase == PICKING or len(table.evening.roster) < 2:
                view = side.players.first_players(self)
            else:
                view = side.lobby.view(self)
            if table.fixes:
                view.title += " {fixed}"
        view.news = self.news
        return view

    def news(self) -> str:
        return side.news.of(self)

    def help_page(self) -> int:
        table = self.table
        if table.phase == OVER:
            return max(0, len(self.how_to_play()) - 2)  # the cup's
        return self.help_in_play() if table.phase == PLAYING and not table.roll_off else 0

    def fix(self) -> "Screen | None":
        if self.table.phase != PLAYING or self.rules.winner is not None:
            return None
        return lambda: side.fix.view(self)

    def ahead(self) -> "Iterator[object]":
        yield side.steps
        yield side.roll_off
        yield from super().ahead()
        yield side.wins
        yield side.finale
        yield side.lobby
        yield side.players
        yield side.fix

    def last_step(self) -> str:
        return side.steps.last_step(self)

    def back(self) -> None:
        table = self.table
        # A stray Roll or two has begun a rematch, and a roll cannot be taken back.
        if table.rematch and table.under_way() and self.referee.why_not_back() and self._unscored():
            side.last_game.begin(self)
        else:
            super().back()

    def mover(self) -> str:
        table = self.table
        in_turn = table.phase == PLAYING and self.rules.winner is None
        return monsters.name(self.who(self.rules.seat)) if in_turn else ""

    def arrive(self) -> None:
        before, draft = self.table.pack(), self.referee.draft
        self.referee.play(self._catch_up, remember=False)
        if self.table.pack() != before:
            self.referee.resume()  # Back would bring an older evening with it
            if draft and self.table.under_way():
                self.referee.keep_draft(draft)

    def new_game(self) -> None:
        def give_up() -> None:
            self._catch_up()
            self.table.evening.hand_seats_back()
            self.table.clear(LOBBY)

        self.referee.start_over(give_up)
        self.stage.close_all()

    def play(self, move: "Move") -> None:
        super().play(self._step(move))

    def edit(self, move: "Move") -> None:
        """Make a step from a screen that stays open, unless the step ends the game."""
        playing = self.table.phase == PLAYING
        self.referee.play(self._step(move))
        if playing and self.table.phase == OVER:
            self.stage.close_all()
            self.stage.announce(arrival=True)

    def chosen_variant(self) -> int:
        """The one that the next game will be played to."""
        return self.stage.settings.get(self.setting) if self.setting else 0

    def begin_game(self, first: int) -> None:
        self.table.clear(PLAYING)
        self.table.first = first
        self.deal(self.chosen_variant())

    def throw_dice(self, places: "Sequence[int]", dice: "Sequence[int]" = ()) -> "list[int]":
        """Throw the dice at `places` among five, for the seat in play, and put them all on show.

        `dice` are the five as they lie, after a turn's first throw. Returns the new faces.
        """
        table, seat = self.table, self.rules.seat
        real = None if self.mind() else self.real(self.badge(seat))
        thrown = self.referee.dice(len(places), None, real)
        if not dice:
            table.entered &= ~(1 << seat)
        if self.referee.entered:
            table.entered |= 1 << seat
        else:
            self.rolling = places
            self.stage.toss = None if dice else (toss_dice, places)  # held dice would blink
        lying = list(dice or thrown)
        for at, face in zip(places, thrown):
            lying[at] = face
        table.show(lying, seat)
        return thrown

    def join(self, monster: int) -> str:
        """Add a guest to the party. Returns what to say of it, if they have to wait."""
        self.table.evening.roster.append(monster)
        return tr("Joins the next game") if self.table.under_way() else ""

    def leave(self, monster: int) -> None:
        """Take a player out of the game under way."""
        self.rules.leave(self.table.seats.index(monster))

    def finish(self) -> None:
        """The rules have a winner, and the table has seen why."""
        side.finale.close(self)

    def tidy(self) -> None:
        """After a correction, the last throw is no longer the story, unless it is still in play."""
        if not self.mid_turn():
            self.table.show()

    # Parts of the turn screens.

    def cup_key(self) -> Key:
        return Key(tr("Cup"), "trophy", lambda: side.wins.begin(self))

    def who(self, seat: int) -> str:
        return MONSTERS[self.table.monster(seat)]

    def badge(self, seat: int) -> str:
        """Portrait and name, and a sign if the Phantom is playing for a guest's monster."""
        monster = self.table.monster(seat)
        badge = monsters.badge(MONSTERS[monster])
        return badge + " {phantom}" if self.table.evening.stands_in(monster) else badge

    def thrower(self, seat: int) -> str:
        """The badge over a seat's dice, and a sign if they are real ones."""
        return self.badge(seat) + " {hand}" if self.table.entered >> seat & 1 else self.badge(seat)

    def scores(self) -> "list[tuple[str, int]]":
        table, points = self.table, self.rules.scores
        seated = [(table.monster(seat), score) for seat, score in enumerate(points)]
        return [
            (MONSTERS[monster], score) for monster, score in seated if monster not in table.gone
        ]

    def mind(self) -> int:
        """Who has the next move: GUEST, GENTLE or SHARP."""
        return self.table.evening.minds[self.table.monster(self.rules.seat)]

    def hint(self, lesson: int, line: str) -> str:
        """Coaching for the guest whose dice are on show. The Phantom needs none."""
        table = self.table
        return "" if table.evening.minds[table.monster(table.mover)] else self.coach(lesson, line)

    def prompt(self, words: str = later("%(name)s is next")) -> str:
        """What comes after a turn that has ended. `words` are as `later` leaves them."""
        if self.rules.winner is not None:
            return tr(
                "{roll} %(name)s wins! {crown}", name=monsters.badge(self.who(self.rules.seat))
            )
        return ("" if self.mind() else "{roll} ") + tr(words, name=self.badge(self.rules.seat))

    def between_turns(self, title: str, news: str, task: str) -> View:
        who = self.who(self.rules.seat)
        cue = tr("{phantom} The Phantom plays") if self.mind() else tr("{roll} Throw")
        card = Card(who, monsters.name(who), task, cue)
        view = self.in_play(title, Turn(self.scores(), news, card), self.rules.seat)
        view.tune = who
        return view

    def in_play(
        self, title: str, body: "Body", seat: int, keys: "Sequence[Key | None]" = ()
    ) -> View:
        """A view in `seat`'s colour, with Roll wired to whatever comes next, and to the Phantom."""
        view = View(title, body, keys, self.action(self.throw))
        view.colour = monsters.COLOURS[self.who(seat)]
        typed = self.referee.entered  # and perhaps mistyped: leave time to notice
        if self.rules.winner is not None:
            view.roll = self.unasked(self.finish)
            view.auto = None if typed else (VERDICT_MS, view.roll)
        elif self.mind():
            view.roll = self.unasked(self._phantom_move)
            wait = PHANTOM_MS if self.mid_turn() else READING_MS if typed else HANDOVER_MS
            view.auto = (wait, view.roll)
            if self.mid_turn():
                view.keys = ()
        return view

    def _unscored(self) -> bool:
        tournament = self.table.tournament
        return not (any(self.rules.scores) or (tournament and tournament.results))

    def unasked(self, move: "Move") -> "Action":
        """The action for a step that nobody chose. Back passes over it: it would only recur."""

        def act() -> None:
            self.referee.play(self._step(move), remember=False)
            self.stage.announce(arrival=True)

        return act

    def _step(self, move: "Move") -> "Move":
        def step() -> None:
            self.rolling = ()
            move()
            # A game that a throw has ended stays on show for a moment, so that all see why.
            table = self.table
            if table.phase == PLAYING and self.rules.winner is not None and not table.dice:
                self.finish()

        return step

    def _phantom_move(self) -> None:
        if self.mid_turn():
            self.phantom_choice(self.mind() == SHARP)
        else:
            self.throw()

    def _catch_up(self) -> None:
        """Take over the evening from whichever dice game was played last."""
        table, store = self.table, self.stage.store
        latest = store.newest(games.PARTY_GAMES)
        packed = progress.table(store, latest) if latest and latest != self.name else None
        if packed:
            evening, known, minds = table.evening, table.evening.roster, table.evening.minds
            try:
                evening.restore(evening_in(packed))
            except ValueError:
                return  # that game will offer to erase its save, and this one keeps its own guests
            # The Phantom stands in for a guest in one game only.
            evening.minds[:PHANTOM] = minds[:PHANTOM]
            if not table.under_way():
                evening.hand_seats_back()
                table.clear(LOBBY if len(evening.roster) > 1 else PICKING)
                return
            # Whoever only sat another game out keeps their seat in this one.
            for newcomer in [monster for monster in evening.roster if monster not in known]:
                evening.roster.remove(newcomer)
                self.join(newcomer)
