"""An upgrade must not cost a game. If these fail, a saved layout changed: see docs/saves.md."""

import json

import pytest

from moontower.store import progress, slots
from moontower_host.assets import assets
from moontower_host.portable.sim.tower import Tower
from support.modes import open_game
from support.party import play_on
from support.save_fixtures import FIXTURES, facts

pytestmark = pytest.mark.parametrize("version", range(1, slots.VERSION + 1))


def upgraded_from(version):
    saves = FIXTURES / f"v{version}" / "saves"
    files = {f"saves/{path.name}": path.read_bytes() for path in saves.iterdir()}
    assert {slots.unseal(data)[3] for data in files.values()} == {version}
    return Tower(dict(assets()) | files, skip_frames=True)


def test_every_record_means_what_it_meant_when_it_was_saved(version):
    expected = json.loads((FIXTURES / f"v{version}" / "facts.json").read_text())
    assert set(expected) == {path.stem for path in (FIXTURES / f"v{version}" / "saves").iterdir()}
    assert facts(upgraded_from(version), expected) == expected


def test_power_on_shows_the_eight_player_league_and_it_can_be_finished(version):
    tower = upgraded_from(version)
    table = tower.app.stage.flow.table
    assert (len(table.seats), type(table.tournament).__name__) == (8, "League")
    assert table.under_way()
    play_on(tower, 0, lambda: None)
    assert table.tournament.champion is not None


@pytest.mark.parametrize("name", ["haunted", "ghost_hunt", "vault", "just_dice"])
def test_each_of_the_other_games_plays_on(version, name):
    tower = upgraded_from(version)
    store = tower.app.stage.store
    before = store.load(name)
    assert progress.under_way(store, name)
    tower.hold("back")
    tower.choose("Leave")
    open_game(tower, name)
    for button in ("roll", "roll", "1", "2", "3"):
        tower.press(button)
    assert store.load(name) != before
