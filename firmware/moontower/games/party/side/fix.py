"""The menu's Fix in a dice game: a score, the turn, or who is playing."""

from moontower.games.party import side
from moontower.games.shared import monsters
from moontower.show.bodies import Note
from moontower.show.view import Key, View
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.flow import PartyFlow


def view(flow: "PartyFlow") -> View:
    keys = [
        Key(tr("Who?"), "players", lambda: side.players.begin(flow)),
        Key(trc("whose turn", "Turn"), "turn", lambda: side.corrections.turn(flow)),
        Key(monsters.label("phantom"), "", lambda: side.players.choose_minds(flow)),
        Key(tr("Score"), "fix", lambda: side.corrections.score(flow)),
        Key(tr("End"), "trash", flow.new_game, hold=True),
    ]
    text = tr("Correct a score or the turn, or let players join or leave.")
    return View(tr("Fix"), Note("wrench", text, tr("{roll} Play on")), keys, flow.stage.close_all)
