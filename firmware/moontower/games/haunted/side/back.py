"""What Back says, what it does not take back, and the way back into a turn that has ended."""

from moontower.games import haunted
from moontower.games.haunted import table as kinds
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.view import Action

# Translators: each of these is a step that Back undid, or would undo.
_STEPS = {
    kinds.TURN: later("a turn's start"),
    kinds.MOVE: later("Pumpkin Die"),
    kinds.SPIN: later("the spin"),
    kinds.BANSHEE_ROLL: later("Ghost Die"),
    kinds.HOUSE_ROLL: later("House Die"),
    kinds.COFFIN: later("the Coffin"),
    kinds.GHOST_MOVE: later("Ghost Die"),
    kinds.REPEL: later("Repel"),
    kinds.FLY: later("Fly"),
    kinds.POOF: later("Poof"),
    kinds.HOME: later("going home"),
    kinds.WRAP: later("Wrap"),
    kinds.HOWL: later("Howl"),
    kinds.BOOST: later("the Boost"),
    kinds.RULING: later("the ruling"),
    kinds.BITE: later("the bite"),
    kinds.COSTUME: later("a costume"),
    kinds.COUNT: later("a count"),
    kinds.END: later("End"),
    kinds.AGAIN: later("Again"),
    kinds.FIX: later("the fix"),
    kinds.DONE: later("a turn's end"),
    kinds.WAIT: later("Wait!"),
}


def last_step(flow: "HauntedFlow") -> str:
    return tr(_STEPS.get(flow.table.last, later("an extra roll")))


def undo(flow: "HauntedFlow", take_back: "Action") -> None:
    """A count that is half dialled stays."""
    dialled = flow.table.dialled
    take_back()
    if dialled:
        flow.referee.play(lambda: flow.table.dialled.update(dialled), remember=False)


def wait(flow: "HauntedFlow") -> None:
    """Give the last player their screen again. A ghost that they have moved stays moved."""
    if flow.game.lingering:
        haunted.turn.step(flow, _reopen)
    else:
        flow.back()


def _reopen(flow: "HauntedFlow", overrule: bool) -> "Event":
    table = flow.table
    flow.game.reopen_turn()
    table.event.done, table.last = True, kinds.WAIT
    return table.event
