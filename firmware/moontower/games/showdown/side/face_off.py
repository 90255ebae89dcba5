"""Between a tournament's matches: the last result, who is up, and who follows."""

from moontower.games.party import side as party
from moontower.games.party.evening import MONSTERS
from moontower.games.party.table import NOBODY
from moontower.games.shared import monsters
from moontower.games.showdown import side
from moontower.rules.tournament import League, WinnerStays
from moontower.show.view import Key
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.table import Table
    from moontower.games.showdown.flow import Showdown
    from moontower.rules.tournament import Tournament
    from moontower.show.view import View


def view(flow: "Showdown", tournament: "Tournament") -> "View":
    table, waiting = flow.table, _waiting(tournament)
    last = len(tournament.results) - 1
    news = []
    if last >= 0:
        words = result(table, last, not waiting)
        news.append(
            tr("Last %(result)s", result=words) if waiting and last not in table.forfeits else words
        )
    if waiting:
        shown = monsters.face if news else monsters.badge
        names = " ".join([shown(MONSTERS[table.seats[seat]]) for seat in waiting])
        news.append(tr("Then %(names)s", names=names))
    keys = [
        Key(tr("Who?"), "players", lambda: party.players.begin(flow)),
        None,
        None,
        None,
        Key(trc("standings", "Table"), "chart", lambda: side.standings.begin(flow)),
    ]
    return flow.face_off(round_name(tournament), "   ".join(news), keys)


def result(table: "Table", index: int, named: bool) -> str:
    """One match's score. A forfeit has none, and names its leaver."""
    assert table.tournament
    one, other, duels, against = table.tournament.results[index]
    if index in table.forfeits and duels < against:
        one, other = other, one
    first, second = MONSTERS[table.seats[one]], MONSTERS[table.seats[other]]
    shown = monsters.name if named else monsters.face
    if index not in table.forfeits:
        return f"{shown(first)} {duels}-{against} {shown(second)}"
    if not duels + against:
        return tr("%(names)s left", names=monsters.face(first) + monsters.face(second))
    if named:
        return tr("%(name)s wins, %(other)s left", name=shown(first), other=shown(second))
    return tr("%(name)s left", name=shown(second))


def round_name(tournament: "Tournament") -> str:
    played, left = len(tournament.results), len(tournament.queue)
    if isinstance(tournament, WinnerStays):
        return tr("Match %(n)d", n=played + 1)
    if isinstance(tournament, League):
        if left:
            return tr("Play-off")
        return tr("Match %(n)d of %(matches)d", n=played + 1, matches=len(tournament.fixtures))
    return tr("The final") if left == 2 else tr("Semi-final") if left <= 4 else tr("Quarter-final")


def _waiting(tournament: "Tournament") -> "list[int]":
    """Who should get ready for the match after this one."""
    played, queue, present = len(tournament.results), tournament.queue, tournament.present
    if isinstance(tournament, WinnerStays):
        return [seat for seat in queue[2:3] if seat in tournament.yet_to_play()]
    # A leaver's match is forfeited, so the call passes over it.
    if isinstance(tournament, League) and not queue:
        for one, other in tournament.fixtures[played + 1 :]:
            if one in present and other in present:
                return [one, other]
        return []
    line = queue[2:] + [NOBODY]  # the winner of this match
    while len(line) > 1:
        here = [seat for seat in line[:2] if seat in present or seat == NOBODY]
        if len(here) == 2:
            return [seat for seat in here if seat != NOBODY]
        line = line[2:] + (here or line)[:1]
    return []
