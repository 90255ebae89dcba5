"""A stray press costs nobody a duel, a verdict or a result, and Back says what it took back."""

import pytest

from support.party import (
    begin,
    fix,
    go_to,
    guests_change,
    hand,
    match,
    pick,
    says,
    seat,
    throw,
    witch_wins_a_hunt,
)
from support.towers import new_tower


@pytest.fixture
def tower():
    return new_tower(skip_frames=True, showdown_wins=2, vault_turns=3)


def tap(tower, button, then_ms):
    tower.down(button)
    tower.wait(40)
    tower.up(button)
    tower.wait(then_ms)


def test_roll_alone_stands_on_a_hand_that_wins(tower):
    begin(tower, "Showdown", 2)
    hand(tower, "11346")
    throw(tower, "66666")
    throw(tower, "12346")
    says(tower, "5 of a kind beats one pair", "witch 0 vampire 1")


def test_one_long_press_holds_all_five(tower):
    begin(tower, "Showdown", 2)
    throw(tower, "64321")
    tower.press("2")
    tower.press("3")
    says(tower, "Long press holds all five")
    tower.hold("1")
    throw(tower, "11111")
    says(tower, "Dice: 6 4 3 2 1", "Vampire is next")


def test_roll_cannot_wipe_the_deciding_verdict_that_the_phantom_has_just_brought():
    tower = new_tower(showdown_wins=2)
    seat(tower, "Showdown", 1)
    throw(tower, "61")
    fix(tower, "Score", "Phantom", "+1")
    tower.press("roll")
    hand(tower, "12346")
    throw(tower, "66666")
    while "Phantom wins!" not in tower.text:
        tower.wait(20)
    for gap in (86, 300):
        tower.wait(gap)
        tap(tower, "roll", 30)
    says(tower, "5 of a kind beats high dice")
    while "VICTORY!" not in tower.text or tower.app.director.busy:
        tower.wait(20)
    tower.wait(500)
    tap(tower, "roll", 30)
    says(tower, "VICTORY!")
    tower.settle()
    tower.press("roll")
    says(tower, "Witch v Phantom")


@pytest.mark.parametrize("gap_ms", [60, 250])
def test_a_double_tap_of_ghost_hunt_does_not_change_the_race_to_21(gap_ms):
    tower = new_tower()
    seat(tower, "Ghost Hunt", 2)
    tower.hold("back")
    tower.choose("Leave")
    tap(tower, "2", gap_ms)
    tap(tower, "2", gap_ms)
    tower.settle()
    assert tower.labels[1] == "Race to 13"
    tower.press("2")
    assert tower.labels[1] == "Race to 21"


@pytest.mark.parametrize("game", ["Vault", "Showdown"])
def test_roll_alone_plays_a_game_to_its_end(tower, game):
    seat(tower, game, 2)
    for _ in range(100):
        if tower.labels[0] != "Again":
            tower.press("roll")
    says(tower, "3 points tonight" if "TIE" not in tower.text else "Bonus")


def test_back_takes_a_win_off_the_tally_and_home_leaves_it_there(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    tower.press("back")
    says(tower, "Undid taking 1", "Witch needs 1")
    tower.choose("Catch")
    tower.choose("Home")
    says(tower, "MOONTOWER")
    tower.choose("Ghost Hunt")
    says(tower, "Witch wins", "3 points tonight", "Witch 13, Vampire 2")


@pytest.mark.parametrize(
    ("button", "step"), [("roll", "the rematch"), ("1", "the rematch"), ("4", "Change")]
)
def test_back_brings_the_winners_screen_back(tower, button, step):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    won = tower.text
    tower.press(button)
    tower.press("back")
    assert tower.text == f"Undid {step}\n{won}"


def test_the_final_scores_outlive_a_rematch_a_power_cut_and_another_game(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    tower.press("roll")
    throw(tower, "12345")
    tower.power_cycle()
    tower.press("back")
    says(tower, "Last game", "Witch (crown) 13\nVampire 2")
    tower.press("roll")
    says(tower, "Dice: 1 2 3 4 5")
    fix(tower)
    pick(tower, "End", hold=True)
    go_to(tower, "Vault")
    go_to(tower, "Ghost Hunt")
    for label in ("Cup", "Last"):
        tower.choose(label)
    says(tower, "Witch (crown) 13\nVampire 2")


def test_a_champions_table_outlives_the_rematch_and_back_gives_no_second_draw(tower):
    begin(tower, "Showdown", 4, "Bracket")
    for _ in range(3):
        match(tower)
    throw(tower, "421")
    drawn = tower.text
    tower.press("back")
    says(tower, "CHAMPION!", "3 points tonight")
    tower.press("roll")
    assert tower.text == drawn
    match(tower)
    for label in ("Table", "Cup", "Last"):
        tower.choose(label)
    says(tower, "Witch (crown) 2-0 champion\nFrank 1-1 lost the final")


def test_a_bank_that_gives_the_game_away_can_be_taken_back(tower):
    begin(tower, "Vault", 2)
    for faces in ["44444"] + ["11111"] * 4 + ["42222"]:
        throw(tower, faces)
    tower.press("1")
    says(tower, "2 banked", "Witch wins!")
    assert "No dice left" not in tower.text
    tower.press("back")
    says(tower, "Undid the bank", "2 at stake")


@pytest.mark.parametrize(
    ("game", "step"),
    [("Ghost Hunt", "taking 6"), ("Vault", "the bank"), ("Showdown", "the hold")],
)
def test_back_names_the_move(tower, game, step):
    begin(tower, game, 2)
    throw(tower, "65321")
    tower.press("1")
    tower.press("back")
    says(tower, "Undid " + step)


def test_back_names_standing_a_fix_and_who_came_or_went(tower):
    begin(tower, "Showdown", 3, "Winner stays")
    throw(tower, "66666")
    tower.press("roll")
    fix(tower, "Score", "Witch", "+1")
    tower.press("roll")
    guests_change(tower, joining=["Werewolf"], leaving=["Frank"])
    fix(tower, "Phantom", "Witch")
    tower.press("roll")
    for step in ("Phantom", "Frank leaving", "Werewolf joining", "the fix", "standing"):
        tower.press("back")
        says(tower, "Undid " + step)


def test_back_names_a_change_in_the_lobby(tower):
    seat(tower, "Showdown", 3, "Bracket")
    for step in ("the mode", "the picking", "Frank joining"):
        tower.press("back")
        says(tower, "Undid " + step)
