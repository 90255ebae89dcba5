"""What is said or asked about a saved game before it opens."""

from moontower.core.side.dialogs import tell
from moontower.show.bodies import Note
from moontower.show.view import Key, View
from moontower.store import LOST, NEWER, OLDER
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage

_TROUBLE = {
    OLDER: later("One copy of the save was damaged. A step may be missing."),
    LOST: later("The save was damaged, and could not be read."),
    NEWER: later("Saved by newer firmware. That save is left as it is."),
}


def report(stage: "Stage", name: str, trouble: str) -> None:
    tell(stage, stage.games.title(name), tr(_TROUBLE[trouble]))


def offer_to_play_on(stage: "Stage", name: str) -> None:
    def carry_on() -> None:
        stage.choose(name)

    new = Key(tr("New"), "trash", lambda: stage.go(name, lambda flow: flow.new_game()), hold=True)
    keys = [Key(tr("Play on"), "yes", carry_on), None, None, None, new]
    note = Note("tower", tr("A game is under way. To erase it, hold New."), tr("{roll} Play on"))
    stage.open(lambda: View(stage.games.title(name), note, keys, carry_on))


def offer_to_erase(stage: "Stage", name: str) -> None:
    def erase() -> None:
        stage.store.save(name, b"")
        stage.choose(name)

    keys = [Key(tr("Keep"), "yes", stage.close), None, None, None]
    keys.append(Key(tr("Erase"), "trash", erase, hold=True))
    note = Note(
        "warning", tr("This save cannot be opened. To start afresh, hold Erase."), tr("{roll} Keep")
    )
    stage.open(lambda: View(stage.games.title(name), note, keys, stage.close))
