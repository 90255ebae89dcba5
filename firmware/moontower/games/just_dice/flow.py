"""Just Dice: any lost die, with no set-up and no turns. The game's spinner still moves the moon."""

from moontower.core.flow import Flow
from moontower.games import JUST_DICE
from moontower.games.just_dice import side
from moontower.games.just_dice.table import CLOSED, KEPT, MOON, NOTHING, PLAIN, SET, THROW, Table
from moontower.games.shared import moon, outcomes
from moontower.games.shared.outcomes import GHOST, PARTS, PUMPKIN, SPINNER
from moontower.games.shared.thrown import toss_part
from moontower.rules.parts import SPIN_AGAIN
from moontower.rules.tracker import Tracker
from moontower.show.bodies import Card
from moontower.show.view import GREEN, ORANGE, PURPLE, STILL, YELLOW, Key, View
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.view import Action

    # A set's name, its place, its lines and their checksum.
    Loaded = tuple[bytes, int, list[str], bytes]

_COLOURS = (ORANGE, GREEN, PURPLE, YELLOW)  # by what was thrown
_OTHER_DICE: "Final" = 0  # a lesson that it coaches
# By the table's `step`.
_STEPS: "Final" = (
    # Translators: these follow "Undid", as the step that Back takes away.
    later("a step"),
    later("the throw"),
    later("the moon"),
    later("Done"),
    later("the choice"),
    later("the throw"),
    later("Close"),
)


class JustDice(Flow):
    def __init__(self, stage: "Stage") -> None:
        self._parts = stage.settings.parts()  # Setup cannot change them while this is loaded
        self.table = Table(self._parts)
        self.loaded: Loaded | None = None
        self.page = 0  # of a set's dice, when there are too many for the keys
        super().__init__(stage, JUST_DICE, self.table)

    def view(self) -> View:
        table, tracker = self.table, self.tracker()
        view = side.playing.view(self) if table.thing >= PLAIN and table.shown != MOON else None
        if view:
            return view
        thrown = table.shown == THROW and table.thing != SET
        card = self._card(thrown)
        title = tr(PARTS[table.thing][1]) if thrown else tr("Just Dice")
        view = View("{hand} " + title if table.entered else title, card, self.keys(), self._again)
        view.moon = tracker
        view.corner = outcomes.moon_corner(tracker)
        if thrown:
            view.colour = _COLOURS[table.thing]
            view.tune = outcomes.tune(table.thing, table.faces[0])
            if table.repeated:
                view.corner = tr(outcomes.SAME_ROLL)
        if table.entered or not thrown:
            card.motion = STILL
        if table.summoned:
            moon.summon(view, card, table.summoned, self.stage.settings)
        return view

    def keys(self) -> "list[Key | None]":
        keys = outcomes.part_keys(self.throw)
        keys.append(Key(tr("More"), "more", lambda: side.more.begin(self)))
        if self.table.shown == NOTHING:  # no game begins with the Ghost Die, and More has it
            keys[GHOST] = self.help_key()
        return keys

    def how_to_play(self) -> "list[Card]":
        return side.help.pages()

    def ahead(self) -> "Iterator[object]":
        yield side.more
        yield side.playing
        yield side.shelf
        yield from super().ahead()
        yield side.help
        yield side.maker

    def help_page(self) -> int:
        return side.help.page(self.table)

    def last_step(self) -> str:
        table = self.table
        part = table.step == THROW and table.thing < PLAIN
        return tr(PARTS[table.thing][1] if part else _STEPS[table.step])

    def arrive(self) -> None:
        """Dice that were held when Home's Roll was pressed come back."""
        table = self.table
        if table.thing < PLAIN and table.waiting():
            self.referee.play(table.take_up)
        else:
            super().arrive()

    def same_throw(self, count: int) -> "Action":
        return lambda: self.throw(PLAIN, count)

    def new_game(self) -> None:
        self.play(lambda: self.set_moon(1))

    def throw_from_home(self) -> None:
        self.throw(PUMPKIN)

    def throw(self, thing: int, count: int = 1) -> None:
        self.play(lambda: self.throw_dice(thing, count))

    def _again(self) -> None:
        self.throw(self._next_thing(), len(self.table.faces))

    def _next_thing(self) -> int:
        """A Spin Again that finds the Banshee on the board moves a ghost before the next spin."""
        table = self.table
        if table.spin_owed:
            return SPINNER
        if table.thing == SET:  # which the owner has taken away
            return PUMPKIN
        again = table.shown == THROW and table.faces[0] == SPIN_AGAIN
        return GHOST if again and table.tracker.banshee_out and not table.summoned else table.thing

    def throw_dice(self, thing: int, count: int, held: int = 0) -> None:
        """The move that throws a part, or plain dice."""
        table, referee = self.table, self.referee
        self._take_up_parts()
        table.spin_owed = table.thing == SPINNER and thing == GHOST == self._next_thing()
        if table.thing == SET and self.loaded and not self.loaded[2]:  # the owner took it away
            self.put_set_away()
        if thing != table.thing:
            table.put_aside()
        if thing == PLAIN:
            real = self.real(tr("Plain dice"))
            free = [die for die in range(count) if not held >> die & 1]
            table.faces = table.faces if held else [0] * count
            for die, face in zip(free, referee.dice(len(free), PLAIN, real)):
                table.faces[die] = face
        else:
            real = self.real(tr(PARTS[thing][1]), PARTS[thing][0])
            self.stage.toss = None if real else (toss_part, PARTS[thing][0])
            table.faces = [referee.throw(outcomes.faces_of(table.parts, thing), thing, real)]
        table.shown = table.step = THROW
        table.thing, table.summoned, table.held = thing, 0, held
        table.repeated, table.entered = referee.repeated, bool(referee.entered)
        if thing == SPINNER and table.faces[0] == SPIN_AGAIN and not table.tracker.banshee_out:
            table.summoned = table.tracker.advance() or 0

    def put_set_away(self) -> None:
        table = self.table
        table.thing, table.faces, table.shown, table.step = PUMPKIN, [0], KEPT, CLOSED
        table.held, table.entered = 0, False
        self.loaded = None

    def set_moon(self, space: int) -> None:
        """Dice of any other game stay on the screen, unless a ghost needs it."""
        self._take_up_parts()
        table = self.table
        before = table.tracker.ghosts
        table.tracker = Tracker(table.parts, space)
        after = table.tracker.ghosts
        table.summoned = after[-1] if len(after) > len(before) else 0
        if table.summoned and table.thing >= PLAIN:
            table.put_aside()
            self.put_set_away()
        if table.thing < PLAIN:
            table.shown, table.entered = MOON, False
        table.step, table.spin_owed = MOON, False

    def _take_up_parts(self) -> None:
        """Just Dice never ends, so it takes up the owner's new parts at its next step."""
        self.table.tracker, self.table.parts = self.tracker(), self._parts

    def tracker(self) -> Tracker:
        """The moon on the owner's tracker of today, where it keeps the same ghosts on the board."""
        old, parts = self.table.tracker, self._parts
        cloudless, last = parts.cloudless_space, parts.tracker_spaces
        firsts = (1, cloudless, cloudless + 1, last, last + 1)  # by how many ghosts are out
        ghosts = len(old.ghosts)
        return Tracker(parts, max(firsts[ghosts - 1], min(old.space, firsts[ghosts] - 1)))

    def _card(self, thrown: bool) -> Card:
        table = self.table
        stand_in = False
        roll = tr("{roll} Throw")
        if thrown:
            card = outcomes.thrown(table.parts, table.thing, table.faces[0])
            roll = tr("{roll} Again")
            if table.faces[0] == SPIN_AGAIN:
                outcomes.after_spin_again(card, self.tracker())
            if table.faces[0] == SPIN_AGAIN or table.spin_owed:
                roll = "{roll} " + tr(PARTS[self._next_thing()][2])
            if table.thing == PUMPKIN:
                card.second = self.coach(_OTHER_DICE, tr("More has other dice."))
                if table.waiting():
                    card.second = tr("More has held dice.")
            stand_in = not self.stage.settings.is_set(PARTS[table.thing][0])
        elif table.shown == MOON:
            card = moon.moon_card(self.tracker())
            stand_in = not self.stage.settings.is_set("tracker_spaces")
        else:
            card = Card(
                "dice", tr("JUST DICE"), tr("A key throws its die."), tr("More has other dice.")
            )
        card.foot = (roll, tr("(stand-in)") if stand_in else "")
        return card


def begin(stage: "Stage") -> JustDice:
    return JustDice(stage)
