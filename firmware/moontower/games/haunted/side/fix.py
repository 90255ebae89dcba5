"""The menu's Fix: makes the tower agree with the table, or join a game already under way."""

from moontower.games.haunted import side
from moontower.games.haunted.side.pickers import dialog
from moontower.games.haunted.table import FIX, TURN, Event
from moontower.rules.haunted import OVER, RESPIN
from moontower.show.bodies import Card
from moontower.show.view import Key
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import Pager, View


def view(flow: "HauntedFlow", pager: "Pager") -> "View":
    stage = flow.stage

    def switch(label: str, icon: str) -> Key:
        return Key(label, icon, stage.opener(lambda: side.fix_players.view(flow, icon)))

    home = switch(trc("finish line", "Home"), "go_home")
    if flow.game.phase == OVER:
        keys = [Key(tr("Count"), "candy", lambda: _recount(flow)), home]
    else:
        keys = [
            Key(tr("Moon"), "moon", stage.opener(lambda: side.fix_turn.moon_view(flow))),
            Key(trc("whose go", "Turn"), "turn", stage.opener(lambda: side.fix_turn.view(flow))),
            switch(tr("Power"), "power"),
            switch(tr("Safe"), "safe_zone"),
            home,
            switch(tr("Glow"), "glow"),
            switch(tr("Bite"), "cost_half"),
        ]
    card = Card("wrench", tr("FIX"), tr("Make the tower match the table."))
    card.foot = tr("{roll} Done")
    return dialog(flow, tr("Fix"), card, pager.keys(keys), stage.close_all)


def apply(flow: "HauntedFlow", change: "Callable[[], object]", announcement: str) -> None:
    table = flow.table

    def fix() -> None:
        game = flow.game
        before, moon = (game.seat, game.phase), game.tracker.space
        change()
        table.aside, table.fixed, table.last = None, True, FIX
        # A card that tells of the moon, or of a frozen ghost, would now tell another story.
        outdated = game.tracker.space != moon and (table.event.frozen or game.phase == RESPIN)
        if (game.seat, game.phase) != before or outdated:
            table.event = Event(TURN, game.seat)
        if game.phase != OVER:
            table.counts, table.dialled = [], {}

    flow.referee.play(fix)
    flow.stage.announce(tr("Fixed: %(what)s", what=announcement))


def _recount(flow: "HauntedFlow") -> None:
    def recount() -> None:
        flow.game.recount()
        flow.table.counts, flow.table.dialled = [], {}

    apply(flow, recount, tr("count again"))
    flow.stage.close_all()
