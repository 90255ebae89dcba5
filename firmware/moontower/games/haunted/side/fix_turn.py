"""Fix, for the moon and for whose turn it is."""

from moontower.games.haunted.side.fix import apply
from moontower.games.haunted.side.pickers import dialog, pick_player
from moontower.games.shared import monsters, moon
from moontower.show.view import Key
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def moon_view(flow: "HauntedFlow") -> "View":
    tracker = flow.game.tracker

    def key(label: str, icon: str, space: int) -> "Key | None":
        def move() -> None:
            apply(flow, lambda: flow.game.set_moon(space), tr("moon %(n)d", n=space))

        return Key(label, icon, move) if 1 <= space <= tracker.spaces else None

    card = moon.moon_card(tracker)
    card.foot = tr("{roll} Done")
    keys = [
        key(tr("Moon+"), "moon_forward", tracker.space + 1),
        key(tr("Moon-"), "moon_back", tracker.space - 1),
    ]
    return dialog(flow, tr("Fix the moon"), card, keys, flow.stage.close_all)


def view(flow: "HauntedFlow") -> "View":

    def key(seat: int) -> Key:
        costume = flow.table.costumes[seat]

        def give() -> None:
            if seat == flow.game.seat:  # starting it afresh would be a second roll
                flow.stage.refuse(tr("It is their turn already"))
                return
            apply(
                flow,
                lambda: flow.game.set_turn(seat),
                tr("%(name)s next", name=monsters.name(costume)),
            )
            flow.stage.close_all()

        return Key(monsters.label(costume), "", give)

    return pick_player(flow, tr("Fix the turn"), tr("WHOSE TURN?"), key, flow.game.home)
