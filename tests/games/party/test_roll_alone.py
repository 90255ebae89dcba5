"""A child who presses nothing but Roll, and listens to the voice."""

import copy
import re

import pytest

from moontower.games.party.table import OVER
from moontower.rules.showdown import rank
from moontower.show.side import speech
from support import party
from support.party import begin, says, throw
from support.towers import new_tower


def playing(game, players=2, **settings):
    tower = new_tower(skip_frames=True, **settings)
    begin(tower, game, players)
    return tower


def heard(tower):
    director = tower.app.director
    return speech.news(director.view, director.notice)


def can_win_now(name, game):
    """The game, or the duel, by trying the rules' own moves."""
    if name == "showdown":
        return bool(game.dice and game.to_beat) and rank(game.dice) > rank(game.to_beat)
    if name == "ghost_hunt":
        return game.needs(game.seat) in game.dice
    trial = copy.deepcopy(game)
    if game.rolled:
        trial.bank()
    return game.rolled and trial.winner == game.seat


@pytest.mark.parametrize(
    ("game", "players", "mode"),
    [(game, players, "") for game in ("Ghost Hunt", "Vault") for players in (2, 3, 8)]
    + [("Showdown", 2, "")]
    + [("Showdown", players, mode) for mode in party.FORMATS for players in (3, 5)],
)
def test_roll_finishes_the_game_gives_up_no_win_and_each_screen_has_short_news(game, players, mode):
    tower = new_tower(players, skip_frames=True, showdown_wins=2, vault_turns=3)
    party.seat(tower, game, players, mode)
    flow = tower.app.stage.flow
    for _ in range(600):
        assert 2 <= len(heard(tower).split()) <= 14 and not re.search("[{}/%]", heard(tower))
        if flow.table.phase == OVER:
            return
        rules = flow.table.game
        winning = rules and rules.winner is None and can_win_now(flow.name, rules)
        seat, scores = (rules.seat, rules.scores[:]) if winning else (0, [])
        tower.press("roll")
        if winning and flow.name == "showdown":
            assert rules.scores[seat] == scores[seat] + 1
        elif winning:
            assert rules.winner == seat
    pytest.fail("the game did not end: " + tower.text)


def test_in_ghost_hunt_roll_points_at_the_best_die_and_then_takes_it():
    tower = playing("Ghost Hunt")
    throw(tower, "12534")
    assert heard(tower) == "The best die is 5, on key 3."
    tower.press("roll")
    says(tower, "Witch 0", "Roll: Take the 5")
    tower.power_cycle()
    assert heard(tower) == "Press Roll to take the 5."
    tower.press("roll")
    assert heard(tower) == "Witch takes 5. Vampire needs 13."
    tower.press("back")
    tower.press("2")  # any other die may still be taken
    says(tower, "Witch 2")


def test_in_ghost_hunt_roll_takes_the_only_value_that_fits_at_once():
    tower = playing("Ghost Hunt")
    for faces in ("55555", "11111", "55555", "11111", "62426"):
        throw(tower, faces)
        tower.press("roll")
    says(tower, "Witch 12, Vampire 2")


def vault_with_the_vampire_to_finish(witchs_turn):
    tower = playing("Vault", vault_turns=3)
    for faces in ("11222",) * 4 + (witchs_turn,):
        throw(tower, faces)
    if "Bank" in tower.labels:
        tower.press("1")
    return tower


def test_in_the_vault_roll_banks_a_win_and_throws_again_on_a_tie():
    tower = vault_with_the_vampire_to_finish("62222")
    throw(tower, "62222")
    says(tower, "Reroll 4")
    throw(tower, "4222")
    says(tower, "Roll: Bank", "That wins")
    tower.press("roll")
    says(tower, "Vampire wins", "Witch 4, Vampire 6")


def test_in_the_vault_roll_banks_a_lead_that_nobody_can_catch():
    tower = playing("Vault", vault_turns=3)
    for faces in ("66666", "11222", "11222", "11222", "22222"):
        throw(tower, faces)
    says(tower, "Reroll 5")  # five gold would tie
    throw(tower, "42222")
    tower.press("roll")
    assert heard(tower) == "Witch banks 2. Vampire is next."


def test_a_screen_without_news_gives_its_gist_and_not_its_keys():
    tower = playing("Vault")
    party.fix(tower)
    assert heard(tower) == "Fix | Correct a score or the turn, or let players join or leave."
