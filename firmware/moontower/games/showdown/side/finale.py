"""How a Showdown tournament ended."""

from moontower.games.party.side.finale import ending, podium
from moontower.games.party.side.last_game import read, record
from moontower.games.party.side.results import ROWS, page
from moontower.games.showdown import side
from moontower.rules.tournament import League
from moontower.show.view import Key
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.flow import PartyFlow
    from moontower.rules.tournament import Tournament
    from moontower.show.view import View


def view(flow: "PartyFlow", tournament: "Tournament") -> "View":
    table, played = flow.table, len(tournament.results)
    key = Key(trc("standings", "Table"), "chart", lambda: side.standings.begin(flow))
    if tournament.champion is not None:
        league_games = len(tournament.fixtures) if isinstance(tournament, League) else 0
        final_forfeited = played > league_games and played - 1 in table.forfeits
        walkover = final_forfeited or flow.walkover()
        card = podium(flow, tr("WALKOVER") if walkover else tr("CHAMPION!"))
        if walkover:
            card.second = tr("The others left") if flow.walkover() else tr("The finalist left")
        return ending(flow, card, key)
    rows, foot = read(record(flow))  # winner-stays crowns nobody
    if len(rows) > ROWS:
        foot = tr("Table has all %(n)d", n=len(rows))
    end = ending(flow, page(rows[:ROWS], foot), key)
    if flow.walkover():
        end.title, end.tune = tr("The others left"), ""
    else:
        end.title, end.fanfare = tr("All have played"), ("duel", tr("WELL FOUGHT!"))
    if table.fixes:
        end.title += " {fixed}"
    return end
