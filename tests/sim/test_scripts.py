from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from moontower.rules import parts
from moontower_host.assets import assets
from moontower_host.cli import main
from moontower_host.pictures import frame_image
from moontower_host.portable.sim.script import Script
from moontower_host.settings_file import read_setting
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from support.on_micropython import assert_same_on_micropython
from support.towers import new_tower

SCRIPTS = sorted((Path(__file__).parent.parent / "scripts").glob("*.txt"))


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(text, *options, encoding="utf-8"):
        Path("game.txt").write_bytes(text.encode(encoding))
        return CliRunner().invoke(main, ["script", "game.txt", *options], catch_exceptions=False)

    return play


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_micropython_gives_the_same_frames_lights_and_tones(micropython, tmp_path, path):
    trace = assert_same_on_micropython(micropython, tmp_path, path.read_text(), path.name)
    assert sum(" frame " in line for line in trace) > 10


def test_it_prints_each_screen_and_keeps_the_game_over_a_power_cut(play):
    result = play(
        "# A comment\nrig 4\nchoose just DICE\npress 1  # the Pumpkin Die\n"
        "power-cycle\nexpect move 4\nexpect-not MOONTOWER\nhold back\n"
    )
    assert result.exit_code == 0
    assert result.output.index("MOONTOWER") < result.output.index("> press 1\n")
    assert result.output.index("MOVE 4") < result.output.index("MENU")


def test_a_screenshot_is_what_the_glass_shows(play):
    assert play("screenshot home", "--out", "shots/new", "--scale", "2").exit_code == 0
    assert Image.open("shots/new/home.png").tobytes() == frame_image(new_tower().frame, 2).tobytes()


def test_the_seed_and_the_settings_decide_the_throws(play):
    rolls = "press roll roll roll roll roll roll\n" + "press roll\n" * 6
    assert play("seed 1\n" + rolls).output == play("seed 1\n" + rolls).output
    assert play("seed 1\n" + rolls).output != play("seed 2\n" + rolls).output
    assert play("set pumpkin_die [7, 8]\nrig 2\npress roll\nexpect MOVE 8").exit_code == 0


def test_a_seed_keeps_the_dice_that_it_was_released_with_over_a_power_cut_in_a_tune(play):
    throws = "".join(f"press 1\nexpect MOVE {face}\n" for face in (3, 5, 6, 5, 5, 5))
    assert play("press roll roll 2 3\npower-cycle\n" + throws).exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_from_notepad_plays(play, encoding):
    text = "# Zoë\r\nPress\tRoll\r\nexpect \u201cMOVE\u201d\r\n"
    assert play(text, encoding=encoding).exit_code == 0


def test_a_script_under_a_banner_plays(play):
    assert play("# " * 30 + "\npress roll\nexpect MOVE\n").exit_code == 0


@pytest.mark.parametrize(
    "start", ["", "press ", "wait ", "settle ", "screenshot /", "expect ", "choose ", "set mute "]
)
def test_an_error_cuts_a_long_quote(play, start):
    result = play(start + "x\x1b" + "x" * 5000)
    assert result.exit_code == 1
    assert "xxx..." in result.stderr and "x" * 61 not in result.stderr
    assert "\x1b" not in result.stderr


@pytest.mark.parametrize(
    "keys", [["Showdown", "Mummy"], ["Board game", "Werewolf"], ["Just Dice", "Ghost"]]
)
def test_choose_finds_a_key_that_has_made_way_for_help(play, keys):
    assert play("".join(f"choose {key}\n" for key in keys)).exit_code == 0


def test_set_gives_the_tower_sets_of_dice_and_names_one_that_cannot_work(play):
    top = "set dice.Dungeon 2d6, d4\nset Spinners.Jobs = [dishes, bins]\n"
    assert (
        play(top + "choose Just Dice\npress 5 4\nexpect 1 Dungeon 2d6 d4\nexpect 2 Jobs").exit_code
        == 0
    )
    assert "game.txt:3: set: [dice] Big: 11d6" in play(top + "set dice.Big 11d6").stderr


@pytest.mark.parametrize("end", ["\r", "\r\n", "\v", "\u2028"])
def test_a_comment_ends_with_its_line_however_lines_end(play, end):
    result = play(end.join(["# A comment", "press roll", "expect Banshee"]))
    assert result.exit_code == 1 and "game.txt:3: expect: " in result.stderr


def test_text_from_a_word_processor_plays_on_both_interpreters(micropython, tmp_path):
    text = "# Hm\u2026\rpower\u2013cycle\rpress\u00a0roll\rexpect \u2018move\u2019\r"
    trace = assert_same_on_micropython(micropython, tmp_path, text)
    assert any(line.startswith("script:4 ") for line in trace)


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        ("set mute yes", {"mute": True}),
        *[
            (f"set {named} d4", {"sets": [["Dr. Who", "dice", "4"]]})
            for named in ('dice."Dr. Who"', "'dice.Dr. Who' =", "dice.Dr. Who =")
        ],
        *[
            (f"set dice.A {value}", {"sets": [["A", "dice throws=2", "4"]]})
            for value in ("{ dice = d4, throws = 2 }", '= {"dice": "d4", "throws": 2}')
        ],
        ("set Mute = On", {"mute": True}),
        ("set mute true\nset mute null", {}),
        ("set controller SH1106", {"controller": "sh1106"}),
        ('set brightness "5"', {"brightness": 5}),
        ('set spinner [1, "spin again"]', {"spinner": [1, parts.SPIN_AGAIN]}),
        (f"set spinner [1, {parts.SPIN_AGAIN}]", {"spinner": [1, parts.SPIN_AGAIN]}),
        (
            "set tracker_spaces 4\nset cloudless_space 2",
            {"tracker_spaces": 4, "cloudless_space": 2},
        ),
    ],
)
def test_set_takes_values_as_the_settings_file_spells_them(lines, meaning):
    tower = Script("game.txt", lines, read_setting).switch_on(dict(assets()))
    assert read_saved(MemoryFiles(tower.files)) == meaning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("press 1\n" * 140_000, "over 1024 KB"),
        ("press" + " 1" * 5000, "over 10000 characters"),
        ("set ghost_die [" + "1, " * 3000 + "1]", "up to 12 faces"),
        ("set dice.A [" + "1, " * 3000 + "1]", "up to 20 faces"),
        ("set mute on\n" * 1001, "up to 1000 lines"),
        ("set spinners.A [1,000, 500]", "1,000 is ambiguous"),
        ("set spinner " + "[" * 3000, "none inside it"),
        ("wait " + "9" * 5000, "needs a whole number"),
        ("p\0r\0e\0s\0s\0 \0001\0", "save it as UTF-8"),  # UTF-16 with no mark
        ("{\\rtf1\\ansi press 1}", "rich text"),
        ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not plain text"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_a_script_is_refused_before_anything_runs(play, text, cause):
    result = play(text, encoding="latin-1")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("prss 1", "no such command"),
        ("press 6", 'not "6"'),
        ("press", "needs a button"),
        ("hold back soon", 'not "soon"'),
        ("wait -1", 'not "-1"'),
        ("wait", "needs a whole number"),
        ("rig 0", "from 1 to 256"),
        ("settle down", "takes nothing"),
        ("expect", "needs some text"),
        ("screenshot ../home", "no folder"),
        ("screenshot a/b", "no folder"),
        ("seed 3", "at the top"),
        ("expect Banshee", "is not on the screen"),
        ("expect-not moontower", "is on the screen"),
        ("expect-not \u201cMOONTOWER\u201d", "is on the screen"),
        ("expect-not 'moontower'", "is on the screen"),
        ('expect-not "moontower', "a quote at both ends"),
        ('expect-not "moontower", "ghost"', "a quote at both ends"),
        ("expect-not moontower\u2122", "could never fail"),
        ("choose Chess", '"vault"'),
        ("press roll", "only 6 faces"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(play, line, cause):
    result = play("rig 7\n\n" + line)
    assert result.exit_code == 1
    assert "game.txt:3: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    "line", ["set mute", "set mute maybe", "set mute 1", "set muted true", "set pumpkin_die 3"]
)
def test_a_bad_setting_names_its_line(play, line):
    result = play(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "game.txt:1: set: " in result.stderr


def test_an_empty_script_says_that_it_checked_nothing(play):
    assert "nothing was checked" in play("# To do").stderr
    assert play("settle").stderr == ""


def test_of_several_settings_the_one_at_fault_is_named(play):
    assert "game.txt:2: set: " in play("set mute on\nset ghost_die [0]\nset flip on").stderr


def test_an_ending_that_notepad_added_is_pointed_out(tmp_path):
    (tmp_path / "game.txt.txt").touch()
    result = CliRunner().invoke(main, ["script", str(tmp_path / "game.txt")])
    assert result.exit_code == 2 and "there is a game.txt.txt" in result.stderr


def test_a_screenshot_that_cannot_be_written_names_its_line(play):
    Path("home.png").mkdir()
    assert "game.txt:1: screenshot: cannot write home.png" in play("screenshot home").stderr
