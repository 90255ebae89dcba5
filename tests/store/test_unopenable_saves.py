"""A save with a good checksum and a bad payload costs that game at most, and only if asked."""

import pytest

from moontower import games
from moontower.core.stage import Stage
from moontower.rules._packing import pack
from moontower.store import slots
from moontower_host.portable.sim.tower import Tower
from support.modes import open_game, play
from support.towers import new_flash, new_tower

PAYLOADS = {
    "under way": pack((1, 0), b"?", (), ()),
    "finished": pack((0, 0), b"\1?", (), ()),
    "no rows": b"\xff",
}


def tower_with(name, payload, version=slots.VERSION):
    files = new_flash() | {f"saves/{name}.a": slots.seal(9, 0, payload, version)}
    return Tower(files, skip_frames=True)


def reopen(tower, name):
    if "MOONTOWER" in tower.text:
        open_game(tower, name)
    if "Play on" in tower.labels:
        tower.press("roll")


@pytest.mark.parametrize("version", [1, slots.VERSION])
@pytest.mark.parametrize("kind", PAYLOADS)
@pytest.mark.parametrize("name", games.NAMES)
def test_it_is_kept_until_erase_is_held_and_then_the_game_plays(name, kind, version):
    tower = tower_with(name, PAYLOADS[kind], version)
    saved = tower.files[f"saves/{name}.a"]
    for answer in ("roll", "5"):
        reopen(tower, name)
        assert "cannot be opened" in tower.text
        tower.press(answer)
        assert [data for path, data in tower.files.items() if "saves/" in path] == [saved]
    tower.hold("5")
    tower.hold("back")
    tower.choose("Leave")
    play(tower, name)


@pytest.mark.parametrize("kind", PAYLOADS)
@pytest.mark.parametrize("other", ["vault", "showdown"])
def test_one_in_ghost_hunt_blocks_no_other_party_game(kind, other):
    tower = tower_with("ghost_hunt", PAYLOADS[kind])
    tower.press("back")
    play(tower, other)


@pytest.mark.parametrize("name", games.NAMES)
def test_a_bug_in_drawing_is_not_blamed_on_a_good_save(name, monkeypatch):
    tower = new_tower(skip_frames=True, guarded=True)
    play(tower, name)
    saves = {path: data for path, data in tower.files.items() if "saves/" in path}
    view = Stage.view
    monkeypatch.setattr(Stage, "view", lambda stage: 1 / 0 if stage.flow else view(stage))
    tower.app.stage.go(name)
    tower.wait(100)
    assert "Oops" in tower.text
    tower.wait(10_000)
    assert "Erase" not in tower.labels
    assert saves.items() <= tower.files.items()
