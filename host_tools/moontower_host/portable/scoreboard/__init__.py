"""The game in hand as plain data, for the page's Scoreboard.

`sheet.py` says what the data is. A game's code is imported only while the tower has it loaded:
the simulator unloads modules as a Pico does, and nothing here may outlive them.
"""

from moontower import games
from moontower.store.settings import OPTIONS
from moontower_host.portable.scoreboard import board_game, cup, moon, party_games
from moontower_host.portable.scoreboard.sheet import new_sheet
from moontower_host.portable.sim.tower import TowerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower_host.portable.scoreboard.sheet import Sheet
    from moontower_host.portable.sim.tower import Tower


def read(stage: "Any") -> "Sheet":  # noqa: ANN401 - its flow may be any game's
    """The sheet of whatever is at the bottom of the stage."""
    flow = stage.flow
    name = flow.name if flow else ""
    sheet = new_sheet(name, games.title(name) if name else "Tonight")
    sheet["variants"] = {
        game: stage.settings.get(OPTIONS[variant[0]]) for game, variant in games.VARIANTS.items()
    }
    if name == "haunted":
        board_game.fill(sheet, flow.table, stage.settings)
    elif name in games.PARTY_GAMES:
        party_games.fill(sheet, flow.table)
    else:
        if name == "just_dice":
            from moontower.games.just_dice.table import SET

            if flow.table.thing != SET:  # a set is for some other game, which has no moon
                sheet["moon"] = moon.track(flow.tracker(), stage.settings)
        cup.fill(sheet, cup.saved_evening(stage.store))
    return sheet


class Scorekeeper:
    """Reads each screen once, and only when its dice have landed."""

    def __init__(self, tower: "Tower") -> None:
        self._tower = tower
        self._view: object = None

    def news(self) -> "dict[str, object]":
        try:
            app = self._tower.app
        except TowerError:  # the self-test, or an apology
            return {}
        director, stage = app.director, app.stage
        # Not `settled`, which also waits out a double tap: a quick Again would lose a result.
        landed = director.sent and not director.busy and not stage.next
        if director.view is self._view or not landed or stage.paused:
            return {}
        self._view = director.view
        try:
            sheet = read(stage)
        except Exception as error:  # no fault costs the game
            sheet = new_sheet("", "No scores")
            sheet["stake"] = f"The scoreboard has a fault: {error!r}"
        # The crowning is a screen of its own, which keeps the champion for last.
        return {} if stage.depth and sheet.get("crowned") else {"scoreboard": sheet}
