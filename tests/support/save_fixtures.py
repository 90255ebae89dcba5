"""Saves from each version of the format, which every later firmware must still read.

After raising `slots.VERSION`, add that version's folder with:

    PYTHONPATH=tests .venv/bin/python -m support.save_fixtures
"""

import json
import random
import sys
from pathlib import Path

from moontower.games import NAMES, PARTY_GAMES, RECORDS
from moontower.store import slots
from support.party import seat
from support.towers import new_tower
from support.whole_games import press_any

FIXTURES = Path(__file__).parents[1] / "store" / "fixtures"


def _party(flow):
    table = flow.table
    return {
        "monsters": table.seats,
        "seat": table.game.seat,
        "scores": table.game.scores,
        "dice": table.dice,
        "match": table.tournament and table.tournament.pair,
    }


def _haunted(flow):
    game = flow.table.game
    return {
        "costumes": flow.table.costumes,
        "seat": game.seat,
        "moon": game.tracker.space,
        "houses": [player.houses for player in game.players],
        "ghost_die": game.parts.ghost_die,
    }


# A game that is not here is known by its packed table, until its layout first changes.
_FACTS = dict.fromkeys(PARTY_GAMES, _party) | {
    "haunted": _haunted,
    "just_dice": lambda flow: {"faces": flow.table.faces, "kept": flow.referee.has_seen(0)},
    "doorstep": lambda flow: {"visitors": flow._door.visitors},
}


def facts(tower, records=RECORDS):
    """What the players would notice if a save were misread."""
    stage = tower.app.stage
    found = {"settings": stage.settings.chosen()}
    for name in records:
        if name != "settings":
            stage.clear()
            stage.go(name)
            stage.enter()
            found[name] = _FACTS.get(name, lambda flow: list(flow.table.pack()))(stage.flow)
    return json.loads(json.dumps(found))


def _open(tower, name):
    tower.app.stage.choose(name)
    tower.settle()


def _leave(tower):
    tower.hold("back")
    tower.choose("Leave")


def _play_everything(tower):
    """Leaves a game of each kind under way, the league last."""
    tower.hold("back")
    tower.choose("Treats")
    for _ in range(4):
        tower.press("roll")
    tower.hold("back", 3100)

    for button in ("roll", "2", "1", "back"):  # the last Pumpkin Die is taken back, and kept
        tower.press(button)
    _leave(tower)

    for button in ("1", "1", "2", "3", "roll"):
        tower.press(button)
    tower.rig(4, 2, 3)  # a move, Spin Again, two candies
    for button in ("roll", "1", "roll", "roll"):
        tower.press(button)
    _leave(tower)

    chooser = random.Random(0)
    for name in NAMES:
        if name not in _FACTS:
            _open(tower, name)
            for _ in range(12):
                press_any(tower, chooser)
            _leave(tower)

    seat(tower, "Ghost Hunt", 8)
    for name in PARTY_GAMES:
        if name != "showdown":
            _open(tower, name)
            for button in ("roll", "roll"):  # two of the eight sit out
                tower.press(button)
            for _ in range(12):
                press_any(tower, chooser)
    _open(tower, "showdown")
    for label in ("First to 3", "Mode", "Mode"):  # first to 2, in a league
        tower.choose(label)
    tower.press("roll")
    for _ in range(70):
        press_any(tower, chooser)


def make(folder):
    if folder.exists():
        sys.exit(f"{folder} is already there, and towers may hold saves like these. Leave it.")
    tower = new_tower(skip_frames=True, ghost_die=[1, 1, 2, 2, 3, 4], brightness=2, flip=True)
    _play_everything(tower)
    saves = {path: data for path, data in tower.files.items() if path.startswith("saves/")}
    expected = facts(tower)
    (folder / "saves").mkdir(parents=True)
    for path, data in saves.items():
        (folder / path).write_bytes(data)
    lines = [f"  {json.dumps(name)}: {json.dumps(found)}" for name, found in expected.items()]
    (folder / "facts.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    make(FIXTURES / f"v{slots.VERSION}")
