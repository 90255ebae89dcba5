"""The sets, listed by name. The fairness screen chooses from it too."""

from moontower.core import side
from moontower.show.bodies import Lines
from moontower.show.view import Key, Pager, View
from moontower.store import NEWER
from moontower.store.side import set_files, sets
from moontower.words import tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.view import Action

    Choice = tuple[str, str, Action]  # a name, a few words about it, and what its key does

_LETTERS_A_LINE: "Final" = 19


def begin(
    stage: "Stage",
    choose: "Callable[[int], object]",
    more: "Callable[[list[int], list[tuple[str, int]]], list[Choice]] | None" = None,
) -> None:
    """The owner's sets, and then any ready-made one whose name they have left free.

    `choose` gets a set's place. `more` gets the empty places and the owner's names and places, and
    gives the choices that end the list.
    """
    files = stage.board.files
    choices: list[Choice] = []
    empty, own = [], []
    trouble = ""
    for place in range(set_files.PLACES):
        lines, notice = set_files.load(files, place)
        if notice == NEWER:
            trouble = tr("A set was saved by newer firmware. It is left as it is.")
            continue
        if notice:
            trouble = tr("A set's save was damaged. It may be older, or gone.")
            set_files.save(files, place, lines)
        if not lines:
            empty.append(place)
            continue
        name = lines[0]
        if place < set_files.OWN:
            own.append((name, place))
        elif {sets.key(name), sets.key(tr(name))} & {sets.key(each[0]) for each in own}:
            continue
        else:
            name = tr(name)
        choices.append((name, _summary(sets.Set(lines)), action(choose, place)))
    ask(stage, tr("Sets"), choices + more(empty, own) if more else choices)
    if trouble:
        side.dialogs.tell(stage, tr("Sets"), trouble)


def action(act: "Callable[[int], object]", place: int) -> "Action":
    return lambda: act(place)


def _summary(chosen: sets.Set) -> str:
    count = len(chosen.dice)
    if chosen.spinner:
        return tr("spinner")
    if count > 1:
        return chosen.notation() or trn("%(n)d die", "%(n)d dice", count)
    return chosen.notation() or trn("%(n)d face", "%(n)d faces", sets.sides(chosen.dice[0]))


def ask(stage: "Stage", title: str, choices: "Sequence[Choice]") -> None:
    """A numbered list, with each number over its key."""
    pager = Pager()

    def view() -> View:
        shown = pager.shown(len(choices))
        keys: list[Key | None] = [None] * len(choices)
        lines = []
        for number, index in enumerate(shown, 1):
            name, about, act = choices[index]
            key = keys[index] = Key(str(number), "", act)
            key.name = name
            fits = about != name and len(name + about) <= _LETTERS_A_LINE
            lines.append((f"{number} {name}", about if fits else ""))
        view = View(title, Lines(lines), pager.keys(keys), stage.close)
        view.corner = tr("{roll} Close")
        return view

    stage.open(view)
