"""What is said or asked about a saved game before it opens."""

from moontower.core.side.dialogs import tell
from moontower.show.bodies import Note
from moontower.show.view import Key, View
from moontower.store import LOST, NEWER, OLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage

_TROUBLE = {
    OLDER: "One copy of the save was damaged. A step may be missing.",
    LOST: "The save was damaged, and could not be read.",
    NEWER: "Saved by newer firmware. That save is left as it is.",
}


def report(stage: "Stage", name: str, trouble: str) -> None:
    tell(stage, stage.games.title(name), _TROUBLE[trouble])


def offer_to_play_on(stage: "Stage", name: str) -> None:
    def carry_on() -> None:
        stage.choose(name)

    new = Key("New", "trash", lambda: stage.go(name, lambda flow: flow.new_game()), hold=True)
    keys = [Key("Play on", "yes", carry_on), None, None, None, new]
    note = Note("tower", "A game is under way. To erase it, hold New.", "{roll} Play on")
    stage.open(lambda: View(stage.games.title(name), note, keys, carry_on))


def offer_to_erase(stage: "Stage", name: str) -> None:
    def erase() -> None:
        stage.store.save(name, b"")
        stage.choose(name)

    keys = [Key("Keep", "yes", stage.close), None, None, None]
    keys.append(Key("Erase", "trash", erase, hold=True))
    note = Note(
        "warning", "This save cannot be opened. To start afresh, hold Erase.", "{roll} Keep"
    )
    stage.open(lambda: View(stage.games.title(name), note, keys, stage.close))
