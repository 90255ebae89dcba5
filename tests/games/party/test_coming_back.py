"""What a party game keeps through a power cut, or Home and back, and who gets the next seats."""

import pytest

from moontower.games.party.evening import MONSTERS
from support import party
from support.party import begin, go_to, pick, says, witch_wins_a_hunt
from support.towers import new_tower


def home_and_back(tower, game):
    go_to(tower, game)
    if "Play on" in tower.labels:
        tower.choose("Play on")


AWAY = pytest.mark.parametrize(
    "away", [lambda tower, game: tower.power_cycle(), home_and_back], ids=["power cut", "Home"]
)


def type_in(tower, faces):
    for face in faces:
        tower.press("roll" if face == "6" else face)


def with_real_dice(game):
    tower = new_tower(skip_frames=True, real_dice=True, vault_turns=3, showdown_wins=2)
    party.seat(tower, game, 2)
    tower.press("roll")
    type_in(tower, "51")
    return tower


@AWAY
def test_a_mistyped_last_throw_can_be_corrected_from_the_winners_screen(away):
    tower = with_real_dice("Vault")
    for faces in ("44444", *["11222"] * 5):
        tower.press("roll")
        type_in(tower, faces)
    tower.press("roll")
    says(tower, "Witch wins", "3 points")
    away(tower, "Vault")
    for _ in range(5):
        tower.press("back")
    type_in(tower, "56666")
    tower.press("roll")
    says(tower, "Vampire wins")
    assert [row[::2] for row in party.standings(tower)] == [("vampire", 3), ("witch", 2)]


@AWAY
def test_back_on_the_winners_screen_takes_the_last_die_back(away):
    tower = new_tower(skip_frames=True)
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    away(tower, "Ghost Hunt")
    tower.press("back")
    says(tower, "Undid taking 1", "Witch 12")


@AWAY
@pytest.mark.parametrize("game", ["Ghost Hunt", "Vault", "Showdown"])
def test_half_typed_dice_are_kept(away, game):
    tower = with_real_dice(game)
    tower.press("roll")
    type_in(tower, "425")
    frame = tower.frame
    away(tower, game)
    assert tower.frame == frame


def test_half_typed_dice_are_kept_through_a_look_at_another_party_game():
    tower = with_real_dice("Vault")
    tower.press("roll")
    type_in(tower, "425")
    frame = tower.frame
    go_to(tower, "Showdown")
    pick(tower, "Who?")
    pick(tower, "Frank")
    tower.press("roll")
    home_and_back(tower, "Vault")
    assert tower.frame == frame


@pytest.mark.parametrize("game", ["Ghost Hunt", "Vault"])
def test_a_champion_crowned_from_the_lobby_is_there_after_a_power_cut_until_home(game):
    tower = new_tower(skip_frames=True)
    begin(tower, "Ghost Hunt", 2)
    witch_wins_a_hunt(tower)
    tower.choose("Change")
    go_to(tower, game)
    tower.choose("Cup")
    pick(tower, "Crown", hold=True)
    tower.power_cycle()
    says(tower, "Witch", "is the champion")
    tower.choose("Home")
    tower.power_cycle()
    assert tower.app.stage.flow is None


def test_the_cup_is_one_press_from_the_picker_when_too_few_are_left_to_play():
    tower = new_tower(skip_frames=True)
    begin(tower, "Vault", 2)
    party.guests_change(tower, leaving=["Vampire"])
    tower.choose("Change")
    says(tower, "Who plays?")
    tower.choose("Cup")
    says(tower, "1st Witch, 3 points")


def seated(tower):
    return {MONSTERS[monster] for monster in tower.app.stage.flow.table.seats}


def play_out(tower):
    while "Again" not in tower.labels:
        tower.press("roll")


def test_those_who_waited_have_seats_in_the_rematch():
    tower = new_tower(skip_frames=True)
    party.seat(tower, "Ghost Hunt", 8)
    for _ in range(2):
        play_out(tower)
        waited = set(MONSTERS[:8]) - seated(tower)
        tower.choose("Again")
        assert len(waited) == 2 and waited <= seated(tower)


def test_a_seventh_who_comes_between_games_sits_down_before_those_who_have_played():
    tower = new_tower(skip_frames=True)
    party.seat(tower, "Ghost Hunt", 6)
    play_out(tower)
    tower.choose("Change")
    tower.choose("Who?")
    pick(tower, "Jack")
    tower.press("roll")
    tower.press("roll")
    assert "jack" in seated(tower)
