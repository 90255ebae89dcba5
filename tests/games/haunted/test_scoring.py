"""The count at the end of Haunted Halloween is short, and loses nothing by a slip."""

import pytest

from support.haunted import choose, end, fix, game_of, haunted_tower, press

FIVE_AND_NONE = "4 roll 1 1 roll  1 roll"


def count(tower):
    return next(line for line in tower.text.splitlines() if line.isdigit())


def test_seventeen_candies_and_what_the_tower_knows_make_27_in_seven_presses():
    tower = haunted_tower()
    fix(tower, "Glow", "1")
    for _ in range(6):
        tower.rig(1, 1, 1, 1, 1)
        press(tower, "roll 1 roll roll roll")
    press(end(tower), "5 4 3 roll 3 2")
    assert "27 POINTS" in tower.text
    tower.press("roll")
    assert game_of(tower).hauls[0].points == (17, 6, 1, 2, 1)


def test_it_takes_ten_if_the_tower_knows_of_no_house_and_no_glow_stick():
    tower = end(haunted_tower())
    press(tower, "5 4 3 roll  3 2  3 2 5 roll")
    assert game_of(tower).hauls[0].points == (17, 6, 1, 2, 1)


def test_the_table_can_take_a_house_and_the_glow_stick_away():
    tower = haunted_tower()
    tower.rig(1, 1, 1)
    press(tower, "roll 1 2")
    press(end(tower), "1")
    choose(tower, "-1", "No glow")
    tower.press("roll")
    assert game_of(tower).hauls[0].score == 0


@pytest.mark.parametrize(
    ("candies", "labels"),
    [("3", ["0 or 1", "2 or 3"]), ("4 3", ["0 or 1", "2 or 3", "4 or 5", "6 or 7"])],
)
def test_no_more_candies_can_match_than_there_are(candies, labels):
    tower = end(haunted_tower())
    press(tower, candies + " roll")
    assert [label for label in tower.labels if label] == labels


def test_eight_or_more_matching_candies_are_dialled():
    tower = end(haunted_tower())
    press(tower, "5 4 roll  5 4 roll  5 5 roll  roll")
    assert game_of(tower).hauls[0].points == (15, 0, 0, 6, 7)


def test_the_largest_counts_fit_the_screen():
    tower = end(haunted_tower("werewolf", "witch"))
    press(tower, "5 " * 10 + "roll " + ("5 " * 11 + "roll ") * 2 + "3 " * 20 + "5")
    assert "297 POINTS" in tower.text


def test_roll_asks_before_it_enters_a_count_of_zero():
    tower = end(haunted_tower())
    for question, answer in (
        ("have you got", "4 roll"),
        ("that kind", "roll"),
        ("favourite", "3 roll"),
    ):
        tower.press("roll")
        assert question in tower.text and "Yes, I have none" in tower.text
        press(tower, answer)
    tower.press("roll")
    assert game_of(tower).hauls[0].points == (5, 0, 0, 0, 1)


def test_the_first_question_shows_who_is_to_answer():
    tower = end(haunted_tower())
    for costume in ("witch", "frank"):
        assert tower.app.director.view.body.picture == costume
        press(tower, "1 roll")


def test_a_double_tap_answers_one_question():
    tower = end(haunted_tower())
    press(tower, "5 roll")
    for _ in range(2):
        tower.down("3")
        tower.wait(60)
        tower.up("3")
        tower.wait(60)
    assert "favourite" in tower.text


@pytest.mark.parametrize("slip", ["back", "menu", "decoration", "power cut"])
def test_a_half_dialled_count_survives(slip):
    tower = end(haunted_tower(idle_seconds=5))
    press(tower, "5 2")
    if slip == "back":
        tower.press("back")
        assert "Undid End" in tower.text
        end(tower)
    elif slip == "menu":
        tower.hold("back")
        tower.press("roll")
    elif slip == "decoration":
        tower.wait(6000)
        assert tower.app.stage.takeover
        tower.press("roll")
    else:
        tower.power_cycle()
    assert count(tower) == "11"


def test_back_to_an_earlier_count_keeps_both():
    tower = end(haunted_tower())
    press(tower, "5 roll 5 2 back")
    assert count(tower) == "10"
    tower.press("roll")
    assert count(tower) == "9"


def test_counts_are_fresh_after_playing_on():
    tower = end(haunted_tower())
    press(tower, "2 roll 2 2 2 back back")
    tower.rig(1, 1)
    press(tower, "roll 1")
    press(end(tower), "1")
    assert "1 house," in tower.text


@pytest.mark.parametrize("since", ["nothing", "a power cut", "Leave"])
def test_back_on_the_winners_screen_reaches_the_counts_and_the_winner_follows(since):
    tower = end(haunted_tower())
    press(tower, "4 roll 1 1 roll  3 roll 2 1 2 roll")
    assert "witch\nwins with 5" in tower.text.lower()
    if since == "a power cut":
        tower.power_cycle()
    elif since == "Leave":
        choose(tower, "Leave", "Board game")
    tower.press("back")
    assert "Frank" in tower.text and "4 POINTS" in tower.text
    press(tower, "back back back")
    assert count(tower) == "2"
    press(tower, "5 roll 2 1 roll")
    assert "frank\nwins with 14" in tower.text.lower()


@pytest.mark.parametrize("slips", ["3 back", "3 roll back back"])
def test_back_brings_the_scores_back_after_again(slips):
    tower = end(haunted_tower())
    press(tower, FIVE_AND_NONE + " " + slips)
    assert "Undid Again" in tower.text and "wins with 5" in tower.text


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("then", ["Leave", "a power cut"])
def test_the_final_scores_outlive_again(then, begun):
    tower = end(haunted_tower())
    press(tower, FIVE_AND_NONE + " 1")
    scores = tower.text.splitlines()[1:3]
    assert "5+0+0+0+0" in scores[0]
    press(tower, "3" + " roll" * begun)
    if then == "Leave":
        tower.hold("back")
        choose(tower, "Leave", "Board game", *["Play on"] * begun)
    else:
        tower.power_cycle()
        choose(tower, *["Board game"] * (not begun))
    choose(tower, *["More", "End"] * begun, "Last")
    assert tower.text.splitlines()[1:3] == scores


@pytest.mark.parametrize("fixed", [False, True])
def test_a_fixed_game_is_marked_through_to_its_winner_and_no_further(fixed):
    tower = haunted_tower(safe=True)
    if fixed:
        fix(tower, "Turn", "2")
    tower.power_cycle()
    assert ("{fixed}" in tower.app.director.view.corner) == fixed
    press(end(tower), FIVE_AND_NONE)
    assert ("Fixed" in tower.text) == fixed
    press(tower, "3 roll")
    assert "{fixed}" not in tower.app.director.view.corner
