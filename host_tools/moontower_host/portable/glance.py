"""What the page is told of a tower."""

import binascii

from moontower.board import pins
from moontower.controls import KEYS
from moontower.show.bodies import TILE_PAGE
from moontower.show.canvas import KEY_CENTRES
from moontower_host.portable.sim.tower import TowerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.board.lights import Lights
    from moontower_host.portable.sim.tower import Tower

_KEY_TOP = 48
# A tile is the picture of the key under it, but a die only if the key acts on that die. Bank just
# happens to lie under the dice, and a child who points at one must not press it.
_DICE = ("die", "gold", "silver", "empty", "monster")
_ICONS_FOR_A_DIE = ("", "ghost", "lock", "unlock")


def layout(lights: "Lights | None" = None) -> "dict[str, list[int]]":
    """Each group's places on the pixel chain, and the column of each key's picture."""
    keys, slits, moon = pins.KEY_PIXELS, pins.TOWER_PIXELS, pins.MOON_PIXELS
    if lights:
        keys, slits, moon = lights.keys, lights.tower, lights.moon
    return {
        "keys": [keys[(2 * key + 1) * len(keys) // (2 * KEYS)] for key in range(KEYS) if keys],
        "slits": list(slits),
        "moon": list(moon),
        "centres": list(KEY_CENTRES),
    }


def dark() -> "dict[str, object]":
    return {
        "frame": _base64(bytes(1024)),
        "leds": [(0, 0, 0)] * pins.PIXEL_COUNT,
        "text": "",
        "spoken": "",
        "keys": [""] * KEYS,
    }


def glance(tower: "Tower") -> "dict[str, object]":
    state: dict[str, object] = {"frame": _base64(tower.frame), "leds": tower.leds}
    state.update({"layout": layout(tower.board.lights), "text": "", "spoken": ""})
    # The words know a roll's result while the dice are still in the air. The gap also makes a
    # screen reader speak a second 4 in a row.
    if tower.settled:
        state.update({"text": tower.text, "keys": list(tower.labels), "tops": _tops(tower)})
        state["spoken"] = _spoken(tower)
    return state


def _spoken(tower: "Tower") -> str:
    """The news. What is no View, such as the self-test or an apology, is read whole."""
    try:
        app = tower.app
    except TowerError:
        return tower.text
    from moontower.show.side import speech

    return tower.text if app.stage.takeover else speech.news(app.director.view, app.director.notice)


def _tops(tower: "Tower") -> "list[int]":
    """The row of the screen at which each key's picture begins."""
    tops = [_KEY_TOP] * KEYS
    try:
        view = tower.app.director.view
    except TowerError:  # the self-test and an apology have no tiles
        return tops
    for index, tile in enumerate(getattr(view.body, "tiles", ())):
        key = view.key(index)
        if tile and key and (tile.rstrip("123456") not in _DICE or key.icon in _ICONS_FOR_A_DIE):
            tops[index] = 8 * TILE_PAGE
    return tops


def _base64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).decode()
