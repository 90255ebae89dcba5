"""Sets of dice in tower.toml, and on their way to and from a tower."""

import re
from pathlib import Path

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moontower.store import slots
from moontower_host.pico import backups
from moontower_host.portable import dice_sets, save_files
from moontower_host.settings_file import install, load, writing
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from support import on_micropython
from support.towers import new_tower

SAMPLE = """\
[dice]
Dungeon = "d20 2d6"
Orchard = [["red", "green", "blue", "yellow", "basket", "raven"]]
Mixed = ["2d6", ["yes", "no", "blank"]]

[spinners]
Chores = ["dishes", "bins", "dishes", "free"]
"""
SETS = [
    ["Dungeon", "dice", "20", "6", "6"],
    ["Orchard", "dice", "red,green,blue,yellow,basket,raven"],
    ["Mixed", "dice", "6", "6", "yes,no,blank"],
    ["Chores", "spinners", "dishes,bins,dishes,free"],
]
MEANINGS = [
    ("D20", ["20"]),
    ("1d20", ["20"]),
    ("2D6 + d4", ["6", "6", "4"]),
    ("2d6, d4", ["6", "6", "4"]),
    (" d2+d100 ", ["2", "100"]),
    (["2d6", "d4"], ["6", "6", "4"]),
    (["heads", "tails"], ["heads,tails"]),
    ("heads, tails", ["heads,tails"]),
    ([[-1, "", "+1", "00"], "d3"], ["-1,blank,+1,0", "3"]),
    ([["d4", " miss  a turn "]], ["d4,miss a turn"]),
    (["Roll a d6", "go"], ["Roll a d6,go"]),
    ("Roll a d6, go", ["Roll a d6,go"]),
    (["W6", "dF", "2d6-1"], ["W6,dF,2d6-1"]),
    ("100,200,300", ["100,200,300"]),
    ("2W6 w20", ["6", "6", "20"]),
    ("d%", ["100"]),
    ("2dF", ["F", "F"]),
    ("2d6kh2 + 1 - 1", ["6", "6"]),
    ({"Dice": "d6", "total": "yes"}, ["6"]),
]
RULES = [
    ("2d6+3", "dice bonus=3", "6 6"),
    ("d8 - 1", "dice bonus=-1", "8"),
    ("3 + d8 + 2", "dice bonus=5", "8"),
    ("4d6kh3", "dice keep=3 end=4", "6 6 6 6"),
    ("d20 2D20KL + 5", "dice bonus=5 keep=-1 first=1 end=3", "20 20 20"),
    ("3d6 v 2d6", "dice versus=3", "6 6 6 6 6"),
    ("W8vsW6", "dice versus=1", "8 6"),
    (["d6", ["a", "b"], "-2"], "dice bonus=-2", "6 a,b"),
    ({"dice": "3d6", "throws": 3, "total": False}, "dice throws=3 total=0", "6 6 6"),
    ({"spinner": ["D4", "d6"]}, "spinners", "D4,d6"),
]
MISTAKES = [
    ("[]", "no faces"),
    ("[[]]", "no faces"),
    ('""', "no faces"),
    ('[["yes no"]]', "only one face"),
    (str([list(range(21))]), "21 faces"),
    ('"d0"', "d0 cannot be: a die has 2 to 100 sides"),
    ('"d1"', "2 to 100 sides"),
    ('"d101"', "2 to 100 sides"),
    ('"d' + "9" * 5000 + '"', "2 to 100 sides"),
    ('"11d6"', "11d6 cannot be: a set has 1 to 10 dice"),
    ('"0d6"', "1 to 10 dice"),
    ('"6d6 5d4"', "more than 10 dice"),
    ('"2d6 3"', '"3" is not a die'),
    ('"2d6 -"', "a minus needs a number"),
    ('"d6 + 10000"', "a modifier is from -9999 to 9999"),
    ('"2d6!"', "no exploding dice"),
    ('"4d6dl1"', "no dropping"),
    ('"4d6-L"', "no dropping"),
    ('"4d6r1"', "no rerolls"),
    ('"5d10>7"', "no counting of successes"),
    ('"2d6*10"', "no multiplying"),
    ('"(2d6)"', "no brackets"),
    ('"d20-1d4"', "no subtracting of dice"),
    ('"2d6kh3"', "at most all"),
    ('"2d6kh1 2d6kl1"', "only one kh or kl"),
    ('"3d6 v"', "numbered dice on each side"),
    ('"d6 v d6 v d6"', "only two sides"),
    ('"d6+1 v d6"', "a battle has no modifier"),
    ('"1,000, 500"', "1,000 is ambiguous"),
    ("20", "write dice as in d20 2d6"),
    ('["2d6", "yes"]', "inside [ ]"),
    ('["2d6", 1]', "inside [ ]"),
    ('[["a", "thirteenchars"]]', 'the face "thirteenchars" is too long'),
    ('[["a", "Łódź"]]', 'has "Ł", which the screen cannot show'),
    ('[["a", "{roll}"]]', 'has "{", which the screen cannot show'),
    ("[[1, 1.5]]", "whole number or a word"),
    ("[[1, [2, 3]]]", "whole number or a word"),
    ("[[1, 10000]]", "from -9999 to 9999"),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("sets") / "tower.toml"


def sets_in(path, text):
    path.write_text(text, encoding="utf-8")
    return load(path)["sets"]


@pytest.mark.parametrize(
    "text",
    [SAMPLE, SAMPLE.replace('"', ""), SAMPLE.replace('"', "'"), SAMPLE.replace("[dice", "[Dice")],
)
def test_the_sample_however_it_is_quoted(path, text):
    assert sets_in(path, text) == SETS


@pytest.mark.parametrize(("typed", "dice"), MEANINGS)
def test_dice_mean_what_they_seem_to(typed, dice):
    assert dice_sets.read_all([("dice", "A", typed)]) == [["A", "dice", *dice]]


@pytest.mark.parametrize(("typed", "rules", "dice"), RULES)
def test_a_games_rules_are_stored_with_its_dice_and_written_back(typed, rules, dice):
    [lines] = dice_sets.read_all([("dice", "A", typed)])
    assert lines == ["A", rules, *dice.split()]
    assert dice_sets.read_all([dice_sets.as_typed(lines)]) == [lines]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"throws": 0}, "throws is a whole number from 1 to 9"),
        ({"throws": True}, "throws is a whole number"),
        ({"total": 3}, "total is true or false"),
        ({"rolls": 3}, "no rolls; it has dice, throws and total"),
        ({"spinner": "d6"}, "give its dice once"),
        ({"dice": "d6+1", "total": False}, "so it needs one"),
        ({"dice": "d6 v d6", "throws": 2}, "a battle has no"),
    ],
)
def test_an_option_that_cannot_work_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        dice_sets.read_all([("dice", "A", {"dice": "5d6", **options})])


@pytest.mark.parametrize("name", ["Two dice", "Mum's dice", "D&D", "big_game", "Dr. Who 2", "Zoë"])
def test_a_name_needs_no_quotes(path, name):
    assert sets_in(path, f"[dice]\n{name} = d6") == [[name, "dice", "6"]]


@pytest.mark.parametrize(("value", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_what_cannot_work_gets_one_line_with_the_set_and_the_cause(path, value, cause):
    with pytest.raises(click.ClickException) as refusal:
        sets_in(path, f"[dice]\nFine = 'd6'\nDungeon = {value}")
    said = refusal.value.message.removeprefix(f"{path}: ")
    assert said.startswith("[dice] Dungeon: ")
    assert cause in said
    assert said.isprintable()
    assert len(said) < 200


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[dice]\n" + "".join(f"S{n} = d6\n" for n in range(9)), "S8: the tower keeps 8 sets"),
        ("[dice]\nA = d6\n[spinners]\na = d6", "a: another set has this name"),
        ("[dice]\nSnakes and Ladders = d6", "Snakes and Ladders: the name is too long"),
        ("[dice]\nŁukasz = d6", 'Łukasz: the name has "Ł"'),
        ("[dice]\nZoë = d6\nZOË = d6", "ZOË: another set has this name"),
        ("[spinners]\nA = 2d6", "A: a spinner is one list of faces"),
        ("[spinners]\nmute = true", "mute belongs under [show]"),
        ("[dice.Dungeon]\nsides = 6", "Dungeon: a set has no sides"),
        ("[die]\nA = d6", "did you mean dice?"),
        ("dice = 'd6'", "dice must be a table"),
    ],
)
def test_a_mistake_among_the_sets(path, text, cause):
    with pytest.raises(click.ClickException) as refusal:
        sets_in(path, text)
    assert cause in refusal.value.message


def test_every_letter_that_is_allowed_is_in_the_font_that_draws_it():
    canvas = new_tower().app.director.canvas
    for font, marks in (canvas.big, dice_sets._MARKS), (canvas.font, dice_sets._NAME_MARKS):
        for letter in (dice_sets._LETTERS + marks).replace(" ", "").replace("?", ""):
            assert font.rows(letter) != font.rows("?") and any(b"".join(font.rows(letter))), letter


def test_dice_as_their_games_write_them(path):
    text = """[dice]
Sword = "2d6+3"
Advantage = 2d20kh1
Five = { dice = "5d6", throws = 3, total = false }
"Zoë's dice" = "2W6"
"""
    assert sets_in(path, text) == [
        ["Sword", "dice bonus=3", "6", "6"],
        ["Advantage", "dice keep=1 end=2", "20", "20"],
        ["Five", "dice throws=3 total=0", *["6"] * 5],
        ["Zoë's dice", "dice", "6", "6"],
    ]


def test_every_line_that_the_manual_gives_to_copy_is_a_set(path):
    manual = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
    lines = re.findall(r"`(\w+ = .*?)`", manual)
    assert len([sets_in(path, "[dice]\n" + line)[0] for line in lines]) == 10


faces = st.lists(st.integers(-99, 99) | st.text("ad6 '-+", max_size=5), min_size=2, max_size=4)
dice = st.lists(faces | st.sampled_from(["d6", "2d6", "d100"]), min_size=1, max_size=5)


@given(st.lists(dice, max_size=3), faces)
def test_what_is_installed_and_pulled_loads_as_the_same_sets(path, thrown, spun):
    typed = [("dice", f"Set {number}", value) for number, value in enumerate(thrown)]
    wanted = dice_sets.read_all([*typed, ("spinners", "Wheel", [spun])])
    files = {}
    install({"sets": wanted}, files)
    assert sets_in(path, writing.render(read_saved(MemoryFiles(files)))) == wanted


def test_sets_travel_in_a_backup(tmp_path):
    files = {}
    install({"sets": SETS}, files)
    (tmp_path / "backup.zip").write_bytes(backups.pack(files))
    restored = backups.unpack(tmp_path / "backup.zip")
    assert read_saved(MemoryFiles(restored)) == {"sets": SETS}
    assert save_files.describe(restored) == ["  settings", "  sets of dice"]


def test_a_newer_firmwares_set_is_left_alone():
    files = {"saves/set3.a": slots.seal(1, 0, b"?", slots.VERSION + 1)}
    with pytest.raises(click.ClickException, match="sets of dice are from a newer"):
        install({"sets": SETS}, files)
    assert list(files) == ["saves/set3.a"]


def test_micropython_reads_and_refuses_as_cpython_does(micropython):
    values = [each[0] for each in MEANINGS + RULES]
    values += [
        "d0",
        "11d6",
        [],
        [["a", "b" * 13]],
        "grün, weiß",
        "Ł, a",
        7,
        "2d6!",
        "4d6dl1",
        "1,000, 5",
    ]
    code = f"""
from moontower_host.portable.dice_sets import as_typed, read_all
for value in {values!r}:
    try:
        print(read_all([as_typed(read_all([("dice", "A", value)])[0])]))
    except ValueError as error:
        print(error)
"""
    said = []
    exec(code, {"print": lambda line: said.append(str(line))})
    assert on_micropython.run(micropython, "-c", code).splitlines() == said
