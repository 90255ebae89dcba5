"""A tournament's screens name everybody, and say only what happened or will happen."""

import pytest

from support.party import GUESTS, begin, guests_change, match, says
from support.towers import new_tower


@pytest.fixture
def tower():
    return new_tower(skip_frames=True, showdown_wins=2)


def both_pages(tower):
    first = tower.text
    tower.choose("More")
    return first + tower.text


@pytest.mark.parametrize(
    ("players", "mode", "leaver", "call"),
    [
        (6, "League", "Mummy", "Then Werewolf Bones"),
        (8, "Bracket", "Mummy", "Then Werewolf Bones"),
        (4, "Bracket", "Mummy", "Then Frank\n"),
    ],
)
def test_the_call_passes_over_a_match_that_a_leaver_has_forfeited(
    tower, players, mode, leaver, call
):
    begin(tower, "Showdown", players, mode)
    guests_change(tower, leaving=[leaver])
    says(tower, call)


def test_a_league_calls_nobody_when_every_later_match_is_forfeited(tower):
    begin(tower, "Showdown", 3, "League")
    guests_change(tower, leaving=["Frank"])
    assert "Then" not in tower.text


def test_a_brackets_table_and_last_give_names_rounds_and_who_left(tower):
    begin(tower, "Showdown", 8, "Bracket")
    guests_change(tower, leaving=["Cat"])
    while tower.labels[0] != "Again":
        match(tower)
    tower.choose("Table")
    table = both_pages(tower)
    for label in ("Cup", "Last"):
        tower.choose(label)
    for text in (table, both_pages(tower)):
        assert all(guest in text for guest in GUESTS) and "still in" not in text
        for words in ("3-0 champion", "lost the final", "lost a semi", "lost a quarter", "1 left"):
            assert words in text


def test_last_shows_a_leagues_play_off(tower):
    begin(tower, "Showdown", 5, "League")
    while tower.labels[0] != "Again":
        match(tower)
    for label in ("Cup", "Last"):
        tower.choose(label)
    assert both_pages(tower).count("1-1 0 play-off") == 5


def test_the_widest_lines_fit(tower):
    """The canvas of the tests raises if text is clipped or overlaps."""
    begin(tower, "Showdown", 2)
    werewolf, table = 4, tower.app.stage.flow.table
    guests_change(tower, leaving=["Vampire"])
    tower.choose("Cup")
    for kind, row, words in (
        (2, [werewolf, 0x30, 137], "champion"),
        (3, [werewolf | 128, 0x21, 133], "+5 play-off"),
        (4, [werewolf | 128, 100, 20], "100, bonus 20"),
    ):
        table.last_game = bytes([werewolf, 0, kind, *row])
        tower.choose("Last")
        says(tower, words)
        tower.press("back")
