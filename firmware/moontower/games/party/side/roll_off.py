"""The throw for who starts."""

from moontower.controls import KEYS
from moontower.games.party.evening import MONSTERS
from moontower.games.party.side.crowd import Crowd
from moontower.games.party.side.tagged import Tagged
from moontower.games.party.table import ROLL_OFF
from moontower.games.shared import monsters
from moontower.rules.roll_off import RollOff
from moontower.show.view import View
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.party.flow import PartyFlow

_PHANTOMS_DIE: "Final" = 0  # a purpose
_PLACES: "Final" = ((1, 3), (1, 2, 3), (0, 1, 3, 4), (0, 1, 2, 3, 4))  # for two to five dice


def view(flow: "PartyFlow") -> View:
    table, contest = flow.table, flow.table.roll_off
    assert contest
    names = [MONSTERS[monster] for monster in table.seats]
    throws = [(name, face) for name, face in zip(names, contest.faces) if face]
    title, thrown = tr("Who starts?") + (" {hand}" if table.entered else ""), not table.entered
    if contest.winner is None:
        shown = monsters.badge if len(contest.throwing) == 2 else monsters.face
        tied = " ".join([shown(names[seat]) for seat in contest.throwing])
        body = _body(
            throws, tr("Tie: %(names)s", names=tied), tr("{roll} They throw again"), thrown
        )
        return View(title, body, (), flow.action(lambda: throw(flow)))
    starter = names[contest.winner]
    verdict = tr("%(name)s threw highest", name=monsters.badge(starter))
    if table.tournament:
        body = _body(throws, verdict, tr("{roll} The first match"), thrown)
        result = View(title, body, (), flow.action(table.show))
    else:
        body = _body(throws, verdict, flow.prompt(later("%(name)s starts")), thrown)
        result = flow.in_play(title, body, contest.winner)
        result.colour = View.colour  # the starter's own would light the throw, and give it away
    body.hint = flow.coach(0, flow.goal())
    result.tune = starter
    return result


def throw(flow: "PartyFlow") -> None:
    table, referee = flow.table, flow.referee
    if table.phase != ROLL_OFF or not table.roll_off:
        table.clear(ROLL_OFF)
        table.seats = table.lineup()
        table.roll_off = RollOff(len(table.seats))
    contest, entered, faces = table.roll_off, 0, {}
    for seat in contest.throwing:
        monster = table.seats[seat]
        real = flow.real(monsters.badge(MONSTERS[monster]))
        if real and not table.evening.minds[monster]:
            faces[seat] = referee.dice(1, None, real)[0]
            entered |= 1 << seat
    # The tower throws last. Back may correct a typed die, and then the tower's come up the same.
    purpose = _PHANTOMS_DIE if entered else None
    contest.roll([faces.get(seat) or referee.dice(1, purpose)[0] for seat in contest.throwing])
    if contest.winner is not None:
        flow.begin_game(contest.winner)
    table.roll_off, table.entered = contest, entered


def _body(
    throws: "list[tuple[str, int]]", verdict: str, prompt: str, thrown: bool
) -> "Crowd | Tagged":
    if len(throws) > KEYS:
        return Crowd(throws, verdict, prompt, thrown)
    tiles, tags = [""] * KEYS, [""] * KEYS
    shown = monsters.badge if len(throws) == 2 else monsters.face
    for place, (name, face) in zip(_PLACES[len(throws) - 2], throws):
        tiles[place], tags[place] = f"die{face}", shown(name)
    body = Tagged(verdict, tiles, tags, thrown)
    body.prompt = prompt
    return body
