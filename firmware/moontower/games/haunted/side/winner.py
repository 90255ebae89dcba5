"""The winner."""

from moontower.games.haunted import side
from moontower.games.shared import monsters
from moontower.show.bodies import Card
from moontower.show.view import Key, View
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow


_REASONS = {
    "score": later("The best haul!"),
    "candies": later("Tie: most candies."),
    "home": later("Tie: home first."),
    "shared": later("Level in every way."),
}


def view(flow: "HauntedFlow") -> View:
    game, stage = flow.game, flow.stage
    winners = [flow.table.costumes[seat] for seat in game.winners]
    score, reason = max(game.scores), tr(_REASONS[game.decided_by])
    if len(winners) == 1:
        crowned = "crowned_" + winners[0]
        name = monsters.name(winners[0])
        # Translators: under the winner's name.
        card = Card(crowned, name, tr("wins with %(n)d!", n=score), reason)
        fanfare = (crowned, tr("%(name)s WINS!", name=name))
    else:
        faces = "".join([monsters.face(winner) for winner in winners])
        card = Card("trophy", tr("A TIE!"), tr("%(who)s on %(n)d.", who=faces, n=score), reason)
        fanfare = ("trophy", tr("A SHARED WIN!"))
    card.foot = tr("{roll} Scores")
    scores = stage.opener(lambda: _scores(flow))
    shown = View(
        tr("{crown} Game over"), card, _keys(flow, Key(tr("Scores"), "chart", scores)), scores
    )
    shown.corner = tr("{fixed} Fixed") * flow.table.fixed
    shown.colour = monsters.COLOURS[winners[0]]
    shown.tune, shown.fanfare = "win", fanfare
    shown.back = lambda: side.scoring.back(flow)
    return shown


def _scores(flow: "HauntedFlow") -> View:
    keys = _keys(flow, Key(tr("Winner"), "trophy", flow.stage.close))
    return side.last_game.view(flow, side.last_game.pack(flow.table), tr("Scores"), keys)


def _keys(flow: "HauntedFlow", first: Key) -> "list[Key | None]":
    again = Key(tr("Again"), "rematch", lambda: side.costumes.again(flow))
    return [first, None, again, None, Key(tr("Leave"), "exit", flow.stage.go_home)]
