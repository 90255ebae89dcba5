"""No screen says what did not happen, and none hides a fix or who is really playing."""

import pytest

from support.party import (
    GUESTS,
    begin,
    fix,
    go_to,
    guests_change,
    match,
    pick,
    play_on,
    says,
    seat,
    throw,
)
from support.towers import new_tower

GAMES = ["Ghost Hunt", "Vault", "Showdown"]


@pytest.fixture
def tower():
    return new_tower(skip_frames=True, showdown_wins=2, vault_turns=3)


def tie_in_the_vault(tower, players=2):
    begin(tower, "Vault", players)
    for _ in range(3 * players):
        throw(tower, "11111")


@pytest.mark.parametrize("game", GAMES)
def test_a_walkover_boasts_of_nothing_and_shows_no_score(tower, game):
    begin(tower, game, 2)
    guests_change(tower, leaving=["Vampire"])
    says(tower, "WALKOVER\nWitch wins The others left\n[1 Again]")
    for label in ("Cup", "Last"):
        tower.choose(label)
    says(tower, "Witch (crown)", "Vampire left")


def test_a_tie_break_that_a_leaver_ends_is_a_walkover(tower):
    begin(tower, "Vault", 3)
    for faces in ["44444", "44444"] + ["11111"] * 7:
        throw(tower, faces)
    guests_change(tower, leaving=["Witch"])
    says(tower, "WALKOVER", "Vampire wins")


def test_a_forfeited_match_has_no_score_and_a_forfeited_final_is_a_walkover(tower):
    begin(tower, "Showdown", 4, "Bracket")
    match(tower)
    match(tower)
    guests_change(tower, leaving=["Frank"])
    says(tower, "WALKOVER", "Witch wins", "The finalist left")
    for label in ("Table", "Results"):
        tower.choose(label)
    says(tower, "Witch 2-0 Vampire\nFrank 2-0 Mummy\nWitch wins, Frank left")


def test_winner_stays_does_not_say_that_all_have_played_when_they_left(tower):
    begin(tower, "Showdown", 3, "Winner stays")
    guests_change(tower, leaving=["Frank", "Vampire"])
    says(tower, "The others left")
    assert tower.app.director.view.fanfare is None


@pytest.mark.parametrize("banking", [False, True])
def test_a_second_tie_shows_both_bonus_scores_and_says_so(tower, banking):
    tie_in_the_vault(tower)
    assert tower.app.director.view.fanfare[1] == "A TIE!"
    throw(tower, "44444")
    throw(tower, "66422" if banking else "55555")
    if banking:
        tower.press("1")
    assert tower.app.director.view.fanfare[1] == "TIED AGAIN!"
    tower.power_cycle()
    says(tower, "Tied again", "Witch 10, Vampire 10")
    throw(tower, "42222")
    says(tower, "Witch 0, Vampire 0")


def test_a_second_tie_shows_who_dropped_out_of_it(tower):
    tie_in_the_vault(tower, 3)
    for faces in ("44444", "55555", "11666"):
        throw(tower, faces)
    says(tower, "Tied again", "Witch 10, Vampire 10, Frank 0")


def test_the_winners_screen_shows_the_bonus_scores_that_broke_the_tie(tower):
    tie_in_the_vault(tower)
    throw(tower, "44444")
    throw(tower, "66622")
    tower.press("1")
    says(tower, "TIE BROKEN", "Bonus vampire 12 witch 10", "Witch 0, Vampire 0")


def test_the_phantom_hands_a_guests_seat_back_when_the_game_ends(tower):
    begin(tower, "Ghost Hunt", 2)
    fix(tower, "Score", "Witch", "+5", "+5", "+5")
    tower.press("roll")
    fix(tower, "Phantom", "Witch")
    tower.press("roll")
    throw(tower, "11111")
    says(tower, "Witch (played by the Phantom) needs 1")
    tower.press("roll")
    says(tower, "phantom won for Witch")
    tower.press("roll")
    throw(tower, "11111")
    tower.press("1")
    says(tower, "Witch\nneeds 13\nRoll: Throw")


@pytest.mark.parametrize(
    ("players", "mark"), [(2, "Vampire (played by the Phantom)"), (3, "phantom plays Vampire")]
)
def test_the_lobby_marks_a_seat_that_the_phantom_has(tower, players, mark):
    seat(tower, "Ghost Hunt", players)
    for label in ("Phantom", "Vampire"):
        tower.choose(label)
    tower.press("roll")
    says(tower, mark)


@pytest.mark.parametrize("paused", [False, True])
def test_a_stand_in_stays_in_the_game_that_it_was_asked_to_play(tower, paused):
    seat(tower, "Vault", 2)
    if paused:
        throw(tower, "61")
    go_to(tower, "Ghost Hunt")
    throw(tower, "61")
    fix(tower, "Phantom", "Vampire")
    tower.press("roll")
    for game, stands_in in (("Vault", False), ("Ghost Hunt", True), ("Showdown", False)):
        go_to(tower, game)
        if "Play on" in tower.labels:
            tower.choose("Play on")
        assert tower.app.stage.flow.table.evening.stands_in(1) == stands_in


def test_a_fixed_score_that_leaves_no_legal_die_says_why_the_turn_passed(tower):
    begin(tower, "Ghost Hunt", 2)
    throw(tower, "23456")
    fix(tower, "Score", "Witch", "+5", "+5", "+5")
    tower.press("roll")
    says(tower, "(2) (3) (4) (5) (6)", "Every die goes past 13", "Vampire is next")


@pytest.mark.parametrize(
    ("game", "players", "mode"),
    [
        *[(game, 2, "") for game in GAMES],
        ("Showdown", 3, "Bracket"),
        ("Showdown", 3, "Winner stays"),
    ],
)
def test_a_fixed_game_is_marked_through_to_its_winners_screen(tower, game, players, mode):
    def marked():
        return "{fixed}" in tower.app.director.view.title

    begin(tower, game, players, mode)
    fix(tower, "Turn", "Witch")
    assert "Nothing changed" in tower.text and not marked()
    fix(tower, "Turn", "Vampire")
    seen = set()
    play_on(tower, 0, lambda: seen.add(marked()))
    tower.power_cycle()
    assert seen == {True} and marked()
    tower.press("roll")
    assert not marked()


@pytest.mark.parametrize("leaver", ["Vampire", "Mummy"])
def test_a_guest_who_comes_back_rejoins_winner_stays(tower, leaver):
    begin(tower, "Showdown", 4, "Winner stays")
    match(tower)
    guests_change(tower, leaving=[leaver])
    assert "Joins the queue" in guests_change(tower, joining=[leaver])
    tower.power_cycle()
    while tower.labels[0] != "Again":
        match(tower)
    says(tower, "All have played", "Vampire 0-2" if leaver == "Vampire" else "Mummy 0-1")
    assert "left" not in tower.text


@pytest.mark.parametrize(("guests", "games"), [(7, 7), (8, 4)])
def test_the_bench_rotates_until_each_guest_has_sat_out_once(tower, guests, games):
    seat(tower, "Vault", guests)
    says(tower, "6 players", "cat jack out" if guests == 8 else "jack out")
    throw(tower, "611111")
    sat_out = []
    for _ in range(games):
        sat_out += set(range(guests)) - set(tower.app.stage.flow.table.seats)
        for faces in ["44444"] + ["11111"] * 17 + [""]:
            throw(tower, faces)
        tower.press("roll")
        waiting = set(range(guests)) - set(tower.app.stage.flow.table.seats)
        says(tower, "Out: ", *[GUESTS[guest] for guest in waiting])
    assert sorted(sat_out) == list(range(guests))


def test_the_bench_can_be_chosen_and_carries_over_to_the_other_games(tower):
    seat(tower, "Vault", 8)
    tower.choose("Sit out")
    for guest in ("Frank", "Witch", "Frank"):
        pick(tower, guest)
    tower.press("roll")
    says(tower, "witch cat out", "vampire frank mummy werewolf bones jack")
    tower.choose("Who?")
    pick(tower, "Phantom")
    tower.choose("Phantom")
    says(tower, "The party is full")
    tower.press("roll")
    go_to(tower, "Ghost Hunt")
    says(tower, "witch cat out")
    go_to(tower, "Showdown")
    says(tower, "witch vampire frank mummy werewolf bones jack cat")


def test_a_guest_who_waited_for_a_game_plays_in_the_next(tower):
    begin(tower, "Ghost Hunt", 6)
    guests_change(tower, joining=["Cat"])
    play_on(tower, 0, lambda: None)
    tower.press("roll")
    says(tower, "Out: Bones", "Cat 0")
