"""What the page's Scoreboard is told, by a tower that is played through its buttons."""

import json
import random

import pytest

from moontower_host.portable import scoreboard
from moontower_host.portable.scoreboard import Scorekeeper, read
from moontower_host.portable.sim.hardware import BUTTONS
from moontower_host.portable.sim.tower import TowerError
from support import party
from support.party import begin, guests_change, hand, match, throw
from support.towers import new_tower


def sheet(tower):
    return json.loads(json.dumps(read(tower.app.stage)))


def lines(tower):
    return [(row["who"], *row["cells"], row["state"]) for row in sheet(tower)["rows"]]


def playing(game, players, mode=""):
    tower = new_tower(skip_frames=True, showdown_wins=2)
    begin(tower, game, players, mode)
    return tower


def test_ghost_hunt_shows_scores_whose_turn_it_is_what_they_need_and_who_left():
    tower = playing("Ghost Hunt", 3)
    throw(tower, "55555")
    tower.press("1")
    guests_change(tower, leaving=["Frank"])
    assert lines(tower) == [("witch", 5, ""), ("vampire", 0, "turn"), ("frank", 0, "out")]
    assert [row["note"] for row in sheet(tower)["rows"]] == ["needs 8", "needs 13", "left"]
    assert sheet(tower)["stake"] == "{vampire} needs 13 to catch the ghost"


def test_a_throw_is_told_only_once_it_has_landed():
    tower = new_tower()
    begin(tower, "Vault", 2)
    keeper, told = Scorekeeper(tower), []
    assert keeper.news()["scoreboard"]["stake"] == "{witch} to play"

    def watch():
        if news := keeper.news():
            told.append((news["scoreboard"]["stake"], tower.frame))

    tower.watcher = watch
    throw(tower, "64123")
    assert told == [("{witch} has 6 at stake", tower.frame)]


def test_showdown_shows_both_hands_and_who_took_the_duel():
    def hands():
        return [(h["who"], h["kind"], h["duels"], h["won"]) for h in sheet(tower)["hands"]]

    tower = playing("Showdown", 2)
    hand(tower, "44466")
    throw(tower, "33516")
    assert hands() == [("witch", "Full house", 0, False), ("vampire", "One pair", 0, False)]
    assert [each["dice"] for each in sheet(tower)["hands"]] == [[4, 4, 4, 6, 6], [3, 3, 5, 1, 6]]
    throw(tower, "333")  # the pair arrived held
    assert hands() == [("witch", "Full house", 0, False), ("vampire", "5 of a kind", 1, True)]
    throw(tower, "12346")
    assert hands() == [("witch", "", 0, False), ("vampire", "High dice", 1, False)]


def places(branch):
    return [branch] + [place for rival in branch["from"] for place in places(rival)]


@pytest.mark.parametrize("players", range(3, 9))
def test_a_bracket_holds_everybody_once_and_leads_each_winner_to_the_next_match(players):
    tower = playing("Showdown", players, "Bracket")
    for played in range(players - 1):
        now = sheet(tower)
        tree = places(now["bracket"])
        assert sorted(place["who"] for place in tree if not place["from"]) == sorted(
            guest.lower() for guest in party.GUESTS[:players]
        )
        due = [{rival["who"] for rival in place["from"]} for place in tree if not place["who"]]
        assert {each["who"] for each in now["hands"]} in due
        match(tower, leader_wins=played % 2 == 0)

    now = sheet(tower)
    for place in places(now["bracket"]):
        duels = {rival["who"]: rival["duels"] for rival in place["from"]}
        assert not duels or (duels[place["who"]], sum(duels.values())) == (2, 2)
    champion = now["bracket"]["who"]
    assert champion.title() in tower.text
    assert (lines(tower)[0][0], lines(tower)[0][-1]) == (champion, "won")


def test_a_league_table_has_the_leader_on_top():
    tower = playing("Showdown", 3, "League")
    match(tower, leader_wins=False)
    assert lines(tower) == [
        ("vampire", "+2", "1-0", ""),
        ("frank", 0, "0-0", "turn"),
        ("witch", "-2", "0-1", ""),
    ]


def test_the_board_game_shows_the_moon_the_ghosts_and_what_each_player_holds():
    tower = new_tower(skip_frames=True)
    for name in ("1", "1", "2", "roll"):
        tower.press(name)
    tower.rig(3, 2, 2, 1, 1)  # a move, Spin Again twice, one candy, and the Haunted House's die
    tower.press("roll")
    tower.choose("Knock")
    tower.press("roll")
    tower.press("roll")
    tower.choose("Haunted")
    now = sheet(tower)
    assert (now["moon"]["space"], now["moon"]["spaces"]) == (3, 6)
    assert [ghost["lit"] for ghost in now["moon"]["ghosts"]] == [True, True, False, False]
    held = [
        [cell["words"] if isinstance(cell, dict) else cell for cell in row["cells"]]
        for row in now["rows"]
    ]
    assert held == [["unused", "held", 0, 1], ["unused", "none", 0, 0]]


def test_the_cup_shows_at_the_end_of_a_game_and_at_home_and_after_a_power_cut():
    tower = playing("Ghost Hunt", 2)
    party.witch_wins_a_hunt(tower)
    assert lines(tower) == [("witch", 13, "won"), ("vampire", 2, "")]
    cup = sheet(tower)["cup"]
    assert [row["who"] for row in cup] == ["witch", "vampire"]
    assert [(row["cells"], row["note"]) for row in cup] == [([3], "1 win"), ([2], "1 second place")]
    tower.choose("Home")
    tower.power_cycle()
    assert (sheet(tower)["game"], sheet(tower)["rows"]) == ("", cup)


def test_in_a_crowning_each_place_shows_only_once_the_tower_has_called_it():
    tower = new_tower()
    begin(tower, "Ghost Hunt", 3)
    guests_change(tower, leaving=["Witch"])
    for faces in ("11111", "66666", "11111", "66666", "11111", "11111"):
        throw(tower, faces)
        tower.press("1")
    tower.choose("Cup")
    keeper, told = Scorekeeper(tower), []
    assert keeper.news()["scoreboard"]["stake"] == "{frank} wins!"

    def watch():
        if (now := keeper.news().get("scoreboard")) and now["stake"] != "{frank} wins!":
            told.append((now["stake"], [row["who"] for row in now["rows"]]))
        if tower.app.director.busy:
            assert told[-1][0] == "Who has won tonight's cup?"

    tower.watcher = watch
    party.pick(tower, "Crown", hold=True)
    tower.wait(6000)
    assert told[0][1] == ["", ""] and told[1][1] == ["", "vampire"]
    assert told[-1] == ("{frank} won tonight's cup!", ["frank", "vampire"])


def test_the_board_games_scores_come_in_as_they_are_counted():
    tower = new_tower(skip_frames=True)
    for name in ("1", "1", "2", "roll", "roll"):
        tower.press(name)
    tower.choose("More")
    tower.choose("End")
    tower.hold("5")
    for candies, after in [
        ("+2", [("witch", 2, ""), ("vampire", "?", "turn")]),
        ("+5", [("vampire", 5, "won"), ("witch", 2, "")]),
    ]:
        tower.choose(candies)
        for name in ("roll", "1", "1", "roll"):  # no secret candy, no favourites, and no houses
            tower.press(name)
        assert lines(tower) == after
    assert sheet(tower)["stake"] == "{vampire} wins!"
    result = sheet(tower)["results"]["haunted"]
    assert (result["number"], [row["who"] for row in result["rows"]]) == (1, ["vampire", "witch"])


@pytest.mark.parametrize("key", "12345")
def test_whatever_is_pressed_there_is_a_sheet_and_reading_it_changes_nothing(key):
    watched, alone = new_tower(skip_frames=True), new_tower(skip_frames=True)
    names = [key, *random.Random(key).choices([*BUTTONS, "roll", "roll", "roll"], k=200)]
    for name in names:
        watched.press(name)
        try:
            now = sheet(watched)
        except TowerError:
            continue
        assert all(len(row["cells"]) == len(now["columns"]) for row in now["rows"])
    for name in names:
        alone.press(name)
    assert watched.files == alone.files


def test_a_fault_in_the_scoreboard_is_shown_and_does_not_stop_the_game(monkeypatch):
    monkeypatch.setattr(scoreboard, "read", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in Scorekeeper(new_tower()).news()["scoreboard"]["stake"]


def notes(tower):
    return [(row["who"], row["state"], row["note"]) for row in sheet(tower)["rows"]]


def test_after_a_tie_break_the_bonus_turns_give_the_order():
    tower = new_tower(skip_frames=True, vault_turns=3)
    begin(tower, "Vault", 3)
    for faces in ["11222"] * 9 + ["11222", "44444", "66666"]:
        throw(tower, faces)
    tower.press("roll")
    assert notes(tower) == [
        ("frank", "won", "bonus 20"),
        ("vampire", "", "bonus 10"),
        ("witch", "", "bonus 0"),
    ]
    assert sheet(tower)["results"]["vault"]["rows"] == sheet(tower)["rows"]


def test_a_play_off_marks_who_is_in_it_and_who_has_lost_it():
    tower = playing("Showdown", 3, "League")
    for _ in range(3):
        match(tower)
    assert [note for _, _, note in notes(tower)] == ["in the play-off"] * 3
    match(tower)
    assert notes(tower)[-1][1:] == ("out", "lost the play-off")
    match(tower)
    assert [each[1:] for each in notes(tower)] == [
        ("won", "won the play-off"),
        ("", "lost the play-off"),
        ("", "lost the play-off"),
    ]


def test_winner_stays_marks_who_is_still_to_play_and_who_came_first():
    tower = playing("Showdown", 3, "Winner stays")
    assert notes(tower)[-1] == ("frank", "", "still to play")
    match(tower)
    match(tower)
    assert (notes(tower)[0], sheet(tower)["stake"]) == (("witch", "won", ""), "{witch} wins!")


def test_those_who_sit_out_or_have_just_joined_are_shown_waiting():
    tower = new_tower(skip_frames=True)
    party.seat(tower, "Vault", 7)
    assert notes(tower)[-1] == ("jack", "waiting", "sits this game out")
    tower.rig(6, 1, 1, 1, 1, 1)
    tower.press("roll")
    guests_change(tower, joining=["Cat"])
    assert notes(tower)[6:] == [("jack", "waiting", "next game"), ("cat", "waiting", "next game")]


def test_ghost_hunt_and_the_vault_show_their_dice_and_what_is_at_stake():
    def shown(tower):
        now = sheet(tower)["throw"]
        return now["who"], [die["picture"][5:] for die in now["dice"]][:3], now["remark"]

    tower = playing("Ghost Hunt", 2)
    for faces in ("44444", "11111", "55555", "11111"):
        throw(tower, faces)
        tower.press("1")
    throw(tower, "45123")
    assert shown(tower) == ("witch", ["die4", "crossed5", "die1"], "The 4 catches the ghost!")
    tower = playing("Vault", 2)
    throw(tower, "61244")
    assert shown(tower) == ("witch", ["gold", "monster", "empty"], "8 at stake. Risk 17%")
    throw(tower, "1")
    assert shown(tower) == ("witch", ["lost_gold", "monster", "monster"], "Caught! 8 lost")


def test_just_dice_shows_the_tracker_that_the_owner_has_now():
    tower = new_tower(skip_frames=True)
    tower.press("roll")
    assert sheet(tower)["moon"]["spaces"] == 6
    tower.app.stage.settings.update({"tracker_spaces": 9})
    tower.power_cycle()
    assert sheet(tower)["moon"]["spaces"] == 9
