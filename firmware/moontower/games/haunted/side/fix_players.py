"""Fix, for what is on or off for each player."""

from moontower.games.haunted.side.fix import apply
from moontower.games.haunted.side.pickers import pick_player
from moontower.games.shared import monsters
from moontower.show.view import Key
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import View


def view(flow: "HauntedFlow", icon: str) -> "View":
    """`icon` is that of the key in Fix."""
    game = flow.game
    # Translators: a question, and a key's label under a portrait for no and for yes.
    # "out" is out of the safe zone.
    question, off, on = {
        "power": (later("POWER USED?"), later("unused"), later("used")),
        "safe_zone": (later("STILL SAFE?"), later("out"), later("safe")),
        "go_home": (later("WHO IS HOME?"), later("away"), later("home")),
        "glow": (later("GLOW STICK?"), later("none"), later("held")),
        "cost_half": (later("BITTEN?"), later("whole"), later("bitten")),
    }[icon]

    def key(seat: int) -> Key:
        player = game.players[seat]
        is_on, setter = {
            "power": (player.power_used, game.set_power_used),
            "safe_zone": (player.safe, game.set_safe),
            "go_home": (seat in game.home, game.set_home),
            "glow": (player.glow_stick, game.set_glow_stick),
            "cost_half": (player.bitten, game.set_bitten),
        }[icon]

        def flip() -> None:
            words = monsters.name(player.costume) + " " + tr(off if is_on else on)
            apply(flow, lambda: setter(seat, not is_on), words)

        return Key(tr(on if is_on else off), "yes" if is_on else "no", flip)

    return pick_player(flow, tr("Fix"), tr(question), key)
