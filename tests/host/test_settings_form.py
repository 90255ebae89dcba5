"""The site's form, without a browser."""

from moontower_host.portable import dice_sets, form
from moontower_host.settings_file import install
from moontower_host.settings_file.layout import SETS
from moontower_host.settings_file.saving import MemoryFiles, read_saved

AWKWARD = [
    ["Words", "dice", "d4,d6"],
    ["Mixed", "dice", "6", "6", "yes,no", "20", "0,-1"],
    ["Numbers", "spinners", "1,2,3"],
    ["Eight", "spinners", "8"],
]


def tower_with(sets):
    saves = {}
    install({SETS: sets}, saves)
    return saves


def sets_after(saves, rows, seen):
    written = form.change(saves, {SETS: rows}, seen)["written"]
    return read_saved(MemoryFiles(saves | written))[SETS]


def test_a_set_that_nobody_touches_goes_through_the_form_unchanged():
    rows = form.read(tower_with(AWKWARD))["values"][SETS]
    assert sets_after({}, rows, [lines[0] for lines in dice_sets.STARTERS]) == AWKWARD


def test_a_set_made_on_the_tower_meanwhile_is_kept_and_a_deleted_one_goes():
    rows = form.read(tower_with(AWKWARD[:2]))["values"][SETS]
    assert sets_after(tower_with(AWKWARD), rows[1:], ["Words", "Mixed"]) == AWKWARD[1:]


def test_a_problem_names_its_set_and_nothing_is_written():
    rows = [["dice", "Good", [["numbered", "d6"]]], ["dice", "Bad", [["numbered", "d0"]]]]
    verdict = form.change({}, {"mute": True, SETS: rows}, [])
    assert verdict["place"] == 1 and "Bad: d0" in verdict["problem"] and "written" not in verdict
