"""The evening's cup: points by place, the standings, and the crowning."""

import pytest

from moontower.games.party.evening import Evening
from moontower.games.party.side.cup import award, champions
from moontower.games.party.side.cup import standings as ranked
from moontower.rules._packing import pack, unpack
from moontower.store.side.upgrades import upgrade
from support.party import (
    FORMATS,
    begin,
    go_to,
    guests_change,
    match,
    pick,
    play_on,
    says,
    standings,
    throw,
    witch_wins_a_hunt,
)
from support.towers import new_tower


@pytest.fixture
def tower():
    return new_tower(skip_frames=True, showdown_wins=2, vault_turns=3)


def points(tower):
    return {who: earned for who, _, earned, _ in standings(tower)}


def vault(tower, *hauls):
    """Everybody's first turn is one of `hauls`, and all their others are caught."""
    for faces in [*hauls] + ["11111"] * 2 * len(hauls) + [""]:
        throw(tower, faces)


def crown(tower):
    tower.choose("Cup")
    pick(tower, "Crown", hold=True)
    while "Crowning" in tower.text:
        tower.press("roll")


def test_places_give_three_two_and_one_and_equal_scores_share_a_place(tower):
    begin(tower, "Vault", 5)
    vault(tower, "44444", "66666", "64444", "64444", "11111")
    assert points(tower) == {"vampire": 3, "frank": 2, "mummy": 2, "witch": 0, "werewolf": 0}


def test_a_tie_break_orders_those_who_were_in_it_and_last_shows_it(tower):
    begin(tower, "Vault", 4)
    for faces in ["44444"] * 3 + ["11111"] * 9 + ["11111", "44444", "44444", "44444", "66666", ""]:
        throw(tower, faces)
    assert points(tower) == {"frank": 3, "vampire": 2, "witch": 1, "mummy": 0}
    for label in ("Cup", "Last"):
        tower.choose(label)
    says(tower, "Frank (crown) 10, bonus 20\nVampire 10, bonus 10\nWitch 10, lost the tie\nMummy 0")


@pytest.mark.parametrize("mode", FORMATS)
def test_a_tournament_is_one_game_whatever_its_format(tower, mode):
    begin(tower, "Showdown", 3, mode)
    while tower.labels[0] != "Again":
        match(tower, leader_wins="Witch leads" in tower.text or "Frank leads" not in tower.text)
    rows = standings(tower)
    assert rows[0] == ("witch", 1, 3, "1 win")
    assert [row[2] for row in rows[1:]] == ([2, 2] if mode == "Winner stays" else [2, 1])


def test_both_beaten_semi_finalists_come_third(tower):
    begin(tower, "Showdown", 4, "Bracket")
    for _ in range(3):
        match(tower)
    assert points(tower) == {"witch": 3, "frank": 2, "vampire": 1, "mummy": 1}


def test_sitting_out_is_worth_an_average_seat(tower):
    hauls = ["66666", "66664", "66644", "66444", "64444", "44444"]
    for label in ("Vault", "Witch", "Vampire", "Frank", "Mummy", "More"):
        tower.choose(label)
    for button in ("1", "2", "3", "4", "roll"):
        tower.press(button)
    throw(tower, "611111")
    vault(tower, *hauls)
    earned = points(tower)
    benched = [earned.pop("jack"), earned.pop("cat")]
    assert benched == [sum(earned.values()) / 6] * 2
    tower.choose("Cup")
    says(tower, "3rd Frank, 1 point: 1 third place. A shared place", "3rd Jack, 1 point: sat out 1")
    tower.choose("More")
    says(tower, "Cat, 1 point", "6th Bones, 0 points")


def test_a_leaver_gets_nothing_and_takes_no_place(tower):
    begin(tower, "Ghost Hunt", 3)
    guests_change(tower, leaving=["Frank"])
    witch_wins_a_hunt(tower)
    assert points(tower) == {"witch": 3, "vampire": 2}


def test_back_on_the_winners_screen_takes_the_points_back(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    tower.press("back")
    says(tower, "Undid taking 1")
    assert points(tower) == {"witch": 0, "vampire": 0}


def test_level_points_are_parted_by_wins_and_then_by_seconds():
    evening = Evening()
    award(evening, [(0, 1), (1, 2), (2, 3)], [3])
    award(evening, [(1, 3), (2, 3)], [3])
    award(evening, [(2, 3)], [3])
    assert ranked(evening) == [
        ("witch", 1, 3, "1 win. Ahead on wins"),
        ("vampire", 2, 3, "1 second place, 1 third place. Behind on wins"),
        ("frank", 3, 3, "3 third places. A shared place"),
        ("mummy", 3, 3, "sat out 3. A shared place"),
    ]
    assert champions(evening) == []


def test_only_a_hold_crowns_and_the_champion_outlives_a_power_cut_and_back_undoes_it(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    for label in ("Cup", "Crown"):
        tower.choose(label)
    says(tower, "Keep holding")
    tower.press("roll")
    crown(tower)
    tower.press("back")
    says(tower, "Undid Crown", "Witch wins")
    crown(tower)
    tower.power_cycle()
    says(tower, "Witch\nis the champion! 1 win\n3 points")
    go_to(tower, "Vault")
    says(tower, "is the champion!")


def test_the_final_cup_is_kept_until_the_next_game_ends(tower):
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    crown(tower)
    tower.press("roll")
    tower.choose("Cup")
    says(tower, "The final cup", "Witch, 3 points")
    assert "Crown" not in tower.labels
    go_to(tower, "Vault")
    throw(tower, "61")
    vault(tower, "11111", "44444")
    assert points(tower) == {"vampire": 3, "witch": 2}


def test_the_ceremony_runs_by_itself_from_third_place_up():
    tower = new_tower(vault_turns=3)
    begin(tower, "Vault", 3)
    vault(tower, "44444", "66666", "64444")
    tower.choose("Cup")
    fanfares, tones, lights = [], set(), set()

    def note():
        fanfare = tower.app.director.view.fanfare
        if fanfare and fanfare not in fanfares:
            fanfares.append(fanfare)
        tones.add(tower.tone)
        lights.add(tuple(tower.leds))

    tower.watcher = note
    pick(tower, "Crown", hold=True)
    tower.wait(10_000)
    assert fanfares == [("witch", "3rd!"), ("frank", "2nd!"), ("vampire", "CHAMPION!")]
    assert len(tones) > 10 and len(lights) > 100


@pytest.mark.parametrize("sharing", [2, 8])
def test_guests_whom_nothing_parts_share_the_cup(tower, sharing):
    begin(tower, "Showdown", 2)
    match(tower)
    tower.app.stage.flow.table.evening.places = [[0] * 9 for _ in range(4)]
    award(tower.app.stage.flow.table.evening, [(8 - one, 1) for one in range(sharing)], [])
    crown(tower)
    says(tower, "A TIE!", "share the cup")


def test_a_full_cup_says_so_and_its_largest_numbers_fit(tower):
    begin(tower, "Ghost Hunt", 2)
    evening = tower.app.stage.flow.table.evening
    evening.places = [[254] * 9 for _ in range(4)]
    for row in evening.places[1:]:
        row[0] = 250
    witch_wins_a_hunt(tower)
    says(tower, "cup is full")
    tower.press("roll")
    play_on(tower, 0, lambda: None)
    assert max(map(max, tower.app.stage.flow.table.evening.places)) == 255
    tower.choose("Cup")
    says(tower, "Full! Hold Crown")
    for label in ("More", "More", "Why?"):
        tower.choose(label)
    for _ in range(9):
        tower.press("roll")
    says(tower, "Cup points")


def test_an_earlier_tally_keeps_its_wins():
    evening = pack([0, 1], [0] * 8 + [1], [99, 2] + [0] * 7, [])
    payload = upgrade("vault", 2, pack(b"\0\0", pack(evening, bytes(8)), b"", b""))
    opened = Evening()
    opened.restore(unpack(unpack(payload)[1])[0])
    assert ranked(opened) == [("witch", 1, 297, "99 wins"), ("vampire", 2, 6, "2 wins")]
