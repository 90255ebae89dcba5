"""Saves that the first release wrote in mid-turn, where one number had a meaning for each game."""

import json
from pathlib import Path

import pytest

from moontower_host.assets import assets
from moontower_host.portable.sim.tower import Tower
from support.party import says, throw

SAVES = json.loads(Path(__file__).with_name("version_1_saves.json").read_text())


def upgraded(name):
    files = {path: bytes.fromhex(data) for path, data in SAVES[name].items()}
    return Tower(dict(assets()) | files, skip_frames=True)


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("a die taken", ["Witch took 4", "Witch 4, Vampire 0"]),
        ("treasure at stake", ["Witch 2/5", "6 at stake"]),
        ("treasure banked", ["Witch banked 6", "Turn 2 of 5"]),
        ("two dice held", ["Dice: [3] 3 [3] 1 6"]),
        ("the Phantom has held", ["Dice: [3] [1] [3] [2] [3]", "will stand"]),
    ],
)
def test_power_on_shows_the_move_that_was_saved(name, phrases):
    says(upgraded(name), *phrases)


def test_the_bench_is_kept():
    tower = upgraded("two on the bench")
    tower.choose("Vault")
    says(tower, "vampire frank out")


def test_the_tally_opens_as_a_cup_with_its_wins():
    tower = upgraded("a hunt won")
    for label in ("Ghost Hunt", "Cup"):
        tower.choose(label)
    says(tower, "1st Witch, 3 points: 1 win", "Vampire, 0 points")


def test_a_finished_game_keeps_its_scores_through_a_rematch():
    tower = upgraded("a hunt won")
    tower.choose("Ghost Hunt")
    says(tower, "Witch wins", "3 points tonight")
    tower.press("roll")
    throw(tower, "12345")
    tower.press("back")
    says(tower, "Last game", "Witch (crown) 13")
