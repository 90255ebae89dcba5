"""Choosing a set, making one of numbered dice, and erasing one."""

from moontower.core import side
from moontower.games.just_dice.side import shelf
from moontower.games.just_dice.table import CHOSEN, SET
from moontower.show.bodies import Note
from moontower.show.view import Key, Pager, View
from moontower.store.side import set_files, sets
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.just_dice.flow import JustDice
    from moontower.games.just_dice.side.shelf import Choice

_USUAL_SIDES: "Final" = (6, 4, 8, 10, 12, 20, 100)
_DRAFT: "Final" = "set"


def begin(flow: "JustDice") -> None:
    stage = flow.stage

    def more(empty: "list[int]", own: "list[tuple[str, int]]") -> "list[Choice]":
        def make() -> None:
            if empty:
                stage.open(_Maker(flow, empty[0], [sets.key(name) for name, _ in own]).view)
            else:
                text = tr("The tower keeps eight sets of yours. Erase one first.")
                side.dialogs.tell(stage, tr("New set"), text)

        def erase() -> None:
            names = [(name, "", shelf.action(offer, place)) for name, place in own]
            shelf.ask(stage, tr("Erase which?"), names)

        choices: list[Choice] = [(tr("New set"), "", make), (tr("Erase a set"), "", erase)]
        return choices if own else choices[:1]

    def offer(place: int) -> None:
        _offer_to_erase(flow, place)

    shelf.begin(stage, lambda place: _choose(flow, _name(flow, place)), more)


def _name(flow: "JustDice", place: int) -> str:
    return set_files.load(flow.stage.board.files, place)[0][0]


def _offer_to_erase(flow: "JustDice", place: int) -> None:
    stage, table, name = flow.stage, flow.table, _name(flow, place)

    def forget() -> None:
        if table.thing == SET and table.name == name.encode():
            flow.put_set_away()
        if table.is_aside(name.encode()):
            table.aside = b""

    def erase() -> None:
        if not set_files.save(stage.board.files, place, []):
            stage.refuse(tr("It could not be erased"))
            return
        flow.loaded = None
        flow.referee.play(forget)
        flow.referee.resume()  # Back cannot bring it back
        stage.close_all()
        stage.announce(tr("The set is erased"))

    keys = [Key(tr("Keep"), "yes", stage.close), None, None, None]
    keys.append(Key(tr("Erase"), "trash", erase, hold=True))
    note = Note("warning", tr("To erase this set for good, hold Erase."), tr("{roll} Keep"))
    stage.open(lambda: View(name, note, keys, stage.close))


def _choose(flow: "JustDice", name: str) -> None:
    """If its hand was put aside, that comes back."""
    table = flow.table

    def move() -> None:
        if table.is_aside(name.encode()):
            table.take_up()
            return
        table.thing, table.name, table.checksum = SET, name.encode(), b""
        table.shown = table.step = CHOSEN
        table.summoned, table.held, table.entered, table.spin_owed = 0, 0, False, False

    flow.loaded = None
    flow.referee.play(move)  # with no arrival, which would look like a throw
    flow.stage.close_all()


class _Maker:
    """Each key adds a die, and Back takes the last away."""

    def __init__(self, flow: "JustDice", place: int, taken: "list[bytes]") -> None:
        self._flow = flow
        self._taken = taken
        self._place = place
        self._pager = Pager()
        self._sides: list[int] = flow.stage.drafts.setdefault(_DRAFT, [])

    def view(self) -> View:
        count = len(self._sides)
        if count:
            note = Note("dice", sets.Set(self._lines()).notation(), tr("{roll} Save the set"))
        else:
            note = Note("dice", tr("Each key adds one die to the set. A d6 has six sides."))
        keys = [self._key(sides) for sides in _USUAL_SIDES]
        keys.append(Key(tr("Other"), "fix", self._ask_for_sides))
        room = count < sets.MOST_DICE
        view = View(tr("New set"), note, self._pager.keys(keys) if room else (), self._save)
        view.corner = tr("%(n)d of %(most)d dice", n=count, most=sets.MOST_DICE)
        if count:
            view.back = self._sides.pop
        return view

    def _key(self, sides: int) -> Key:
        return Key(f"d{sides}", "plus", lambda: self._sides.append(sides))

    def _lines(self) -> "list[str]":
        return ["", sets.DICE] + [str(sides) for sides in sorted(self._sides, reverse=True)]

    def _ask_for_sides(self) -> None:
        stage = self._flow.stage

        def done(sides: int) -> None:
            self._sides.append(sides)
            stage.close()

        counter = side.dialogs.Counter(7, 2, sets.MOST_SIDES, done)
        stage.open(lambda: counter.view(tr("New set"), "dice", tr("How many sides?")))

    def _save(self) -> None:
        flow, stage, lines = self._flow, self._flow.stage, self._lines()
        if not self._sides:
            stage.refuse(tr("Add a die first"))
            return
        name, number = sets.Set(lines).notation(), 0
        while len(name) > sets.LONGEST_NAME or sets.key(name) in self._taken:
            number += 1
            name = f"Set {number}"  # it is saved, so it is never translated
        if not set_files.save(stage.board.files, self._place, [name] + lines[1:]):
            stage.refuse(tr("It could not be saved"))
            return
        self._sides.clear()
        _choose(flow, name)
