import codecs
from pathlib import Path

import click
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from moontower.rules import parts
from moontower.store import Store
from moontower.store.settings import OPTIONS, PARTS, Settings
from moontower_host.settings_file import install, layout, load, writing
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from moontower_host.text_file import read_text

EXAMPLE = Path(__file__).parents[2] / "tower.example.toml"

CLEAN = """\
# Zoë\u2019s box
[haunted]
pumpkin_die = [1, 2, 2, 3]
spinner = [1, "spin again", "no one home"]
tracker_spaces = 8

[hardware]
controller = "sh1106"
flip = true
"""
MEANING = {
    "pumpkin_die": [1, 2, 2, 3],
    "spinner": [1, parts.SPIN_AGAIN, parts.NO_ONE_HOME],
    "tracker_spaces": 8,
    "controller": "sh1106",
    "flip": True,
}
WINDOWS = CLEAN.replace("\n", "\r\n")
SAVED_AS = {
    "clean": CLEAN.encode(),
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": WINDOWS.encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16 LE": codecs.BOM_UTF16_LE + WINDOWS.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + WINDOWS.encode("utf-16-be"),
    "Windows-1252": WINDOWS.encode("cp1252"),
    "capitals": CLEAN.upper().encode(),
    "title case": CLEAN.title().encode(),
    "curly quotes": CLEAN.replace('"sh1106"', "\u201csh1106\u201d").encode(),
    "other words": CLEAN.replace('1, "spin again"', '"1 candy", "Spin-Again!"').encode(),
    "Windows-1252 added to a BOM": codecs.BOM_UTF8 + WINDOWS.encode("cp1252"),
    "bare words": CLEAN.replace('"', "").encode(),
    "single quotes": CLEAN.replace('"', "'").encode(),
    "curly single quotes": CLEAN.replace('"sh1106"', "\u2018sh1106\u2019").encode(),
    "curly, in Windows-1252": CLEAN.replace('"sh1106"', "\u201csh1106\u201d").encode("cp1252"),
    "quoted numbers": CLEAN.replace("8", '"8"').replace("[1,", "['1',").encode(),
    "a leading zero": CLEAN.replace("8", "08").encode(),
    "bare words on many lines": CLEAN.replace('"', "").replace(", ", ", # it's\n").encode(),
    "exactly 64 KB": CLEAN.encode().ljust(65536, b"#"),
}

YACHT = 'Yacht = { dice = "5d6", throws = 3, total = false }'
MISTAKES = [
    ("[haunted]\npumkin_die = [1]", "pumkin_die is not a setting; did you mean pumpkin_die?"),
    ("[hauntd]\npumpkin_die = [1]", "[hauntd] is not a table; did you mean haunted?"),
    ("[show]\nvolume = 3", "volume is not a setting; there are language, brightness,"),
    ("pumpkin_die = [1]", "pumpkin_die belongs under [haunted]"),
    ("[haunted]\nmute = true", "mute belongs under [show]"),
    ("haunted = 3", "haunted must be a table"),
    ("[[haunted]]\ntracker_spaces = 6", "haunted must be a table"),
    ("[show]\nmute = true\nMUTE = false", "mute is set twice"),
    ("[show]\nmute = true\nmute = false", "line 3 (mute = false): this name is there twice"),
    ("[show]\nmute = 1", "mute must be false or true, not 1"),
    ("[show]\nmute = maybe", 'mute must be false or true, not "maybe"'),
    ("[show]\nmute: yes", "line 2 (mute: yes): write mute = and then false or true"),
    ("```toml\n[show]\n```", "line 1 (```toml): is neither a [table] nor key = value"),
    ("[show]\nbrightness = on", "brightness must be a whole number from 1 to 5"),
    ('[hardware]\ncontroller = "sh1106', 'then "ssd1306", "ssd1309" or "sh1106"'),
    ("[decoration]\nidle_seconds = 1,200", "line 2 (idle_seconds = 1,200)"),
    ("[decoration]\nidle_seconds = 2 minutes", 'to 3600, not "2 minutes"'),
    ("[haunted]\nghost_die = 1, 2", "inside [ ] with commas between"),
    ("[haunted]\nghost_die = [1 2]", "commas go between faces"),
    ("{\\rtf1\\ansi [show]\\\nmute = true}", "Format > Make Plain Text"),
    ("[show]\nbrightness = true", "brightness must be a whole number from 1 to 5, not true"),
    ("[show]\nbrightness = 3.0", "brightness must be a whole number from 1 to 5, not 3.0"),
    ("[show]\nbrightness = 2026-10-31", "brightness must be a whole number"),
    ("[show]\nbrightness = 0x" + "f" * 5000, "brightness must be a whole number"),
    ('[show]\n"two\\nlines" = 1', "two\\nlines is not a setting"),
    ('[hardware]\ncontroller = "oled"', 'controller must be "ssd1306", "ssd1309" or "sh1106"'),
    ("[haunted]\nghost_die = 6", "ghost_die must be a list"),
    ("[haunted]\nghost_die = [1, 2\n\ntracker_spaces = 6\n", "line 2 (ghost_die = [1, 2)"),
    ("[haunted]\nghost_die = [1, 2", "line 2 (ghost_die = [1, 2)"),
    ("[haunted]\nghost_die = []", "ghost_die needs 1 to 12 faces"),
    ("[haunted]\nghost_die = [0]", "ghost_die cannot have the face 0"),
    ("[haunted]\nghost_die = [true]", "ghost_die cannot have the face true"),
    ("[haunted]\ndie = " + "[" * 3000, "nested"),
    ("[haunted]\nspinner = [1, 22]", "spinner cannot have the face 22"),
    ('[haunted]\nspinner = ["boo"]', 'spinner cannot have the face "boo"'),
    ('[haunted]\nspinner = ["spin again"]', "spinner cannot be all Spin Again"),
    ('[haunted]\nhouse_die = ["candy and roll again"]', "house_die cannot be all roll-again"),
    ("[haunted]\ntracker_spaces = 13", "tracker_spaces must be a whole number from 4 to 12"),
    ('[haunted]\ntracker_spaces = "six"', 'from 4 to 12, not "six"'),
    ("[haunted]\ncloudless_space = 5", "cloudless_space must be a whole number from 2 to 4"),
    ("[haunted]\ntracker_spaces = 4", "when tracker_spaces is 4; add a cloudless_space line"),
    ("[hardware]\nled_cap_ma = 501", "led_cap_ma must be a whole number from 50 to 500"),
    ("[spinners]\nPrizes = [1,000, 500]", "line 2 (Prizes = [1,000, 500]): 1,000 is ambiguous"),
    ("[spinners]\nPrizes = [\n  bust, # sorry\n  2,500,\n]", "2,500 is ambiguous"),
    ("[spinners]\nPrizes = 1,500, 500", "1,500 is ambiguous"),
    ("[spinners]\nSpinner = [a, b", "line 2 (Spinner = [a, b): close each ["),
    ("[spinners]\nspinner = [1, 2]", 'belongs under [haunted]; to name a set, write "spinner"'),
    ("[spinners]\nGhost_Die = [1, 2]", "ghost_die belongs under [haunted]"),
    ("[spinners]\nFlip = true", "flip belongs under [hardware]"),
    ("[dice]\nFlip = d0", "Flip: d0 cannot be"),
    ("[dice]\nZoë = d0", "Zoë: "),
    ("[dice]\nA\u202eB = d6", "A\\u202eB: "),
    ("[show]\n" + '"a".' * 9000 + "b = 1", "too many dots"),
    ("#" * 65537, "is over 64 KB"),
    ("PK\x03\x04\0\0", "is not plain text"),
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("settings") / "tower.toml"


def loaded(path, data):
    path.write_bytes(data)
    return load(path)


@pytest.mark.parametrize("way", SAVED_AS)
def test_however_the_file_was_saved_it_means_the_same(path, way):
    assert loaded(path, SAVED_AS[way]) == MEANING


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("comment", ["é", "£5 \u2014 Mum\u2019s", "Größe", "🎃🎃🎃👻", "═" * 40])
def test_a_comment_does_not_upset_a_short_file(path, comment, encoding):
    data = f"# {comment}\n[show]\nmute = true\n".encode(encoding, errors="replace")
    assert loaded(path, data) == {"mute": True}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("end", ["", "é"])
def test_a_banner_is_read_as_a_banner(path, encoding, end):
    for marks in range(1, 40, 4):
        text = "# " * marks + end + "\n[show]\nmute = true\n"
        assert loaded(path, text.encode(encoding)) == {"mute": True}


runs = st.tuples(
    st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=3), st.integers(1, 40)
)


@given(st.lists(runs, max_size=4))
@example([("# coding: cp1252\n", 1), ("Ã©", 3)])
@example([("+AGE-~{", 20), ("\x1a", 1)])
def test_valid_utf_8_is_always_itself(path, runs):
    text = "".join(run * times for run, times in runs)
    path.write_bytes(text.encode())
    assert read_text(path, 64) == text.removeprefix("\ufeff")


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_switch_takes_everyday_words(path, quote):
    for meaning, words in ((True, ["yes", "On", "TRUE"]), (False, ["No", "off", "false"])):
        for word in words:
            text = f"[show]\nmute = {quote}{word}{quote}  # shh"
            assert loaded(path, text.encode())["mute"] is meaning


@pytest.mark.parametrize("saved_as", ["tower.toml.txt", "tower.toml.rtf", "tower.txt"])
def test_an_ending_that_an_editor_added_is_pointed_out(tmp_path, saved_as):
    (tmp_path / saved_as).write_text(CLEAN)
    with pytest.raises(click.ClickException, match=f"there is a {saved_as},"):
        load(tmp_path / "tower.toml")


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, b"[haunted]\r\n"])
def test_an_empty_file_names_nothing(path, data):
    assert loaded(path, data) == {}


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_gets_one_line_with_the_file_the_key_and_the_cause(path, text, cause):
    with pytest.raises(click.ClickException) as refusal:
        loaded(path, text.encode())
    assert refusal.value.message.startswith(f"{path}: ")
    assert cause in refusal.value.message
    assert refusal.value.message.isprintable()


@pytest.mark.parametrize(
    ("typed", "careful"),
    [
        ("Loot = 2d6, d4  # the chest", 'Loot = "2d6 d4"'),
        ("Whose = [Mum's turn, Dad's turn]", """Whose = [["Mum's turn", "Dad's turn"]]"""),
        ("Whose = Mum's turn, Dad's turn", """Whose = [["Mum's turn", "Dad's turn"]]"""),
        ("Dr. Who = d6", '"Dr. Who" = "d6"'),
        ("Flip = [heads, tails]", '"Flip" = [["heads", "tails"]]'),
        ("Spinner = [1, 2]", '"Spinner" = [[1, 2]]'),
        ("Steps = [+1, 1, -1]", 'Steps = [["+1", "1", "-1"]]'),
        ("Prizes = [100,200,300]", "Prizes = [[100, 200, 300]]"),
        ("Siege = 3d6 v 2d6", 'Siege = "3d6 v 2d6"'),
        ("Yacht = {dice=5d6, throws=3, total=no}", YACHT),
        ("Yacht.dice = 5d6\nYacht.throws = 3\nYacht.total = false", YACHT),
    ],
)
def test_a_set_means_the_same_without_its_quotes(path, typed, careful):
    meaning = loaded(path, f"[dice]\n{careful}".encode())
    assert meaning["sets"]
    assert loaded(path, f"[dice]\n{typed}".encode()) == meaning


@pytest.mark.parametrize("name", ["Zo\u00eb's dice", "Zoe\u0308\u2019s dice"])
@pytest.mark.parametrize("quote", ["", '"'])
def test_a_name_keeps_its_accent_however_that_is_encoded(path, name, quote):
    values = loaded(path, f"[dice]\n{quote}{name}{quote} = 2W6".encode())
    assert values == {"sets": [["Zo\u00eb's dice", "dice", "6", "6"]]}


def test_a_file_or_a_save_from_before_a_setting_was_retired_or_limited_still_opens(path):
    assert loaded(path, b"[hardware]\nslow_led_timing = true\nflip = true") == {"flip": True}
    files = MemoryFiles({})
    Store(files).save("settings", b'{"led_cap_ma":1500,"slow_led_timing":true,"mute":true}')
    assert read_saved(files) == {"mute": True, "led_cap_ma": 500}


def test_a_file_that_is_not_there_is_named(path):
    with pytest.raises(click.ClickException, match=r"absent\.toml: cannot be read"):
        load(path.with_name("absent.toml"))


@given(st.integers(0, len(CLEAN)), st.integers(0, 4), st.text("[]{}=\"'.,#\\\n 1aé\0", max_size=4))
def test_no_slip_of_the_keyboard_gives_a_traceback(path, start, deleted, typed):
    try:
        values = loaded(path, (CLEAN[:start] + typed + CLEAN[start + deleted :]).encode())
    except click.ClickException as refusal:
        assert refusal.message.isprintable()
    else:
        files = {}
        install(values, files)
        assert read_saved(MemoryFiles(files)) == values


def test_the_file_has_a_key_for_every_setting():
    keys = [key for table in layout.TABLES.values() for key in table]
    assert sorted(keys) == sorted([*PARTS, *OPTIONS])


def test_every_face_that_a_part_can_have_can_be_written_and_read(path):
    for name, faces in parts.POSSIBLE_FACES.items():
        for face in faces:
            values = {name: [1, face]}
            assert loaded(path, writing.render(values).encode())[name] == [1, face]


def test_the_example_is_up_to_date_and_changes_nothing():
    assert EXAMPLE.read_text() == writing.render({})
    assert not load(EXAMPLE).keys() & {*PARTS, *layout.TABLES["hardware"]}
    files = {}
    install(load(EXAMPLE), files)
    assert read_saved(MemoryFiles(files)) == {}


def test_installing_replaces_the_settings_and_leaves_games_alone():
    flash = {}
    Store(MemoryFiles(flash)).save("vault", b"game")
    install({"mute": True}, flash)
    install(MEANING, flash)
    store = Store(MemoryFiles(flash))
    assert (Settings(store).mute, Settings(store).flip) == (False, True)
    assert store.load("vault") == b"game"
