"""The game in hand as plain data, for the page's Scoreboard.

`sheet.py` says what the data is. A game's code is imported only inside functions:
the simulator unloads modules as a Pico does, and nothing here may outlive them.
"""

from moontower import games
from moontower.store.settings import OPTIONS
from moontower.words import tr
from moontower_host.portable.scoreboard import board_game, cup, moon, party_games, results
from moontower_host.portable.scoreboard.sheet import new_sheet
from moontower_host.portable.sim.tower import TowerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower_host.portable.scoreboard.sheet import Sheet
    from moontower_host.portable.sim.tower import Tower


def read(stage: "Any", secret: int = 0) -> "Sheet":  # noqa: ANN401 - its flow may be any game's
    """The sheet of whatever is at the bottom of the stage. `secret` is as for `cup.fill`."""
    flow = stage.flow
    name = flow.name if flow else ""
    sheet = new_sheet(name, games.title(name) if name else tr("Tonight"))
    sheet["results"] = results.saved(stage.store)
    sheet["variants"] = {
        game: stage.settings.get(OPTIONS[variant[0]]) for game, variant in games.VARIANTS.items()
    }
    if name == "haunted":
        board_game.fill(sheet, flow.table, stage.settings)
    elif name in games.PARTY_GAMES:
        party_games.fill(sheet, flow, secret)
    else:
        if name == "just_dice":
            from moontower.games.just_dice.table import SET

            if flow.table.thing != SET:  # a set is for some other game, which has no moon
                sheet["moon"] = moon.track(flow.tracker(), stage.settings)
        cup.fill(sheet, cup.saved_evening(stage.store), 0)
    return sheet


def report(stage: "Any", secret: int = 0) -> "dict[str, object]":  # noqa: ANN401
    """The page's news of it. No fault costs the game."""
    try:
        sheet = read(stage, secret)
    except Exception as error:
        sheet = new_sheet("", tr("No scores"))
        sheet["stake"] = tr("The scoreboard has a fault: %(error)s", error=repr(error))
    # It only rises, even at Back, unless the saves have been replaced.
    counter = max([stage.store.record(name).counter for name in games.NAMES])
    return {"scoreboard": sheet, "counter": counter}


class Scorekeeper:
    """Reads each screen once, and only when its dice have landed."""

    def __init__(self, tower: "Tower") -> None:
        self._tower = tower
        self._shown: object = None

    def news(self) -> "dict[str, object]":
        try:
            app = self._tower.app
        except TowerError:  # the self-test, or an apology
            return {}
        director, stage = app.director, app.stage
        # Not `settled`, which also waits out a double tap: a quick Again would lose a result.
        landed = director.sent and not director.busy and not stage.next
        # A crowning must not stand beside the last game's winner, nor be given away by the cup.
        called = getattr(director.view.body, "place", 0)
        shown = (director.view, called if director.busy else max(0, called - 1))
        if shown == self._shown or not (landed or called) or stage.paused:
            return {}
        self._shown = shown
        return report(stage, shown[1])
