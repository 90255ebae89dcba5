"""Home, Just Dice, and editing the parts on the tower."""

import pytest

from moontower.games import GAMES
from support.haunted import choose
from support.towers import new_tower


def open_parts(tower):
    tower.hold("back")
    choose(tower, "Setup", "Parts")


def test_a_new_tower_shows_home_and_roll_throws_the_pumpkin_die():
    tower = new_tower()
    assert tower.labels[:4] == ["Board game", "Ghost Hunt", "Vault", "Showdown"]
    assert tower.labels[4] == ("Just Dice" if len(GAMES) == 5 else "More")
    tower.rig(4)
    tower.press("roll")
    assert "Pumpkin Die" in tower.text
    assert "MOVE 4" in tower.text


def test_roll_throws_the_last_thing_again_and_the_spinner_moves_the_moon():
    tower = new_tower(skip_frames=True)
    tower.rig(2, 6)
    choose(tower, "Just Dice", "Spin")
    assert "moon 2/6" in tower.text
    tower.press("roll")
    assert "Ghost 2 starts" in tower.text
    choose(tower, "More", "Moon-")
    assert "MOON 2/6" in tower.text
    choose(tower, "Moon+")
    choose(tower, "More", "Moon+")
    tower.choose("More")
    assert "MOON 4/6" in tower.text
    tower.hold("2")
    assert "MOON 1/6" in tower.text


def test_a_roll_is_saved_before_it_is_shown():
    tower = new_tower()
    tower.rig(3, 6)
    tower.down("roll")
    tower.wait(30)
    tower.up("roll")
    assert tower.app.director.busy
    tower.power_cycle()
    assert "MOVE 3" in tower.text


def test_power_on_shows_the_game_that_was_opened_last():
    tower = new_tower(skip_frames=True)
    tower.press("roll")
    dice = tower.frame
    for labels in (("Board game", "Witch", "Frank"), ("Just Dice",)):
        tower.hold("back")
        choose(tower, "Leave", *labels)
        if "Frank" in labels:
            tower.press("roll")
    tower.power_cycle()
    assert tower.frame == dice


def test_a_die_is_a_stand_in_until_the_owner_sets_it():
    tower = new_tower(skip_frames=True)
    tower.press("roll")
    assert "stand-in" in tower.text
    open_parts(tower)
    choose(tower, "Move", *["Drop"] * 5, "Up", "Up")
    tower.press("roll")
    tower.power_cycle()
    tower.press("roll")
    assert "MOVE 8" in tower.text
    assert "stand-in" not in tower.text
    tower.choose("Ghost")
    assert "stand-in" in tower.text


def test_a_spinner_that_cannot_work_is_refused_and_the_edit_is_not_lost():
    tower = new_tower(skip_frames=True, spinner=[22, 1])
    open_parts(tower)
    choose(tower, "Spin", "Next", "Down")
    tower.press("roll")
    assert "The Spinner cannot be all Spin Again" in tower.text
    tower.press("roll")
    assert "Face 2 of 2" in tower.text
    assert tower.app.stage.settings.parts().spinner == (22, 1)


@pytest.mark.parametrize(("spaces", "cloudless"), [(4, 2), (6, 2), (6, 4), (12, 9)])
@pytest.mark.parametrize("space", range(1, 7))
def test_a_new_tracker_keeps_the_same_ghosts_on_the_board(space, spaces, cloudless):
    tower = new_tower(skip_frames=True, quick_roll=True)
    choose(tower, "Just Dice", "Move")
    for _ in range(space - 1):
        choose(tower, *([] if "Moon+" in tower.labels else ["More"]), "Moon+")
    ghosts = tower.app.stage.flow.table.tracker.ghosts
    tower.app.stage.settings.update({"tracker_spaces": spaces, "cloudless_space": cloudless})
    tower.power_cycle()
    shown = tower.app.director.view.moon
    tower.choose("Move")
    kept = tower.app.stage.flow.table.tracker
    assert (kept.ghosts, kept.spaces, kept.space) == (ghosts, spaces, shown.space)


def test_roll_leads_through_a_spin_again_with_the_banshee_out():
    tower = new_tower(skip_frames=True, tracker_spaces=4, cloudless_space=2)
    tower.rig(2, 2, 2, 2, 3, 1)
    choose(tower, "Just Dice", "Spin")
    for words in ("Ghost 3 starts", "BANSHEE!", "Ghost Die first!", "GHOST GOES 3", "1 CANDY"):
        tower.press("roll")
        assert words in tower.text
        tower.power_cycle()


def test_plain_dice_are_held_thrown_again_and_put_away():
    tower = new_tower(skip_frames=True)
    tower.rig(1, 2, 3, 4, 5, 6, 6, 6, 2, 2, 2, 2, 2)
    choose(tower, "Just Dice", "More", "Dice", "5")
    tower.press("2")
    tower.press("4")
    tower.power_cycle()
    tower.press("roll")
    assert "Dice: 6 2 6 4 6" in tower.text
    tower.press("back")
    assert "Undid the throw" in tower.text
    assert tower.labels == ["Hold", "Held", "Hold", "Held", "Hold"]
    assert [key.icon for key in tower.app.director.view.keys[:2]] == ["unlock", "lock"]
    for button in ("roll", "1", "3", "5", "roll"):
        tower.press(button)
    assert "Dice: 6 2 6 4 6" in tower.text
    assert tower.labels[0] == "Move"
    tower.press("roll")
    assert "Dice: 2 2 2 2 2" in tower.text


def test_the_first_screen_has_help_and_more_has_the_die_whose_key_it_takes():
    tower = new_tower(skip_frames=True)
    choose(tower, "Just Dice", "Help")
    assert "1/8" in tower.text
    tower.press("back")
    choose(tower, "More", "Ghost")
    assert "Ghost Die" in tower.text
    assert tower.labels == ["Move", "Ghost", "House", "Spin", "More"]


def test_help_opens_at_holding_and_coaching_stops_until_help_starts_it_again():
    tower = new_tower(skip_frames=True)
    choose(tower, "Just Dice", "More", "Dice", "3")
    assert "Keys hold dice" in tower.text
    tower.press("roll")
    tower.power_cycle()
    assert "Keys hold dice" not in tower.text
    tower.hold("back")
    tower.choose("Help")
    assert "HOLDING" in tower.text
    tower.choose("Coach")
    assert "Keys hold dice" in tower.text


def editing():
    tower = new_tower(skip_frames=True)
    open_parts(tower)
    choose(tower, "Move", "Up", "Up")
    return tower


def test_back_asks_before_a_half_entered_die_is_lost():
    tower = editing()
    tower.press("back")
    choose(tower, "Forget")
    tower.press("back")
    assert "Face 1 of 6:\n3 space" in tower.text
    tower.press("back")
    tower.press("roll")
    assert tower.app.stage.settings.parts().pumpkin_die == (3, 2, 3, 4, 5, 6)


def test_a_half_entered_die_is_forgotten_only_by_a_hold():
    tower = editing()
    tower.press("back")
    tower.hold("5")
    tower.choose("Move")
    assert "Face 1 of 6:\n1 space" in tower.text


def test_a_half_entered_die_outlives_whatever_the_menu_opens():
    tower = editing()
    tower.hold("back")
    tower.choose("Haunt")
    tower.press("roll")
    open_parts(tower)
    assert "not saved" in tower.text
    tower.choose("Move")
    assert "Face 1 of 6:\n3 space" in tower.text


def test_setup_says_which_page_is_open():
    tower = new_tower(skip_frames=True)
    tower.hold("back")
    tower.choose("Setup")
    for page in (1, 2, 3, 4, 5, 1):
        assert f"{page}/5" in tower.text
        tower.choose("More")


def test_every_setting_changes_by_its_key_and_outlives_a_power_cut():
    tower = new_tower(skip_frames=True)
    tower.hold("back")
    choose(tower, "Mute", "Setup", "Bright", "Quick", "More", "Gentle", "Bites", "More", "Idle")
    choose(tower, "Sleep", "More", "Sound", "More", "Awake")
    tower.power_cycle()
    settings = tower.app.stage.settings
    switches = ("mute", "quick_roll", "gentle_scares", "banshee_bites_each", "decoration_sound")
    assert all(getattr(settings, name) for name in (*switches, "keep_awake"))
    assert [
        getattr(settings, name) for name in ("brightness", "idle_seconds", "sleep_minutes")
    ] == [
        4,
        300,
        480,
    ]
