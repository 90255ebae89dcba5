"""The three games through the buttons: the worked examples, and what each turn costs in presses."""

import pytest

from moontower.show.bodies import TILE_PAGE
from moontower.show.canvas import KEY_CENTRES, WIDTH
from support.party import begin, fix, hand, pick, throw
from support.towers import new_tower


def playing(game, players=2, **settings):
    tower = new_tower(skip_frames=True, **settings)
    begin(tower, game, players)
    return tower


def test_ghost_hunt_on_eight_crosses_out_the_six_and_the_five_wins():
    tower = playing("Ghost Hunt")
    for faces in ("44444", "11111", "44444", "11111"):
        throw(tower, faces)
        tower.press("3")
    assert "Witch 8, Vampire 2" in tower.text
    throw(tower, "23456")
    assert "Dice: 2 3 4 5 (6)" in tower.text
    assert tower.labels == ["+2", "+3", "+4", "Catch", ""]
    assert tower.leds[4] == (0, 0, 0) != tower.leds[3]
    tower.press("5")
    tower.press("4")
    assert "Witch wins" in tower.text and "Witch 13, Vampire 2" in tower.text


def test_ghost_hunt_on_twelve_passes_a_roll_without_a_one_and_says_why():
    tower = playing("Ghost Hunt")
    for faces in ("66666", "11111", "66666", "11111"):
        throw(tower, faces)
        tower.press("1")
    throw(tower, "23356")
    for words in ("Witch 12", "Every die goes past 13", "Vampire is next"):
        assert words in tower.text
    throw(tower, "12345")
    assert "Vampire needs 11" in tower.text


def test_vault_shows_the_stake_and_loses_it_to_a_second_monster():
    tower = playing("Vault")
    throw(tower, "65321")
    for words in ("gold silver empty empty monster", "6 at stake", "Risk 11/36, 31%", "Reroll 2"):
        assert words in tower.text
    throw(tower, "41")
    for words in ("Caught! 8 lost", "Witch 0, Vampire 0", "Vampire is next"):
        assert words in tower.text


def first_tile_is(tower, name):
    rows = tower.app.director.canvas.art.sprite("tile", name).rows
    starts = [(TILE_PAGE + page) * WIDTH + KEY_CENTRES[0] - 12 for page in range(3)]
    return tuple(tower.frame[start : start + 24] for start in starts) == rows


def test_vault_crosses_out_lost_treasure_but_not_before_the_monster_lands():
    tower = new_tower()
    begin(tower, "Vault", 2)
    throw(tower, "65321")
    assert first_tile_is(tower, "gold")
    tower.rig(4, 1)
    tower.down("roll")
    tower.wait(60)
    tower.up("roll")
    tower.wait(200)
    assert not tower.settled and first_tile_is(tower, "gold")
    tower.settle()
    assert first_tile_is(tower, "lost_gold")


@pytest.mark.parametrize("key", "12345")
def test_vault_banks_with_one_press_of_any_key(key):
    tower = playing("Vault")
    throw(tower, "65321")
    tower.press(key)
    assert "Witch 6, Vampire 0" in tower.text and "Turn 1 of 5" in tower.text


def test_vault_breaks_a_tie_on_bonus_scores_alone():
    tower = playing("Vault", 3, vault_turns=3)
    for faces in ["44444", "11111", "44444"] + ["11111"] * 6:
        throw(tower, faces)
    assert "Tied on 10" in tower.text and "Witch 10, Vampire 0, Frank 10" in tower.text
    throw(tower, "44444")
    throw(tower, "66666")
    assert "Witch 10, Frank 20" in tower.text and "Frank wins!" in tower.text
    tower.press("roll")
    assert "TIE BROKEN" in tower.text and "Witch 10, Vampire 0, Frank 10" in tower.text


def test_showdown_four_threes_beat_a_full_house():
    tower = playing("Showdown")
    hand(tower, "33316", "123", "35")
    assert "4 of a kind" in tower.text
    throw(tower, "66224")
    assert "Beat 3 3 3 3 5" in tower.text and "Two pairs" in tower.text
    for key in "34":
        tower.press(key)
    throw(tower, "6")
    for words in ("4 of a kind beats full house", "Witch 1 Vampire 0", "Vampire leads next"):
        assert words in tower.text


@pytest.mark.parametrize(
    ("first", "second", "reason", "score"),
    [
        ("55512", "44465", "Three 5s beat three 4s", "Witch 1 Vampire 0"),
        ("66225", "66331", "Two 3s beat two 2s", "Witch 0 Vampire 1"),
        ("33322", "33311", "Two 2s beat two 1s", "Witch 1 Vampire 0"),
        ("33354", "33361", "Next die: 6 beats 5", "Witch 0 Vampire 1"),
        ("23456", "11234", "No straights: one pair wins", "Witch 0 Vampire 1"),
        ("64321", "12345", "No straights: 6 beats 5", "Witch 1 Vampire 0"),
        ("22345", "54322", "The same dice: no point", "Witch 0 Vampire 0"),
    ],
)
def test_showdown_says_what_decided_the_duel(first, second, reason, score):
    tower = playing("Showdown")
    hand(tower, first)
    hand(tower, second)
    assert reason in tower.text and score in tower.text


def test_showdown_marks_a_duel_with_a_point_and_the_match_with_a_crown():
    tower = playing("Showdown", showdown_wins=2)
    hand(tower, "66666")
    hand(tower, "11234")
    assert "Witch +1 point" in tower.text and "crown" not in tower.text
    hand(tower, "11234")
    hand(tower, "66666")
    assert "Witch wins! (crown)" in tower.text


def test_showdown_stands_when_all_five_are_held_and_a_second_press_lets_go():
    tower = playing("Showdown")
    throw(tower, "44465")
    for key in "455":
        tower.press(key)
    assert "Reroll 1" in tower.text
    tower.press("5")
    assert "Stand" in tower.text
    tower.press("roll")
    assert "Dice: 4 4 4 6 5" in tower.text and "Vampire is next" in tower.text


@pytest.mark.parametrize("game", ["Ghost Hunt", "Vault", "Showdown"])
def test_back_takes_back_a_choice_but_never_the_roll(game):
    tower = playing(game)
    throw(tower, "65321")
    rolled = tower.text
    tower.press("1")
    tower.press("back")
    assert tower.text.endswith(rolled)
    tower.press("back")
    assert tower.text == "A roll stays rolled\n" + rolled


@pytest.mark.parametrize("game", ["Ghost Hunt", "Vault", "Showdown"])
def test_fix_corrects_a_score_and_the_turn_and_says_so(game):
    tower = playing(game)
    fix(tower, "Score", "Vampire", "+1", "+1")
    tower.press("roll")
    assert "Fixed: Vampire has 2" in tower.text
    fix(tower, "Turn", "Vampire")
    assert "Fixed: Vampire is next" in tower.text
    throw(tower, "65321")
    assert tower.text.startswith("Vampire") and "vampire 2" in tower.text.lower()
    fix(tower, "Turn")
    assert "Finish this turn first" in tower.text


def test_six_three_digit_scores_fit_the_line():
    tower = playing("Vault", 6)
    for _ in range(30):
        throw(tower, "66666")
    assert "Tied on 100" in tower.text
    for faces in ["66666"] + ["11111"] * 5 + [""]:
        throw(tower, faces)
    assert tower.text.count(" 100") == 6


@pytest.mark.parametrize(
    ("game", "key", "then"),
    [("Ghost Hunt", "Race to 13", "needs 21"), ("Vault", "5 turns", "1/3")],
)
def test_the_lobby_switches_the_variant(game, key, then):
    tower = playing(game)
    tower.hold("back")
    tower.choose("Fix")
    pick(tower, "End", hold=True)
    tower.choose(key)
    throw(tower, "61")
    throw(tower, "65321")
    assert then in tower.text
