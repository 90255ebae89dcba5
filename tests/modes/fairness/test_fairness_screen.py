import numpy as np
import pytest

from moontower.modes.fairness.screens import expected_range
from support.haunted import choose
from support.sets import tower_with
from support.towers import new_tower


def open_tally(tower):
    tower.hold("back")
    tower.choose("Fair?")
    return tower


def test_the_tally_holds_the_throws_of_a_game_and_says_they_are_too_few():
    tower = new_tower(skip_frames=True)
    faces = []
    for _ in range(9):
        tower.press("roll")
        faces += tower.app.stage.flow.table.faces
    tower.hold("back")
    tower.choose("Leave")
    text = open_tally(tower).text
    assert "Too few rolls" in text
    assert "51 more" in text
    assert " ".join(f"{face}s: {faces.count(face)}" for face in range(1, 7)) in text


def test_test_throws_bring_a_verdict_and_write_nothing():
    tower = open_tally(new_tower(seed=1))
    tower.choose("Roll 60")
    assert "Looks fair" in tower.text
    assert "Expect 1 to 19" in tower.text
    assert tower.hardware.flash.writes == 0


@pytest.mark.parametrize(
    "counts", [[90, 90, 90, 90, 90, 150], [110, 110, 110, 110, 110, 50], [8000] * 5 + [9900]]
)
def test_a_face_that_is_too_common_or_too_rare_is_called_unusual(counts):
    tower = new_tower()
    tower.app.stage.chance.tally[:] = counts
    assert "Unusual" in open_tally(tower).text


def test_test_throws_stop_while_the_counts_still_fit():
    tower = new_tower()
    tower.app.stage.chance.tally[:] = [9000] * 6
    assert open_tally(tower).labels[:2] == ["", ""]


@pytest.mark.parametrize("dice", [60, 61, 75, 100, 600, 6000, 54_000])
def test_fair_dice_stay_in_the_range_about_99_times_in_100(dice):
    tallies = np.random.default_rng(0).multinomial(dice, [1 / 6] * 6, 50_000)
    low, high = expected_range(dice)
    assert 0.985 < ((low <= tallies) & (tallies <= high)).all(axis=1).mean() < 0.997


@pytest.mark.parametrize("sides", [2, 3, 4, 7, 8, 12, 20, 21, 50, 100])
@pytest.mark.parametrize("each", [10, 30, 100, 500])
def test_so_does_a_die_of_any_size(sides, each):
    tallies = np.random.default_rng(0).multinomial(sides * each, [1 / sides] * sides, 10_000)
    low, high = expected_range(sides * each, sides)
    assert 0.98 < ((low <= tallies) & (tallies <= high)).all(axis=1).mean() < 0.998


def test_any_die_of_a_set_can_be_tested_and_a_loaded_one_is_found_out():
    tower = open_tally(tower_with(["d20", ["yes", "no", "no"]]))
    writes = tower.hardware.flash.writes
    choose(tower, "Sets", "Set", "d20", "Roll 2000")
    assert "Looks fair" in tower.text
    tower.press("back")
    tower.rig(*[1] * 24, *[2, 3] * 3)
    choose(tower, "Sets", "Set", "yes no no", "Roll 30")
    assert "Unusual" in tower.text
    assert "yes: 24, no: 3, no: 3" in tower.text
    assert (tower.app.stage.chance.tally, tower.hardware.flash.writes) == ([0] * 6, writes)


@pytest.mark.parametrize(
    "die", ["d2", "d12", "d13", "d100", ["W" * 12] * 2, ["W" * 12, -9999] * 10]
)
def test_the_fullest_tally_of_any_die_fits_the_screen(die):
    tower = open_tally(tower_with([die], name="W" * 16))
    choose(tower, "Sets", "W" * 16)
    while tower.labels[1]:
        tower.press("2")
    assert "Expect" in tower.text


def test_roll_closes_it_and_throws_nothing():
    tower = open_tally(new_tower())
    tower.press("roll")
    assert "MENU" in tower.text
    assert tower.app.stage.chance.tally == [0] * 6


def test_only_ordinary_dice_are_counted_and_each_by_its_face():
    tower = new_tower(
        skip_frames=True, pumpkin_die=[1, 1, 2, 2, 3, 3], ghost_die=[6, 5, 4, 3, 2, 1]
    )
    tower.rig(6, 4, 1)
    for label in ("Just Dice", "Move", "House", "Ghost"):
        tower.choose(label)
    assert tower.app.stage.chance.tally == [0, 0, 0, 0, 0, 1]


def test_a_ready_made_set_and_its_colours_are_in_the_towers_language():
    tower = new_tower(skip_frames=True, language="es")
    tower.hold("back")
    choose(tower, "Más", "Azar", "Kits", "Más", "Color")
    assert "Color\n" in tower.text and "rojo: 0, naranja: 0" in tower.text
