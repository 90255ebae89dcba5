"""Back, with real dice. Nothing brings a typed throw up again, so it says what it will cost."""

from moontower.show.bodies import Card
from moontower.show.view import Key, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.flow import Flow


def back(flow: "Flow") -> None:
    """Undo the last step. Ask first if Back has been pressed on into another player's turn."""
    stage, mover = flow.stage, flow.referee.before_last_step(flow.mover)

    def undo() -> None:
        stage.close_all()
        flow.undo()
        flow.rewound = mover
        stage.then += [(flow.wake, ()), (foretell, (flow,))]

    if not (mover and flow.rewound) or mover == flow.rewound:
        undo()
        return
    # Translators: the step is such as "a step" or "Witch's move".
    cost = tr("That takes back %(step)s.", step=flow.last_step())
    card = Card("warning", tr("UNDO IT?"), cost)
    card.foot = tr("{roll} Keep it")
    keys = [Key(tr("Keep"), "yes", stage.close), None, None, None, Key(tr("Undo"), "left", undo)]
    view = View(tr("%(name)s's turn is over", name=mover), card, keys, stage.close)
    stage.open(lambda: view)


def foretell(flow: "Flow") -> None:
    """Say what the next Back will undo, if the game's own screen is up."""
    if not (flow.stage.depth or flow.referee.why_not_back()):
        step = flow.last_step()
        flow.stage.follow_up(
            tr("{back} undoes %(step)s", spoken="The next Back undoes %(step)s", step=step)
        )
