"""The portrait is the player: whose screen it is, and whom a press is credited to."""

import random
import sys

import pytest

from moontower.games.haunted import table
from moontower.games.shared import monsters
from moontower.rules.haunted import COSTUMES
from moontower.show.side import speech
from moontower_host.portable import scoreboard
from moontower_host.portable.scoreboard import board_game
from support.haunted import choose, end, fix, game_of, haunted_tower, press
from support.towers import new_tower
from support.whole_games import from_script

THREE = ("witch", "vampire", "frank")


def assert_is_for(tower, costume):
    view = tower.app.director.view
    assert (view.body.picture, view.body.headline) == (costume, costume.title())
    assert view.colour == monsters.COLOURS[costume]
    assert view.title == monsters.badge(costume) or "Move any ghost" in tower.text
    rows = scoreboard.read(tower.app.stage)["rows"]
    assert [row["who"] for row in rows if row["state"] == "turn"] == [costume]


def news(tower):
    return speech.news(tower.app.director.view, "")


@pytest.mark.parametrize(
    ("safe", "buttons", "result"),
    [
        (False, "roll roll", "Move any ghost 2."),
        (True, "roll roll", "Witch threw 4."),
        (False, "roll 5 3", "Witch is home."),
    ],
)
def test_a_turn_ends_on_the_next_players_screen_with_its_result(safe, buttons, result):
    tower = haunted_tower(*THREE, safe=safe)
    tower.rig(4, 2)
    press(tower, buttons)
    assert_is_for(tower, "vampire")
    assert result in tower.text
    tower.choose("More")
    assert "Vampire" in tower.text


def test_a_turn_in_safety_passes_by_itself_and_wait_brings_it_back():
    tower = haunted_tower(safe=True)
    tower.rig(4, 3)
    tower.press("roll")
    tower.wait(13_000)
    tower.settle()
    assert_is_for(tower, "frank")
    tower.power_cycle()
    choose(tower, "Wait!", "Knock")
    assert [player.houses for player in game_of(tower).players] == [1, 0]


@pytest.mark.parametrize(
    ("real_dice", "buttons"),
    [
        (False, "roll"),
        (False, "roll 1"),
        (False, "roll 2"),
        (False, "2"),
        (True, ""),
        (True, "1 1 1"),
    ],
)
def test_roll_skips_the_ghost_only_in_answer_to_a_question_on_the_screen(real_dice, buttons):
    tower = haunted_tower(safe=True, real_dice=real_dice)
    tower.rig(4, 1)
    press(tower, buttons)
    assert "In safe zone? Roll" in tower.text and "Ghost" in tower.labels


def test_a_ruling_in_the_safe_zone_asks_too_and_has_the_ghost_key():
    tower = haunted_tower(safe=True)
    press(tower, "roll 4")
    assert "In safe zone? Roll" in tower.text
    tower.choose("Ghost")
    assert not game_of(tower).players[0].safe


def test_whoever_must_move_the_ghost_is_named_over_its_die():
    tower = haunted_tower(*THREE)
    press(tower, "roll roll")
    assert tower.text.startswith("Witch first")


def test_once_somebody_is_home_each_move_says_how_to_follow():
    tower = haunted_tower(*THREE)
    press(tower, "roll 5 3 roll")
    assert "Pawn back home? Press More." in tower.text


def test_time_never_answers_whether_a_player_is_still_safe():
    tower = haunted_tower(safe=True)
    press(tower, "roll " * 9)
    tower.wait(13_000)
    assert "MOVE" in tower.text


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize(("costume", "power"), [("witch", "Fly!"), ("frank", "Repel!")])
def test_a_power_before_the_pumpkin_die_is_a_key_under_its_owner(costume, power, real_dice):
    tower = haunted_tower("mummy", costume, real_dice=real_dice)
    press(tower, "3" if real_dice else "roll 3")
    assert_is_for(tower, costume)
    tower.choose(power)
    assert game_of(tower).players[1].power_used and power not in tower.labels


@pytest.mark.parametrize("seed", range(2))
def test_a_star_always_means_a_power_that_works_and_the_voice_always_has_news(seed):
    choice = random.Random(seed).choice
    tower = haunted_tower(*COSTUMES, safe=True, real_dice=bool(seed))
    starred = set()
    for _ in range(120):
        assert "{" not in news(tower) and news(tower)
        stage, view = tower.app.stage, tower.app.director.view
        if not stage.depth and "More" in tower.labels:
            player = game_of(tower).players[game_of(tower).seat]
            star = any("power" in key.icon for key in view.keys if key)
            tower.press("5")
            assert ("Power ready" in tower.text) == star
            assert ("Power used" in tower.text) == player.power_used
            if star:
                press(tower, f"1 {COSTUMES.index(player.costume) + 1}")
                press(tower, "1" * ("WRAP WHICH?" in tower.text))
                assert player.power_used and not stage.depth
                starred.add(player.costume)
            else:
                tower.press("roll")
        keys = [key for key in "123" if tower.labels[int(key) - 1]]
        tower.press(choice([*keys, "roll"]))
    assert starred == set(COSTUMES)


@pytest.mark.parametrize(
    ("buttons", "order"),
    [("roll", "MOVE"), ("2", "FLY"), ("roll roll", "Move any"), ("roll roll 2", "Push")],
)
def test_after_a_ruling_no_screen_orders_the_move_again(buttons, order):
    tower = haunted_tower()
    press(tower, buttons)
    assert order in tower.text
    tower.choose("Caught")
    press(tower, "1" * ("WHO?" in tower.text))
    tower.press("3" if "Go on" in tower.labels else "roll")
    tower.power_cycle()
    assert order not in tower.text and "Caught" in tower.labels


def test_walking_into_a_ghost_costs_one_press_and_who_corrects_it():
    tower = haunted_tower()
    fix(tower, "Glow", "1")
    press(tower, "roll 4")
    assert "Witch" in tower.text and "LOSE 1" in tower.text
    choose(tower, "Glow stick", "Who?", "Frank")
    assert "Frank" in tower.text and game_of(tower).players[0].glow_stick
    choose(tower, "Who?", "Witch")
    tower.press("roll")
    assert "Move any ghost" in tower.text


@pytest.mark.parametrize("glow_stick", [False, True])
def test_a_ruling_between_turns_goes_by_itself_unless_there_is_a_choice(glow_stick):
    tower = haunted_tower()
    fix(tower, "Glow", *"1" * glow_stick)
    press(tower, "roll roll 4 1")
    tower.wait(13_000)
    assert ("LOSE 1" in tower.text) == glow_stick


def test_the_voice_says_what_happened_and_who_is_next():
    tower = haunted_tower()
    tower.rig(4, 3, 2)
    said = [press(tower, button) or news(tower) for button in ("roll", "1", "roll")]
    assert said == [
        "Witch moves 4.",
        "Trick or treat! Take 2 candies.",
        "Move a ghost 2 spaces. Frank, your turn.",
    ]


@pytest.mark.parametrize("real_dice", [False, True])
def test_roll_alone_finishes_the_game(real_dice):
    tower = haunted_tower(safe=True, real_dice=real_dice)
    seen = []
    while "wins with" not in tower.text:
        tower.press("roll")
        seen.append(tower.text)
        assert len(seen) < 80
    assert sum("HOME YET?" in text for text in seen) == 2
    assert game_of(tower).home == [0, 1]


def test_not_yet_keeps_the_question_about_home_away_for_as_long_again():
    tower = haunted_tower()
    press(tower, "roll " * 42)
    tower.choose("Not yet")
    press(tower, "roll " * 4)
    assert "Move any ghost" in tower.text and not game_of(tower).home


# ---- Real dice


def test_after_the_ghost_key_a_stop_is_the_next_players():
    tower = haunted_tower(*THREE, real_dice=True)
    press(tower, "1 3 3")
    assert_is_for(tower, "vampire")
    press(tower, "2 1")
    assert [player.glow_stick for player in game_of(tower).players] == [False, True, False]


@pytest.mark.parametrize(
    ("safe", "key", "portraits"),
    [
        (False, "2", ["witch", "vampire", ""]),
        (False, "1", ["", "vampire", ""]),
        (True, "2", list(THREE)),
    ],
)
def test_where_a_turn_may_have_passed_unseen_the_tower_asks(safe, key, portraits):
    tower = haunted_tower(*THREE, safe=safe, real_dice=True)
    press(tower, "1 1 3" if safe else "1 3")
    tower.press(key)
    assert tower.app.director.view.body.tiles == portraits
    tower.choose("Vampire")
    press(tower, "1 back")
    tower.power_cycle()
    tower.press("2")
    witch, vampire, _ = game_of(tower).players
    assert (witch.houses, witch.glow_stick) == (1, False)
    assert (vampire.houses, vampire.glow_stick) == (key == "1", key == "2")


def test_a_turn_that_still_owes_the_towers_ghost_die_is_in_no_doubt():
    tower = haunted_tower(real_dice=True, lost_ghost_die=True)
    press(tower, "1 3")
    assert "Knock" not in tower.labels
    press(tower, "2 1")
    assert game_of(tower).players[0].glow_stick


def test_going_home_is_credited_to_whoever_is_named():
    tower = haunted_tower(*THREE, real_dice=True)
    press(tower, "1 3")
    choose(tower, "More", "Go home", "Vampire")
    assert game_of(tower).home == [1]
    assert_is_for(tower, "frank")


def test_a_missing_portrait_is_explained():
    tower = haunted_tower(*THREE, real_dice=True)
    press(tower, "1 3")
    choose(tower, "More", "Go home")
    assert "WHO GOT HOME?" in tower.text and "Not here? Vampire is first." in tower.text


def test_a_tap_of_more_spends_no_power_and_a_hold_after_it_ends_no_game():
    tower = haunted_tower(real_dice=True)
    tower.press("5")
    tower.hold("5")
    assert "End the game?" in tower.text and not game_of(tower).players[0].power_used


def test_repel_says_to_throw_even_with_a_frozen_ghost():
    tower = haunted_tower("frank", "mummy", real_dice=True)
    fix(tower, "Moon", "1", "1")
    choose(tower, "More", "Power", "Wrap!", "Green")
    tower.press("roll")
    tower.choose("Repel!")
    assert "Throw your Ghost Die. Ghost 1 is frozen." in tower.text


def test_the_same_game_gives_the_same_scores_with_either_dice_in_few_presses():
    results = []
    for script, most in (("haunted-for-three.txt", 155), ("haunted-real-dice.txt", 159)):
        tower, presses = new_tower(skip_frames=True, real_dice="real" in script), []
        tower.down = lambda name, down=tower.down, made=presses: made.append(name) or down(name)
        from_script(script)(tower)
        game = game_of(tower)
        results.append(([haul.points for haul in game.hauls], game.home, game.pack()))
        assert len(presses) <= most
    assert results[0] == results[1]


# ---- Loading and saving


def test_picking_costumes_loads_no_rules():
    tower = new_tower(skip_frames=True)
    press(tower, "1 1 2")
    assert not {"moontower.rules.haunted", "moontower.games.haunted.turn"} & {*sys.modules}
    assert table.COSTUMES == COSTUMES


def test_a_finished_games_result_is_the_same_after_again():
    tower = end(haunted_tower())
    assert board_game.result(tower.app.stage.flow.table.pack()) == (0, [])
    press(tower, "1 roll  4 roll 1 1 roll")
    played, rows = board_game.result(tower.app.stage.flow.table.pack())
    assert played == 1 and [(row["who"], row["cells"], row["state"]) for row in rows] == [
        ("frank", [5], "won"),
        ("witch", [0], ""),
    ]
    press(tower, "3 roll")
    assert board_game.result(tower.app.stage.flow.table.pack()) == (played, rows)


def test_a_notice_leaves_the_players_name_in_the_title():
    tower = haunted_tower(real_dice=True)
    tower.press("1")
    director = tower.app.director
    name = director.canvas.font.rows(monsters.badge("witch"))[0]
    assert director.notice == "Trick or treat!" and name in bytes(director.canvas.frame[:128])
