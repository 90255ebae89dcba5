"""The site's form, without a browser, and that whatever it makes can be pulled and pushed."""

import random

import pytest

from moontower.rules.parts import POSSIBLE_FACES
from moontower.store import Store
from moontower.store.settings import OPTIONS
from moontower_host.portable import form
from moontower_host.settings_file import install, load, writing
from moontower_host.settings_file.layout import SETS
from moontower_host.settings_file.saving import MemoryFiles, push, read_saved
from support.sets import open_set
from support.towers import new_tower

AWKWARD = [
    ["Words", "dice", "d4,d6"],
    ["Mixed", "dice", "6", "6", "yes,no", "20", "0,-1"],
    ["Numbers", "spinners", "1,2,3"],
    ["Plus", "spinners", "d6,+"],
    ["Eight", "spinners", "8"],
]
PICTURES = ["witch", "cat", "ghost", "moon", "star", "candy"]
# Each game's line in tower.toml, and what is typed into the form for it.
GAMES = [
    ('"2d6"', ["2d6"], {}),
    ('{ dice = "5d6", throws = 3, total = false }', ["5d6"], {"throws": 3, "total": False}),
    ('{ dice = "6d6", total = false }', ["6d6"], {"total": False}),
    (f"{{ dice = {[PICTURES] * 6}, total = false }}", [PICTURES] * 6, {"total": False}),
    *[
        (f'"{dice}"', [dice], {})
        for dice in ("3d6 v 2d6", "2d6+3", "d8 - 1", "4d6kh3", "2d20kl1", "d%", "4dF", "2W6")
    ],
    ('[["left hand", "foot"], ["red", "blue"]]', [["left hand", "foot"], ["red", "blue"]], {}),
]
NAMES = ["Flip", "flip", "Spinner", "spinner", "ghost_die", "Dr. Who", "dice", "dice.total", "1.5"]
NAMES += ["Mum's: (1, 2)", "D&D", "true", "slow_led_timing", "Two dice", "-", "100%", "Zo\u00eb"]
FACES = ["Roll a d6", "D4", "2d6", "+1", "1", "-1", "007", "000", "500", "1.5", "true", "v", "+"]
FACES += ["Mum's turn", "blank", "", "red", "ghost", "12:30", "inf", "9999", "spin again"]


def tower_with(sets):
    saves = {}
    install({SETS: sets}, saves)
    return saves


def shown(sets):
    return form.read(tower_with(sets))["values"][SETS]


def new_set(name, *dice, table="dice", throws=0, total=True):
    rows = [["numbered", it] if isinstance(it, str) else ["faces", ", ".join(it)] for it in dice]
    return {"table": table, "name": name, "rows": rows, "throws": throws, "total": total}


def sets_after(saves, edits):
    return read_saved(MemoryFiles(saves | form.change(saves, {}, edits)["written"]))[SETS]


def test_a_set_goes_through_the_form_unchanged():
    assert sets_after({}, shown(AWKWARD)) == AWKWARD


def test_faces_that_look_like_dice_go_through_a_file_unchanged(tmp_path):
    (tmp_path / "tower.toml").write_text(writing.render({SETS: AWKWARD}))
    assert load(tmp_path / "tower.toml")[SETS] == AWKWARD


def test_only_the_sets_that_were_edited_are_touched():
    _, mixed, numbers = shown(AWKWARD[:3])
    edits = [{"was": numbers["was"], "gone": True}, mixed | {"name": "Stirred"}]
    # Meanwhile the first was erased on the tower, and the last two were made there.
    assert sets_after(tower_with(AWKWARD[1:]), edits) == [
        ["Stirred", *AWKWARD[1][1:]],
        *AWKWARD[3:],
    ]


def test_a_set_that_the_form_never_showed_is_neither_erased_nor_overwritten():
    [words] = shown(AWKWARD[:1])
    restored = [["Words", "dice", "yes,no"]]
    assert sets_after(tower_with(restored), [{"was": words["was"], "gone": True}]) == restored
    for edit in (words | {"throws": 2}, new_set("words", "d6")):
        verdict = form.change(tower_with(restored), {}, [edit])
        assert "another set has this name" in verdict["problem"]


@pytest.mark.parametrize(("line", "dice", "rules"), GAMES)
def test_the_form_makes_the_same_set_as_each_games_line(tmp_path, line, dice, rules):
    (tmp_path / "tower.toml").write_text(f"[dice]\nGame = {line}")
    assert sets_after({}, [new_set("Game", *dice, **rules)]) == load(tmp_path / "tower.toml")[SETS]


@pytest.mark.parametrize(
    ("changes", "dice", "problem"),
    [
        ({"idle_seconds": ""}, "d6", "Use a whole number from 0 to 3600."),
        ({"led_cap_ma": 501}, "d6", "Use a whole number from 50 to 500."),
        ({"tracker_spaces": ""}, "d6", "Use a whole number from 4 to 12."),
        ({"tracker_spaces": 4}, "d6", "The tracker has 4 spaces. Use 2."),
        ({"spinner": [POSSIBLE_FACES["spinner"][-1]]}, "d6", "This cannot be all Spin Again."),
        ({"mute": True}, "d0", "Bad: d0 cannot be"),
        ({}, "Zo\u00eb \U0001f383", "\u00eb"),
        ({}, "", "Bad: it has no faces or dice."),
        ({}, ["1,000", "500"], "1,000 is ambiguous"),
    ],
)
def test_a_problem_is_told_in_the_forms_own_terms_and_nothing_is_written(changes, dice, problem):
    verdict = form.change({}, changes, [new_set("Good", "d6"), new_set("Bad", dice)])
    assert problem in verdict["problem"]
    assert not {"[", "\\"} & set(verdict["problem"])
    assert verdict.get("place", 1) == 1 and "written" not in verdict


def any_tower(chance):
    """Random settings and sets. What the form refuses is left out."""
    changes = {name: chance.choice(OPTIONS[name].choices) for name in chance.sample([*OPTIONS], 9)}
    for part in chance.sample([*POSSIBLE_FACES], chance.randrange(4)):
        changes[part] = [1, *chance.choices(POSSIBLE_FACES[part], k=chance.randrange(12))]
    if chance.randrange(2):
        spaces = chance.randint(4, 12)
        changes |= {"tracker_spaces": spaces, "cloudless_space": chance.randint(2, spaces - 2)}
    saves = form.change({}, changes, [])["written"]
    for name in chance.sample(NAMES, chance.randrange(12)):
        dice = [
            chance.choice([chance.choices(FACES, k=chance.randint(2, 6)), *chance.choice(GAMES)[1]])
            for _ in range(chance.choice([1, 1, 2, 3]))
        ]
        rules = chance.choice([{}, {"table": "spinners"}, {"throws": 3}, {"total": False}])
        saves |= form.change(saves, {}, [new_set(name, *dice, **rules)]).get("written", {})
    return saves


def made_on_a_tower(chance):
    """Sets made with the keys, and a gap where the first was erased."""
    tower = new_tower(skip_frames=True)
    for _ in range(4):
        open_set(tower, "New set")
        for key in ["1", *chance.choices("12345", k=chance.randrange(9))]:
            if tower.labels[int(key) - 1] != "Other":
                tower.press(key)
        tower.press("roll")
    Store(MemoryFiles(tower.files)).save("set1", b"")
    saves = {path: data for path, data in tower.files.items() if path.startswith("saves/")}
    assert len(read_saved(MemoryFiles(saves))[SETS]) == 3
    return saves


def test_whatever_is_pulled_can_be_pushed_and_changes_nothing(tmp_path, here):
    names = set()
    for seed in range(150):
        saves = (any_tower if seed % 50 else made_on_a_tower)(random.Random(seed))
        values = read_saved(MemoryFiles(saves))
        (tmp_path / "tower.toml").write_text(writing.render(values), encoding="utf-8")
        pulled = load(tmp_path / "tower.toml")
        for replace in (False, True):
            assert push(pulled, saves, replace) == (saves, "The tower already has these."), seed
        assert read_saved(MemoryFiles(push(pulled, {}, replace=False)[0])) == values, seed
        names |= {lines[0] for lines in values.get(SETS, [])}
    assert names >= set(NAMES)
    assert not any(here.iterdir()), "nothing was lost, so there is no backup"
