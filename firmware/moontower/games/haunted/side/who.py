"""With a real Pumpkin Die, turns pass unseen. This asks whose turn a press belongs to."""

from moontower.games.haunted import table as kinds
from moontower.games.haunted import turn
from moontower.games.haunted.side.pickers import pick_player
from moontower.games.shared import monsters
from moontower.rules.haunted import START
from moontower.show.view import ORANGE, Key
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.games.haunted.turn import Move
    from moontower.show.view import View


def ask(flow: "HauntedFlow", move: "Move", kind: int) -> None:
    game = flow.game
    title, question, place = {
        kinds.SPIN: (later("Knock, knock"), later("WHO KNOCKS?"), "door"),
        kinds.HOUSE_ROLL: (later("Haunted House"), later("WHO GOES IN?"), "house"),
        kinds.COFFIN: (later("Candy Coffin"), later("WHO OPENS IT?"), "coffin"),
        kinds.GHOST_MOVE: (later("Ghost Die"), later("WHO THROWS IT?"), ""),
        kinds.HOME: (later("Going home"), later("WHO GOT HOME?"), ""),
    }[kind]
    # For each player whom it may be, how many turns have passed. Only one in safety leaves no sign.
    passed = {game.seat: 0} if game.phase == START or not place or game.can_visit(place) else {}
    count, turns, name = len(game.players), 0, ""
    for ahead in range(game.seat + 1, game.seat + count + 1):
        seat = ahead % count
        if seat not in game.home:
            turns += 1
            passed[seat] = passed.get(seat, turns)
            if not game.players[seat].safe:
                name = monsters.name(flow.table.costumes[seat])
                break

    def play(seat: int) -> None:
        if passed[seat]:  # a step of its own, so that Back corrects a mistyped die for this player
            turn.step(flow, lambda flow, overrule: _pass(flow, passed[seat]))
        flow.stage.close_all()
        turn.step(flow, move)

    def key(seat: int) -> Key:
        return Key(monsters.label(flow.table.costumes[seat]), "", lambda: play(seat))

    def view() -> "View":
        others = [seat for seat in range(count) if seat not in passed]
        heading: str | tuple[str, str] = tr(question)
        if len(others) > len(game.home):
            # Translators: why a portrait is missing. That player's turn has yet to end.
            heading = (tr(question), tr("Not here? %(name)s is first.", name=name))
        shown = pick_player(flow, tr(title), heading, key, others)
        shown.colour = ORANGE  # nobody's
        return shown

    if len(game.home) == count - 1:
        flow.stage.then.append((play, (game.seat,)))
    else:
        flow.stage.open(view)


def _pass(flow: "HauntedFlow", turns: int) -> "Event":
    game = flow.game
    for _ in range(turns):
        if game.players[game.seat].safe or game.reopened:
            turn.end_turn(flow, False)
        else:
            turn.move_ghost(flow, False)
    flow.table.event, flow.table.last = kinds.Event(kinds.TURN, game.seat), kinds.DONE
    return flow.table.event
