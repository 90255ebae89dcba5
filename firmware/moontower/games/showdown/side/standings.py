"""A Showdown tournament at a glance: the table, and every result."""

from moontower.games.party.side.last_game import read, record
from moontower.games.party.side.results import show
from moontower.games.showdown.side.face_off import result
from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.flow import PartyFlow
    from moontower.show.bodies import Line


def begin(flow: "PartyFlow") -> None:
    stage, table = flow.stage, flow.table
    assert table.tournament
    played = len(table.tournament.results)

    def list_results() -> None:
        rows: list[Line] = [result(table, index, True) for index in range(played)]
        show(stage, tr("Results"), rows)

    first = Key(tr("Results"), "flag", list_results) if played else None
    rows, foot = read(record(flow))
    show(stage, tr("Standings"), rows, foot, first, flow.cup_key())
