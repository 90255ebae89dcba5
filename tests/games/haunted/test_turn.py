"""Haunted Halloween's turn, for a player who cannot read and mostly presses Roll."""

import sys

import pytest

from moontower.rules.haunted import MOVED
from support.haunted import choose, fix, game_of, haunted_tower, press


def test_each_key_means_the_same_in_safety_and_out_of_it():
    tower = haunted_tower(safe=True)
    for _ in range(4):
        tower.press("roll")
        assert tower.labels == ["Knock", "Haunted", "Ghost", "Caught", "More"]
        tower.press("3")
        assert "Move any ghost" in tower.text


def test_roll_alone_is_asked_on_the_third_safe_turn_and_then_moves_ghosts():
    tower = haunted_tower(safe=True)
    seen = [tower.press("roll") or tower.text for _ in range(16)]
    assert [at for at, text in enumerate(seen) if "STILL SAFE?" in text] == [9, 12]
    assert [at for at, text in enumerate(seen) if "Move any ghost" in text] == [10, 13, 15]


def test_a_player_who_is_still_safe_moves_no_ghost_and_is_asked_next_turn():
    tower = haunted_tower(safe=True)
    press(tower, "roll " * 10)
    tower.choose("Still in")
    assert "Frank\nYour turn" in tower.text
    tower.power_cycle()
    press(tower, "roll 3 roll roll")
    assert "Witch" in tower.text and "STILL SAFE?" in tower.text


def test_home_is_still_possible_after_the_ghost_die():
    tower = haunted_tower()
    press(tower, "roll roll")
    choose(tower, "Wait!", "More", "Go home")
    assert "Put that ghost back" in tower.text
    assert (game_of(tower).home, game_of(tower).seat) == ([0], 1)
    tower.choose("More")
    assert "Go home" not in tower.labels, "Frank has not moved yet"


def test_the_question_about_safety_shows_whose_pawn_is_meant():
    tower = haunted_tower("werewolf", "witch", safe=True)
    press(tower, "roll " * 10)
    assert "Is your pawn still in the safe zone?" in tower.text
    assert tower.app.director.view.body.picture == "werewolf"


def test_one_press_takes_a_doors_boost_token_until_two_are_taken():
    tower = haunted_tower()
    for taken in (1, 2):
        tower.rig(1, 4, 1, 1, 1)
        press(tower, "roll 1")
        tower.choose("Boost")
        tower.power_cycle()
        assert f"Take Boost {taken} of 2" in tower.text and "Boost" not in tower.labels
        assert game_of(tower).players[0].boosts == taken
        press(tower, "roll roll roll")
    tower.rig(1, 4)
    press(tower, "roll 1")
    assert "Boost" not in tower.text


def test_back_puts_the_boost_token_back():
    tower = haunted_tower()
    tower.rig(1, 1)
    press(tower, "roll 1 1 back")
    assert "Undid the Boost" in tower.text and tower.labels[0] == "Boost"
    assert game_of(tower).players[0].boosts == 0


@pytest.mark.parametrize("safe", [False, True])
def test_door_still_works_after_the_ghost_die_and_moves_no_second_ghost(safe):
    tower = haunted_tower(safe=safe)
    press(tower, "roll 3")
    tower.power_cycle()
    tower.rig(2, 1, 5)  # Spin Again, a candy, and Frank's move
    choose(tower, "Wait!", "Knock")
    assert "Witch" in tower.text and "SPIN AGAIN" in tower.text
    tower.press("roll")
    tower.choose("Boost")
    assert tower.labels[:3] == ["", "Haunted", ""]
    press(tower, "roll roll")
    assert "Frank" in tower.text and "MOVE 5" in tower.text
    assert [(each.houses, each.boosts) for each in game_of(tower).players] == [(1, 1), (0, 0)]


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (("Haunted",), "glow stick"),
        (("More", "Coffin"), "SPOTTED!"),
        (("Knock", "Poof!", "Knock"), "1 CANDY"),
    ],
)
def test_so_do_the_house_the_coffin_and_the_vampires_poof(route, words):
    tower = haunted_tower("vampire", "frank")
    tower.rig(1, 1, 1, 1)
    press(tower, "roll roll")
    choose(tower, "Wait!", *route)
    assert "Vampire" in tower.text and words in tower.text and "Roll: End my turn" in tower.text


@pytest.mark.parametrize("buttons", ["roll 1 roll", "roll roll 2", "roll roll 1 5 3"])
def test_door_is_dark_once_it_is_used_or_the_next_player_has_thrown_or_the_last_is_home(buttons):
    tower = haunted_tower()
    tower.rig(1, 1, 1)
    press(tower, buttons)
    assert "Caught" in tower.labels and "Knock" not in tower.labels


def test_the_first_portal_card_says_that_the_neighbour_picks_the_portal():
    tower = haunted_tower("witch", "werewolf")
    tower.rig(1, 5)
    press(tower, "roll 2")
    assert "Werewolf picks your portal. Take a glow stick too." in tower.text


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("rolls_before", [0, 1, 2])
def test_wrap_stops_one_ghost_move_of_each_player(players, rolls_before):
    tower = haunted_tower(*("mummy", "vampire", "witch")[:players])
    press(tower, "roll " * rolls_before)
    choose(tower, "More", "Power", "Wrap!")
    seen = [tower.press("roll") or tower.text for _ in range(10)]
    stopped = [text for text in seen if "stays put" in text]
    assert len(stopped) == players
    assert "thaws" in stopped[-1] or any("thaws" in text for text in seen)
    assert not any("Move any" in text for text in stopped)


def test_wrap_says_to_put_back_a_ghost_whose_move_it_stops():
    tower = haunted_tower("witch", "mummy")
    press(tower, "roll roll")
    choose(tower, "More", "Power", "Wrap!")
    assert "Put it back" in tower.text
    tower.press("roll")
    assert "stays put" in tower.text


@pytest.mark.parametrize("route", [("Caught", "Mummy"), ("Wait!", "More", "Power", "Howl!")])
def test_wrap_leaves_alone_a_ghost_move_that_has_had_its_effect(route):
    tower = haunted_tower("werewolf", "mummy")
    tower.rig(1, 3)
    press(tower, "roll roll")
    choose(tower, *route)
    press(tower, "roll" + " roll" * ("Wait!" in route))
    tower.power_cycle()
    choose(tower, "More", "Power", "Wrap!")
    assert "Put it back" not in tower.text
    tower.press("roll")
    assert "Ghost Die was 3" in tower.text and "frozen" not in tower.text.lower()
    seen = [tower.press("roll") or tower.text for _ in range(8)]
    assert sum("stays put" in text for text in seen) == 2


def test_wrap_leaves_alone_a_repel_that_was_played():
    tower = haunted_tower("frank", "mummy")
    choose(tower, "More", "Power", "Repel!", "More", "Power", "Wrap!")
    tower.press("roll")
    assert "REPEL" in tower.text and "frozen" not in tower.text


def test_a_fix_of_the_moon_rewrites_no_spin():
    tower = haunted_tower()
    tower.rig(1, 2)
    press(tower, "roll 1")
    fix(tower, "Moon", *"1111")
    assert "Ghost Die first" not in tower.text and "Banshee flies" not in tower.text


@pytest.mark.parametrize("before", ["", "roll"])
def test_a_second_fly_is_told_that_a_power_is_once_a_game(before):
    tower = haunted_tower()
    press(tower, before)
    choose(tower, "More", "Power", *["Later", "Allow"] if before else ["Fly!"])
    choose(tower, "More", "Power", "Used")
    assert "once a game" in tower.text and "Pumpkin" not in tower.text


def test_a_thaw_leaves_the_cards_own_instruction():
    tower = haunted_tower("mummy", "vampire", safe=True)
    tower.press("roll")
    choose(tower, "More", "Power", "Wrap!")
    press(tower, "roll " * 5)
    assert "thaws" in tower.text and "Left the safe zone?" in tower.text


def test_howl_leaves_a_safe_player_their_door():
    tower = haunted_tower("witch", "werewolf", safe=True)
    tower.press("roll")
    choose(tower, "More", "Power", "Howl!")
    assert "HOWL!" in tower.text
    tower.press("roll")
    assert (game_of(tower).seat, game_of(tower).phase, tower.labels[0]) == (0, MOVED, "Knock")


@pytest.mark.parametrize(("moon", "words"), [("", "only ghost is frozen"), ("11", "1 is frozen")])
def test_frank_is_told_of_a_frozen_ghost(moon, words):
    tower = haunted_tower("frank", "mummy")
    fix(tower, "Moon", *moon)
    choose(tower, "More", "Power", "Wrap!", *["Green"] * bool(moon))
    tower.press("roll")
    press(tower, "5 1 3")
    assert words in tower.text


@pytest.mark.parametrize("then", ["tries again", "tries after a power cut"])
@pytest.mark.parametrize(("before", "route"), [("", "5 1 3"), ("roll", "5 4")])
def test_a_peek_that_is_taken_back_gets_a_warning_when_it_is_used(before, route, then):
    tower = haunted_tower("frank", "witch")
    press(tower, before)
    press(tower, route + " back")
    if "power cut" in then:
        tower.power_cycle()
    press(tower, route)
    assert " seen " in tower.text
    tower.choose("Allow")
    tower.press("roll")
    assert " seen " not in tower.text


@pytest.mark.parametrize(
    ("before", "route", "words"),
    [("", ("More", "Power", "Repel!"), "MOVE"), ("roll", ("More", "Coffin"), "Move any ghost")],
)
def test_an_ordinary_throw_gets_no_warning_about_a_peek(before, route, words):
    tower = haunted_tower("frank", "witch")
    press(tower, before)
    choose(tower, *route)
    press(tower, "back roll")
    assert words in tower.text


def test_a_power_whose_throw_was_seen_is_not_called_ready():
    tower = haunted_tower("frank", "witch")
    choose(tower, "More", "Power", "Repel!")
    press(tower, "back 5")
    assert "Power: not now" in tower.text


def test_back_names_each_step_that_it_takes_back():
    tower = haunted_tower()
    tower.rig(1, 1)
    press(tower, "roll 1 4 roll")
    fix(tower, "Moon", "1")
    said = [tower.press("back") or tower.text.splitlines()[0] for _ in range(5)]
    steps = ["the fix", "Ghost Die", "the ruling", "the spin", "Pumpkin Die"]
    assert [line.partition("Undid ")[2] for line in said] == steps


def test_a_plain_turn_with_a_door_loads_no_side_screen():
    tower = haunted_tower(safe=True)
    tower.power_cycle()
    tower.rig(1, 1)
    press(tower, "roll 1 3 roll")
    ours = {name.rpartition(".")[2] for name in sys.modules if "moontower.games.haunted." in name}
    assert ours == {"flow", "turn", "cards", "table", "side"}


# ---- Real dice


def test_a_family_that_lost_only_the_spinner_is_asked_nothing_in_a_plain_turn():
    tower = haunted_tower(real_dice=True, lost_spinner=True)
    tower.rig(7)
    assert "your own die" in tower.text
    tower.choose("Knock")
    assert "3 CANDIES" in tower.text, "the rigged throw was the tower's first"
    tower.press("roll")
    assert "Witch: Ghost Die. Move a ghost as far." in tower.text and game_of(tower).seat == 1


def test_a_real_spin_is_asked_for_marked_and_corrected_by_back():
    tower = haunted_tower(real_dice=True, lost_pumpkin_die=True)
    press(tower, "roll 1 2")
    tower_text = tower.text
    assert "2 CANDIES" in tower_text and "{hand}" in tower.app.director.view.corner
    assert not tower.app.director.view.body.motion
    press(tower, "back 1")
    assert "1 CANDY" in tower.text and game_of(tower).players[0].houses == 1
    tower.power_cycle()
    assert "{hand}" in tower.app.director.view.corner


def test_a_real_coffin_throw_is_ruled_on_and_a_mistyped_one_is_no_peek():
    tower = haunted_tower(real_dice=True)
    press(tower, "5 4 1")
    assert "SPOTTED!" in tower.text
    press(tower, "back 4")
    assert "ALL OF IT!" in tower.text


def test_a_second_haunted_house_is_questioned_before_the_real_die_is_asked_for():
    tower = haunted_tower("mummy", "witch", real_dice=True)
    fix(tower, "Glow", "1")
    choose(tower, "Haunted", "Allow")
    tower.press("1")
    assert "2 CANDIES" in tower.text
    tower.power_cycle()
    press(tower, "back 2")
    assert "3 CANDIES" in tower.text


@pytest.mark.parametrize("route", [("Power", "Repel!"), ("Boost", "Any die", "Spin")])
def test_a_real_throw_that_decides_nothing_is_not_asked_for(route):
    tower = haunted_tower("frank" if "Power" in route else "mummy", "witch", real_dice=True)
    choose(tower, "More", *route)
    assert tower.app.stage.depth == 0 and "your" in tower.text.lower()


def test_back_asks_before_it_goes_on_into_another_players_turn():
    tower = haunted_tower(real_dice=True)
    press(tower, "3 3 back")
    assert "Undid Ghost Die" in tower.text
    tower.press("back")
    assert "UNDO IT?" in tower.text and "Witch's turn is over" in tower.text


def test_a_picture_beside_the_roll_mark_says_what_roll_does():
    tower = haunted_tower()
    tower.rig(4, 6, 1, 2)
    pictures = []
    for button in ("roll", "1", "roll", "roll", "5"):
        foot = tower.app.director.view.body.foot
        pictures.append(foot.split()[1])
        tower.press(button)
    assert pictures == ["{pumpkin}", "{ghost_die}", "{same}", "{ghost_die}", "{pumpkin}"]


@pytest.mark.parametrize("face", range(1, 7))
def test_the_coffin_shows_no_numeral_to_be_taken_for_a_count_of_candy(face):
    tower = haunted_tower()
    tower.rig(4, face)
    tower.press("roll")
    tower.choose("More")
    tower.choose("Coffin")
    card = tower.app.director.view.body
    assert card.second == f"You threw {{die{face}}}."
    assert str(face) not in card.headline + card.first
