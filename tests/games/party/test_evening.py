"""A party's evening through the buttons: who plays, tournaments, the tally and the Phantom."""

import pytest

from moontower.core.presses import AUTO_GUARD_MS
from moontower.games.party.flow import PHANTOM_MS
from support.party import (
    begin,
    go_to,
    guests_change,
    match,
    pick,
    play_on,
    says,
    seat,
    throw,
    witch_wins_a_hunt,
)
from support.towers import new_tower


@pytest.fixture
def tower():
    return new_tower(skip_frames=True, showdown_wins=2)


def test_only_those_tied_for_highest_throw_again(tower):
    seat(tower, "Vault", 4)
    throw(tower, "2515")
    says(tower, "Tie: Vampire Mummy")
    throw(tower, "34")
    says(tower, "Mummy starts")


def test_a_rematch_is_one_press_and_the_next_seat_starts(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    says(tower, "3 points tonight")
    tower.press("roll")
    says(tower, "Witch 0, Vampire 0", "Vampire\nneeds 13")


def test_the_finale_is_seen_and_heard():
    tower = new_tower()
    begin(tower, "Vault", 2)
    tones, lights = set(), set()
    tower.hold("back")
    tower.choose("Fix")
    tower.choose("Who?")
    tower.watcher = lambda: (tones.add(tower.tone), lights.add(tuple(tower.leds)))
    pick(tower, "Witch", hold=True)
    says(tower, "Vampire wins")
    assert len(tones) >= 6 and len(lights) > 20


def test_players_and_wins_carry_over_to_the_other_games_and_through_a_power_cut(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    tower.power_cycle()
    says(tower, "Witch wins")
    tower.hold("back")
    tower.choose("Leave")
    tower.choose("Showdown")
    says(tower, "2 players", "Witch Vampire")
    throw(tower, "61")
    match(tower)
    says(tower, "6 points tonight")
    go_to(tower, "Ghost Hunt")
    tower.choose("Cup")
    says(tower, "Witch, 6 points: 2 wins", "Vampire, 4 points: 2 second places")
    tower.choose("Clear")
    says(tower, "Witch, 6 points")
    pick(tower, "Clear", hold=True)
    says(tower, "Witch, 0 points")


def test_a_paused_game_keeps_its_seats_and_learns_of_later_wins(tower):
    begin(tower, "Vault", 2)
    throw(tower, "65321")
    paused = tower.text
    go_to(tower, "Ghost Hunt")
    throw(tower, "61")
    witch_wins_a_hunt(tower)
    go_to(tower, "Vault")
    tower.choose("Play on")
    assert tower.text == paused
    guests_change(tower, leaving=["Vampire"])
    tower.choose("Cup")
    says(tower, "Witch, 6 points")


def test_a_leaver_is_skipped_and_a_late_joiner_enters_the_next_game(tower):
    begin(tower, "Ghost Hunt", 3)
    assert "Joins the next game" in guests_change(tower, joining=["Cat"])
    assert "Frank has left" in guests_change(tower, leaving=["Frank"])
    witch_wins_a_hunt(tower)
    says(tower, "Witch 13, Vampire 2\n")
    tower.press("roll")
    says(tower, "Witch 0, Vampire 0, Cat 0")


def test_a_tap_cannot_send_a_player_home_and_back_undoes_a_hold(tower):
    begin(tower, "Vault", 3)
    assert "Keep holding" in guests_change(tower, joining=["Frank"])
    guests_change(tower, leaving=["Frank"])
    tower.press("back")
    throw(tower, "65321")
    says(tower, "Frank 0")


def test_winner_stays_takes_a_late_challenger_and_crowns_nobody(tower):
    begin(tower, "Showdown", 3, "Winner stays")
    says(tower, "Match 1", "Then Frank", "Witch leads")
    assert "Joins the queue" in guests_change(tower, joining=["Cat"])
    match(tower, leader_wins=False)
    says(tower, "Last witch 0-2 vampire", "Then cat", "Vampire leads")
    match(tower)
    match(tower)
    says(tower, "All have played", "Vampire 3-0 +6")
    assert "CHAMPION" not in tower.text
    tower.choose("Cup")
    says(tower, "Vampire, 3 points: 1 win")


def test_leaving_in_mid_match_forfeits_it(tower):
    begin(tower, "Showdown", 4, "Winner stays")
    throw(tower, "66666")
    guests_change(tower, leaving=["Witch"])
    says(tower, "Match 2", "witch left", "Vampire leads")


def test_a_bracket_of_four_is_two_semifinals_and_a_final(tower):
    begin(tower, "Showdown", 4, "Bracket")
    for stage, leader_wins in [("Semi-final", False), ("Semi-final", True), ("The final", False)]:
        says(tower, stage)
        match(tower, leader_wins)
    says(tower, "CHAMPION!", "Frank wins", "3 points tonight")
    tower.choose("Table")
    tower.choose("Results")
    says(tower, "Witch 0-2 Vampire\nFrank 2-0 Mummy\nVampire 0-2 Frank")


def test_the_draw_for_a_bracket_comes_from_the_dice(tower):
    seat(tower, "Showdown", 4, "Bracket")
    throw(tower, "6111" + "421")
    tower.press("roll")
    says(tower, "vampire 0 mummy 0", "Then Witch Frank")


def test_the_longest_league_goes_to_a_play_off_and_its_save_stays_small(tower):
    begin(tower, "Showdown", 8, "League")
    table, sizes = tower.app.stage.flow.table, set()
    table.last_game, table.evening.bench = bytes(3 + 8 * 3), list(range(8))  # each at its longest
    tower.watcher = lambda: sizes.add(len(tower.app.stage.store.load("showdown")))
    for played in range(8 + 7):
        says(tower, f"Match {played + 1} of 8" if played < 8 else "Play-off")
        match(tower)
    says(tower, "CHAMPION!")
    assert max(sizes) <= 320
    tower.choose("Table")
    tower.choose("Results")
    shown = 0
    for _ in range(4):
        shown += tower.text.count("2-0")
        tower.choose("More")
    assert shown == 15


@pytest.mark.parametrize(
    ("game", "players", "mode"),
    [("Ghost Hunt", 3, ""), ("Vault", 2, ""), ("Showdown", 3, "League")],
)
def test_a_power_cut_after_any_press_brings_back_the_same_screen(tower, game, players, mode):
    begin(tower, game, players, mode)

    def cut():
        if tower.labels[0] != "Again":
            frame = tower.frame
            tower.power_cycle()
            assert tower.frame == frame

    play_on(tower, 1, cut)
    says(tower, "wins")


def alone(tower, game, sharp):
    """The Witch against the Phantom, who starts."""
    seat(tower, game, 1)
    if sharp:
        tower.choose("Phantom")
        tower.choose("Phantom")
        says(tower, "phantom sharp")
        tower.press("roll")
    throw(tower, "16")


def watch(tower, *faces, settling=0):
    """Keep hands off until the Phantom has made one move. Returns how long the last one showed."""
    tower.rig(*faces)
    text, began = tower.text, tower.now_ms - settling
    while tower.text == text:
        tower.wait(100)
        assert tower.now_ms < began + 10_000
    shown = tower.now_ms - began
    tower.settle()
    return shown


@pytest.mark.parametrize(("sharp", "score"), [(False, 3), (True, 6)])
def test_the_phantom_hunts_by_itself_at_a_readable_pace(tower, sharp, score):
    alone(tower, "Ghost Hunt", sharp)
    watch(tower, 1, 2, 3, 5, 6)
    assert not any(tower.labels)
    assert watch(tower, settling=AUTO_GUARD_MS) >= 1000
    says(tower, f"Phantom took {score}", "Witch\nneeds 13")
    tower.wait(10 * PHANTOM_MS)
    says(tower, "Witch\nneeds 13")


@pytest.mark.parametrize(("sharp", "news"), [(False, "Phantom banked 2"), (True, "10 banked")])
def test_the_sharp_phantom_reads_its_vault_table_from_the_flash(tower, sharp, news):
    alone(tower, "Vault", sharp)
    watch(tower, 4, 2, 2, 2, 2)
    watch(tower, 4, 4, 4, 4)
    says(tower, news)


def test_the_phantom_shows_its_holds_before_it_rerolls(tower):
    alone(tower, "Showdown", sharp=True)
    watch(tower, 3, 1, 3, 2, 3)
    watch(tower)
    says(tower, "Dice: [3] 1 [3] 2 [3]", "will reroll 2")
    watch(tower, 3, 5)
    says(tower, "4 of a kind", "Witch is next")


def test_the_phantom_can_take_over_any_seat_and_play_a_game_out(tower):
    begin(tower, "Ghost Hunt", 3)
    tower.hold("back")
    tower.choose("Fix")
    tower.choose("Phantom")
    for guest in ("Witch", "Vampire", "Vampire", "Frank"):
        pick(tower, guest)
    says(tower, "witch gentle; vampire sharp; frank gentle")
    tower.press("roll")
    for _ in range(60):
        if tower.labels[0] != "Again":
            watch(tower)
    says(tower, "GOT IT!")


def test_a_guest_who_came_during_another_game_joins_a_paused_queue(tower):
    begin(tower, "Showdown", 3, "Winner stays")
    go_to(tower, "Ghost Hunt")
    tower.choose("Who?")
    pick(tower, "Mummy")
    go_to(tower, "Showdown")
    tower.choose("Play on")
    assert tower.app.stage.flow.table.tournament.players == 4


def test_a_double_tap_does_not_undo_a_late_join(tower):
    begin(tower, "Ghost Hunt", 2)
    guests_change(tower, joining=["Frank", "Frank"])
    assert tower.app.stage.flow.table.evening.roster == [0, 1, 2]


def test_back_leaves_a_game_that_was_opened_by_mistake(tower):
    tower.choose("Vault")
    tower.press("back")
    says(tower, "MOONTOWER")


def test_fix_says_whose_hand_it_has_become(tower):
    begin(tower, "Showdown", 2)
    throw(tower, "64321")
    throw(tower, "66666")
    tower.hold("back")
    for label in ("Fix", "Turn", "Witch"):
        tower.choose(label)
    says(tower, "Fixed: Vampire's hand")


def test_the_phantom_leaves_time_to_read_a_verdict(tower):
    tower.choose("Showdown")
    tower.choose("Witch")
    tower.press("roll")
    throw(tower, "61")
    while "leads next" not in tower.text:
        tower.press("roll")
    verdict = tower.text
    tower.wait(6000)
    assert tower.text == verdict
    tower.wait(1500)
    assert tower.text != verdict
