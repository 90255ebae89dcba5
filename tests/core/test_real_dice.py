"""Entering real dice, shown in Just Dice; every game asks in the same way."""

from moontower.rules import parts
from support.haunted import choose
from support.held import unloaded_but_held
from support.towers import new_tower


def asking_for(count):
    tower = new_tower(skip_frames=True, real_dice=True)
    choose(tower, "Just Dice", "More", "Dice", str(count))
    return tower


def press(tower, buttons):
    for button in buttons.split():
        tower.press(button)


def test_a_die_takes_one_press_and_roll_is_the_six():
    tower = asking_for(3)
    assert tower.labels == ["1", "2", "3", "4", "5"]
    press(tower, "2 roll 5")
    assert "Dice: 2 6 5" in tower.text


def test_quick_taps_of_equal_dice_all_count():
    tower = asking_for(5)
    for button in ("3", "3", "roll", "roll", "1"):
        tower.down(button)
        tower.wait(60)
        tower.up(button)
        tower.wait(60)
    tower.settle()
    assert "Dice: 3 3 6 6 1" in tower.text


def test_mashing_roll_enters_nothing():
    tower = asking_for(1)
    press(tower, "roll " * 8)
    assert tower.labels == ["Yes", "", "", "", "No"]
    assert not tower.app.stage.flow.table.under_way()
    choose(tower, "Yes")
    assert "Dice: 6" in tower.text


def test_one_six_is_believed_after_a_keyed_die_but_not_two_running():
    tower = asking_for(1)
    press(tower, "2 roll roll")
    assert "Dice: 6" in tower.text
    press(tower, "roll roll")
    assert "REALLY?" in tower.text
    choose(tower, "No", "4")
    assert "Dice: 4" in tower.text


def test_back_corrects_a_die_even_the_last():
    tower = asking_for(3)
    press(tower, "1 2 back 3 4")
    assert "Dice: 1 3 4" in tower.text
    tower.press("back")
    assert "1 3 ?" in tower.text
    tower.press("5")
    assert "Dice: 1 3 5" in tower.text


def test_a_side_screens_throw_can_be_corrected_and_leaves_no_unloaded_code_behind():
    tower = new_tower(skip_frames=True, real_dice=True)
    choose(tower, "Ghost Hunt", "Witch", "Frank")
    while "What came up?" not in tower.text:
        tower.press("roll")
    press(tower, "2 5")
    assert not unloaded_but_held(tower.app)
    press(tower, "back 1")
    assert "Witch starts" in tower.text


def test_the_menu_and_help_keep_half_entered_dice():
    tower = asking_for(3)
    press(tower, "1 2")
    tower.hold("back")
    choose(tower, "Help")
    while "How to play" in tower.text:
        tower.press("roll")
    assert "1 2 ?" in tower.text


def test_the_spinner_is_asked_for_by_picture():
    tower = new_tower(skip_frames=True, real_dice=True)
    choose(tower, "Just Dice", "Spin")
    assert tower.labels == ["1", "2", "3", "Nobody", "Empty"]
    choose(tower, "Nobody")
    assert "NO ONE HOME" in tower.text


def test_every_face_of_a_large_part_can_be_entered():
    faces = parts.POSSIBLE_FACES["house_die"][1:]
    tower = new_tower(skip_frames=True, real_dice=True, house_die=faces)
    choose(tower, "Just Dice")
    for index, face in enumerate(faces):
        choose(tower, "House", *["More"] * (index // 4))
        tower.press(str(index % 4 + 1))
        assert tower.app.stage.flow.table.faces == [face]


def test_a_family_that_lost_the_spinner_says_so_in_mid_game():
    tower = new_tower(skip_frames=True)
    choose(tower, "Just Dice")
    tower.hold("back")
    choose(tower, "Setup", "Real", "On", "Spin")
    tower.press("roll")
    tower.rig(1)
    choose(tower, "Spin")
    assert "1 CANDY" in tower.text
    choose(tower, "Move")
    assert "Which side?" in tower.text


def test_half_entered_dice_wait_while_setup_is_open():
    tower = asking_for(3)
    press(tower, "1 2")
    tower.hold("back")
    choose(tower, "Setup", "Bright")
    tower.press("roll")
    assert "1 2 ?" in tower.text


def test_half_entered_dice_and_the_last_throw_outlive_a_power_cut():
    tower = asking_for(3)
    press(tower, "1 2")
    tower.power_cycle()
    assert "1 2 ?" in tower.text
    press(tower, "4")
    tower.power_cycle()
    press(tower, "back back 5 5")
    assert "Dice: 1 5 5" in tower.text


def test_half_entered_dice_throw_nothing_once_the_tower_does_the_throwing():
    tower = asking_for(3)
    press(tower, "1 2")
    tower.app.stage.settings.update({"real_dice": False})
    tower.power_cycle()
    assert not tower.app.stage.flow.table.under_way()


def test_entered_dice_are_marked_do_not_tumble_and_stay_out_of_the_tally():
    tower = asking_for(3)
    press(tower, "4 5 1 2 3 roll")
    assert "THROW IT" in tower.text
    tower.down("1")
    tower.wait(60)
    assert not tower.app.director.busy
    tower.up("1")
    tower.settle()
    assert tower.app.stage.chance.tally == [0] * 6
    tower.power_cycle()
    assert "{hand}" in tower.app.director.view.title
