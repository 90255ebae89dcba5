"""More: the powers, Boost tokens and extra throws, going home, the Coffin, and ending the game."""

from moontower.games.haunted import cards, side, turn
from moontower.games.haunted import table as kinds
from moontower.games.haunted.side.pickers import dialog
from moontower.games.shared import monsters, outcomes
from moontower.rules.haunted import MOVED, START
from moontower.show.bodies import Card, Note
from moontower.show.view import Key
from moontower.words import tr, trc, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def begin(flow: "HauntedFlow") -> None:
    flow.stage.open(lambda: _more(flow))


def _more(flow: "HauntedFlow") -> "View":
    game, stage = flow.game, flow.stage
    seat, flow.asking = game.seat, None
    player, ready = game.players[seat], turn.power_ready(flow, seat)
    unseen = game.phase <= MOVED and turn.owns(flow, outcomes.PUMPKIN)

    keys: list[Key | None] = [
        Key(
            tr("Power"),
            "power" if ready else "players",
            stage.opener(lambda: side.powers.view(flow)),
        ),
        Key(tr("Boost") + "  ", "boost", stage.opener(lambda: side.boost.view(flow, seat))),
        None,
        None,
        Key(tr("End"), "flag", stage.opener(lambda: _end(flow))),
    ]
    home = Key(tr("Go home") + "  ", "go_home", lambda: side.places.reach_home(flow))
    home.name = home.label  # its spaces, like Boost's, keep it apart from the next
    if unseen and cards.boost_hint(game, flow.table.event):  # Knock has kept the key at the door
        keys[1] = Key(tr("Boost") + "  ", "boost", lambda: side.boost.take(flow))
    elif unseen and game.phase == START and ready and player.costume in ("witch", "frank"):
        # The power has taken its key on the turn's own screen.
        keys[1] = Key(tr("Haunted"), "haunted", lambda: side.places.enter_house(flow))
        home.label = trc("finish line", "Home")  # there is no room for both in full
    if unseen or game.phase == MOVED:
        keys[2] = home
    if turn.can_stop(flow, "coffin"):
        keys[3] = Key("  " + tr("Coffin"), "coffin", lambda: side.places.reach_coffin(flow))
    power = tr("{star} Power ready.") if ready else tr("Power: not now.")
    held = trn("%(n)d house", "%(n)d houses", player.houses) + "  {glow}" * player.glow_stick
    card = Card(player.costume, monsters.name(player.costume), power, held)
    if player.power_used:
        card.first = tr("Power used.")
    card.foot = tr("{roll} {close} Close")
    view = dialog(flow, tr("More"), card, keys, stage.close)
    view.corner = outcomes.moon_corner(game.tracker)
    return view


def _end(flow: "HauntedFlow") -> "View":
    def end() -> None:
        flow.game.end()
        flow.table.last = kinds.END

    close = flow.stage.close_all
    keys = [Key(tr("No"), "no", close), None, side.last_game.key(flow), None]
    keys.append(Key(tr("End"), "flag", flow.action(end), True))
    text = tr("To stop here and count the candy, hold End.")
    note = Note("candy3", text, tr("{roll} {close} Play on"))
    return dialog(flow, tr("End the game?"), note, keys, close)
