"""Sets of dice and spinners on the tower."""

from binascii import crc32
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moontower.board.pins import MOON_PIXELS
from moontower.chance import Chance
from moontower.chance.pool import Pool
from moontower.core.referee import Referee
from moontower.games.just_dice.side import faces, hand
from moontower.games.just_dice.table import Table
from moontower.rules._packing import pack
from moontower.rules.parts import Parts
from moontower.show.side import speech
from moontower.store import Store, slots
from moontower.store.side import sets
from moontower_host.portable import dice_sets
from moontower_host.portable.sim.parts import Flash
from moontower_host.settings_file import install
from moontower_host.settings_file.saving import MemoryFiles
from support.haunted import choose
from support.noise import biased, noisy_board
from support.sets import open_set, tower_with
from support.towers import new_tower


def saved(tower):
    return dice_sets.saved(Store(MemoryFiles(tower.files)))


def test_a_new_tower_has_sets_that_show_the_range():
    tower = new_tower(skip_frames=True)
    tower.rig(17, 5, 2, 3, 4)
    said = {"d20": "Die: 17", "Colour": "Die: blue", "Coin": "Die: tails", "Two dice": "TOTAL 7"}
    for name, words in said.items():
        open_set(tower, name).press("roll")
        assert words in tower.text


def test_of_the_256_bytes_each_side_of_every_size_gets_as_many_as_the_others(monkeypatch):
    chance = Chance(noisy_board(biased(0.5)))
    waiting = []
    monkeypatch.setattr(Chance, "refresh", lambda chance: None)
    monkeypatch.setattr(Pool, "byte", lambda pool: waiting.pop())
    own = [",".join(f"w{side}" for side in range(sides)) for sides in range(2, 21)]
    for die in [*map(str, range(2, 101)), *own]:
        sides = sets.sides(die)
        referee = Referee(Store(MemoryFiles({})), chance, "just_dice", Table(Parts()))
        shown = Counter()

        def throw(referee=referee, die=die, shown=shown):
            shown[sets.face(die, hand.throw(referee, "Set", die, 7))] += 1

        for byte in range(256 - 256 % sides):
            waiting[:] = [byte, *range(256 - 256 % sides, 256)]  # those on the right are discarded
            referee.play(throw, remember=False)
            assert not waiting
        expected = die.split(",") if "," in die else map(str, range(1, sides + 1))
        assert shown == dict.fromkeys(expected, 256 // sides)


def test_a_result_taken_back_follows_its_set_and_not_the_place_in_the_list():
    tower = open_set(tower_with("d100"))
    tower.rig(73, 5)
    tower.press("roll")
    tower.press("back")
    install({"sets": [["New", "dice", "100"], ["Set", "dice", "100"]]}, tower.files)
    tower.power_cycle()
    open_set(tower, "New").press("roll")
    assert "Die: 5" in tower.text and "Same roll" not in tower.text
    open_set(tower).press("roll")
    assert "Die: 73" in tower.text and "Same roll" in tower.text


@pytest.mark.parametrize(
    ("die", "tally"),
    [("d6", 1), ([1, 2, 3, 4, 5, 6], 1), ([6, 5, 4, 3, 2, 1], 4), (list("abcdef"), None)],
)
def test_the_fairness_tally_counts_any_die_with_the_faces_1_to_6(die, tally):
    tower = open_set(tower_with([die]))
    tower.rig(2)
    tower.press("roll")
    assert tower.app.stage.chance.tally == [int(face == tally) for face in range(6)]


def holding_two_of_five():
    tower = open_set(new_tower(skip_frames=True), "Five dice")
    tower.rig(6, 6, 1, 2, 3, 4, 5, 5, 5)
    for button in ("roll", "1", "2"):
        tower.press(button)
    return tower


def leave(tower):
    tower.hold("back")
    tower.choose("Leave")


@pytest.mark.parametrize("way_back", ["Held", "Sets", "Home"])
def test_a_held_hand_outlives_homes_roll_and_the_moon(way_back):
    tower = holding_two_of_five()
    leave(tower)
    tower.press("roll")
    assert "MOVE 4" in tower.text and "More has held dice" in tower.text
    choose(tower, "More", "Moon+", "Moon+")
    tower.power_cycle()
    if way_back == "Held":
        choose(tower, "More", "Held")
    elif way_back == "Sets":
        open_set(tower, "Five dice")
    else:
        leave(tower)
        tower.choose("Just Dice")
    assert "Dice: 6 6 1 2 3" in tower.text and "Held: 6 6" in tower.text
    tower.press("roll")
    assert "Dice: 6 6 5 5 5" in tower.text and "Throw 2 of 3" in tower.text


def test_two_dice_are_three_presses_from_home_while_a_hand_is_held():
    tower = holding_two_of_five()
    leave(tower)
    for button in ("roll", "5", "3"):
        tower.press(button)
    assert "Dice: 5 5" in tower.text
    choose(tower, "More", "Held")
    assert "Held: 6 6" in tower.text


def test_the_held_hand_of_a_set_that_is_gone_does_not_wait():
    tower = open_set(tower_with("3d6"))
    tower.press("roll")
    tower.choose("Hold")
    install({"sets": []}, tower.files)
    tower.power_cycle()
    tower.press("roll")
    assert "MOVE" in tower.text and "held" not in tower.text


def test_a_sets_throw_stays_on_the_screen_while_the_moon_moves():
    tower = open_set(new_tower(skip_frames=True), "Two dice")
    tower.rig(2, 5)
    tower.press("roll")
    choose(tower, "More", "Moon+")
    tower.press("roll")
    assert "Dice: 2 5" in tower.text
    choose(tower, "More", "Moon+")
    assert "Ghost 2 starts" in tower.text
    assert "Dice: 2 5" in open_set(tower, "Two dice").text


def test_back_takes_a_throw_off_the_count_and_done_starts_it_again():
    tower = open_set(tower_with({"dice": "2d6", "throws": 2}))
    tower.rig(1, 2, 3, 4, 5)
    for button in ("roll", "2", "roll", "back"):
        tower.press(button)
    assert "Throw 1 of 2" in tower.text and "Held: 1" in tower.text
    tower.choose("Done")
    tower.press("roll")
    assert "Throw 1 of 2" in tower.text and "Dice: 3 4" in tower.text


def test_the_ready_made_sets_give_way_to_the_owners_of_the_same_name():
    tower = open_set(tower_with("d4", name="two DICE"), "two DICE")
    tower.choose("Sets")
    assert tower.labels == ["two DICE", "Five dice", "Six dice", "Picture dice", "More"]


def test_the_voice_says_the_dice_and_what_they_come_to():
    tower = open_set(tower_with("4d6kh3"))
    tower.rig(5, 1, 6, 2)
    tower.press("roll")
    assert speech.news(tower.app.director.view, "") == "Dice: 5 1 6 2 | Dropped: 1 | TOTAL 13"


def test_a_throw_is_saved_before_it_is_shown_and_the_set_comes_back_at_power_on():
    tower = open_set(tower_with("d4", "d100"), "Set 2")
    tower.rig(73, 1)
    tower.down("roll")
    tower.wait(30)
    tower.up("roll")
    assert tower.app.director.busy
    tower.power_cycle()
    assert "Set 2" in tower.text and "Die: 73" in tower.text


def test_neither_back_nor_the_plug_nor_another_set_buys_a_second_roll():
    tower = open_set(tower_with(["d100 d7 2d6", ["a", "b", "c"]], "d100"))
    tower.rig(90, 7, 1, 2, 3, 11)
    tower.press("roll")
    tower.press("back")
    tower.power_cycle()
    open_set(tower, "Set 2").press("roll")
    assert "Die: 11" in tower.text and "Same roll" not in tower.text
    open_set(tower).press("roll")
    assert "Dice: 90, 7, 1, 2, c" in tower.text and "Same roll" in tower.text


def test_only_numbers_count_towards_the_total():
    tower = open_set(tower_with([[-3, 1], [0, 1], ["blank", 1], ["red", 1], "d4"]))
    tower.rig(1, 1, 1, 1, 1)
    tower.press("roll")
    assert "TOTAL -2" in tower.text and "Dice: -3, 0, blank, red, 1" in tower.text


def test_colours_are_named_and_share_the_ring_once_they_have_landed():
    tower = open_set(tower_with([["red", "Blue"]] * 2))
    tower.rig(2, 1)
    tower.press("roll")
    ring = [tuple(map(bool, tower.leds[pixel][::2])) for pixel in MOON_PIXELS]
    assert "Dice: Blue, red" in tower.text
    assert ring == [(False, True)] * 6 + [(True, False)] * 6


def test_any_of_ten_dice_can_be_held_over_a_power_cut():
    tower = open_set(tower_with("10d20"))
    tower.rig(*range(1, 11), *[20] * 7)
    for button in ("roll", "2", "5", "5", "2", "5", "4"):
        tower.press(button)
    assert tower.labels == ["Done", "Hold", "Hold", "Held", "More"]
    tower.power_cycle()
    tower.press("roll")
    assert "Dice: 1 20 20 20 20 20 7 20 20 10" in tower.text
    choose(tower, "Done")
    assert "Held" not in tower.text


def test_the_tower_throws_a_set_even_with_real_dice():
    tower = open_set(tower_with("d6", real_dice=True))
    tower.rig(4)
    tower.press("roll")
    assert "Die: 4" in tower.text


def test_a_set_of_numbered_dice_is_made_on_the_tower_and_erased_by_a_hold():
    tower = open_set(new_tower(skip_frames=True), "New set")
    choose(tower, "d6", "d6", "d8")
    tower.press("back")
    choose(tower, "More", "Other", "+5", "+1")
    tower.press("roll")
    tower.press("roll")
    assert saved(tower) == [["d13 2d6", "dice", "13", "6", "6"]]
    assert "Erase" not in tower.labels
    open_set(tower, "Erase a set")
    choose(tower, "d13 2d6", "Erase")
    assert len(saved(tower)) == 1
    tower.hold("5")
    assert saved(tower) == []


def test_a_new_set_takes_no_name_that_is_in_use_and_no_eleventh_die():
    tower = open_set(tower_with("d4", name="10d6"), "New set")
    choose(tower, *["d6"] * 10)
    assert not any(tower.labels)
    tower.press("roll")
    assert [lines[0] for lines in saved(tower)] == ["10d6", "Set 1"]


def test_a_set_that_the_owner_changes_or_removes_shows_no_throw_that_it_did_not_make():
    tower = open_set(tower_with("2d20"))
    tower.press("roll")
    tower.press("2")
    install({"sets": [["Other", "dice", "6"], ["Set", "dice", "a,b"]]}, tower.files)
    tower.power_cycle()
    assert "1 DIE" in tower.text
    tower.rig(2, 3)
    tower.press("roll")
    assert "Die: b" in tower.text
    install({"sets": []}, tower.files)
    tower.power_cycle()
    assert "JUST DICE" in tower.text
    tower.press("roll")
    assert "MOVE 3" in tower.text


def test_a_damaged_set_is_reported_once_and_the_others_are_unharmed():
    tower = tower_with("d4", "d8")
    tower.files["saves/set1.a"] = b"damaged"
    choose(tower, "Just Dice", "More", "Sets")
    assert "was damaged" in tower.text
    tower.power_cycle()
    choose(tower, "Just Dice", "More", "Sets")
    assert "Set 2" in tower.labels


def test_a_newer_firmwares_set_is_never_written_over():
    tower = new_tower(skip_frames=True)
    tower.files["saves/set1.a"] = newer = slots.seal(1, 0, b"?", slots.VERSION + 1)
    choose(tower, "Just Dice", "More", "Sets")
    assert "newer firmware" in tower.text
    tower.press("roll")
    choose(tower, "More", "More", "New set", "d4")
    tower.press("roll")
    assert (tower.files["saves/set1.a"], saved(tower)[-1][0]) == (newer, "d4")


def test_the_largest_sets_are_read_only_in_just_dice(monkeypatch):
    tower = tower_with(*[[["W" * 12] * 20] * 10] * 8)
    read, usual = [], Flash.open
    monkeypatch.setattr(Flash, "open", lambda flash, path: read.append(path) or usual(flash, path))
    tower.power_cycle()
    tower.press("roll")
    assert "saves/set1.a" not in read
    open_set(tower, "Set 8").press("roll")
    assert "WWWWWWWWWWWW" in tower.text and "saves/set1.a" in read


def saved_in_format_3(name, lines, state, faces, kept=(b"", b"")):
    """A tower that was showing this set."""
    checksum = crc32("".join(line + "\n" for line in lines).encode()).to_bytes(4, "little")
    table = pack(Parts().pack(), state, faces, name, checksum, b"\0")
    tower = new_tower(skip_frames=True)
    payload = pack(b"\1\0\xff\xff\xff", table, *kept, b"")
    tower.files["saves/just_dice.a"] = slots.seal(99, 0, payload, 3)
    return tower


def test_a_starter_set_that_format_3_never_wrote_keeps_its_throw_and_what_back_took():
    coin = ["Coin", "dice", "heads,tails"]
    # In the fourth place, a die with two faces had purpose 107, and tails was 122.
    tower = saved_in_format_3(b"Coin", coin, (1, 1, 5, 0, 0, 0, 0, 0), [0], ([107], [122]))
    tower.power_cycle()
    assert "Die: heads" in tower.text
    tower.rig(1)
    tower.press("roll")
    assert "Die: tails" in tower.text and "Same roll" in tower.text


@pytest.mark.parametrize(("count", "then"), [(2, "Dice: 5 5"), (3, "Dice: 1 5 5")])
def test_a_die_held_in_format_3_stays_held_unless_it_is_one_of_two(count, then):
    lines = ["Old", "dice"] + ["6"] * count
    tower = saved_in_format_3(b"Old", lines, (1, 1, 5, 0, 0, 0, 1, 0), [0] * count)
    tower.files["saves/set2.a"] = slots.seal(1, 0, "\n".join(lines).encode(), 3)
    tower.power_cycle()
    tower.rig(5, 5)
    tower.press("roll")
    assert then in tower.text


def test_a_set_saved_in_format_3_opens():
    tower = new_tower(skip_frames=True)
    tower.files["saves/set5.a"] = slots.seal(1, 0, b"Mixed\ndice\n20\nyes,no", 3)
    tower.rig(20, 2)
    open_set(tower, "Mixed").press("roll")
    assert "Dice: 20, no" in tower.text


def test_a_full_flash_refuses_a_new_set_and_keeps_what_was_entered():
    tower = open_set(new_tower(skip_frames=True), "New set")
    tower.hardware.flash.full = True
    tower.choose("d8")
    tower.press("roll")
    assert "could not be saved" in tower.text
    tower.hardware.flash.full = False
    tower.press("roll")
    assert saved(tower)[-1] == ["d8", "dice", "8"]


words = (
    st.text(dice_sets._LETTERS.replace("0123456789", "1" + dice_sets._MARKS), max_size=4)
    | st.text("WMA1 ", min_size=5, max_size=12).map("A{}".format).map(lambda word: word[:12])
    | st.sampled_from([*faces.PICTURES, *faces.COLOURS, "W" * 12, -9999, 100, 888, 0])
)
own_dice = st.lists(words, min_size=2, max_size=2)
names = st.sampled_from(["W" * 16, "W" * 12, "Zoë"])


@settings(max_examples=20)
@given(st.lists(own_dice | st.sampled_from(["d6", "d100"]), min_size=1, max_size=10), names)
def test_every_die_of_any_set_can_be_held_and_nothing_is_clipped(dice, name):
    tower = open_set(tower_with({"dice": dice, "throws": 3}, name=name), name)
    for button in ("roll", "back", "roll"):
        tower.press(button)
    if len(dice) > 1:
        done = tower.labels[-1] == "Hold"  # then holding them all ends the hand
        for _ in range(len(dice) + 1):
            while "Hold" in tower.labels:
                tower.choose("Hold")
            done = done or "Done" in tower.labels
            if "More" in tower.labels:
                tower.choose("More")
        assert done
        assert tower.app.stage.flow.table.held == (1 << len(dice)) - 1


@pytest.mark.parametrize(
    "typed",
    ["5d100 v 5d100", "9d100 v d6", "d6 v 4d100", "7dF v 3dF", "10d100kl1+9999", "5d6kh2-9999"],
)
def test_the_widest_battles_and_totals_fit(typed):
    tower = open_set(tower_with(typed))
    tower.rig(*([100] * 5 if "100" in typed[:5] else []))
    tower.press("roll")
    assert "Dice: " in tower.text


@pytest.mark.parametrize("table", dice_sets.TABLES)
def test_every_picture_and_the_widest_words_fit_a_lone_die_or_a_spinner(table):
    shown = [*faces.PICTURES, "Œ" * 12, "W" * 6, -9999, "blank"]
    tower = open_set(tower_with([shown], table=table))
    for side, face in enumerate(shown, 1):
        tower.rig(side)
        tower.press("roll")
        assert f": {face}" in tower.text
