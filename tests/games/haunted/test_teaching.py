"""The board game's Help and coaching."""

import pytest

from support.haunted import choose, end, fix, game_of, haunted_tower, press
from support.towers import new_tower


def open_help(tower):
    tower.hold("back")
    tower.choose("Help")
    return tower.text.splitlines()[1]


@pytest.mark.parametrize(("buttons", "first"), [("1 4", "witch"), ("5 4 1", "mummy")])
def test_a_pick_or_more_brings_all_five_costumes(buttons, first):
    tower = new_tower(skip_frames=True)
    press(tower, f"1 {buttons} roll")
    costumes = [player.costume for player in game_of(tower).players]
    assert costumes[0] == first and sorted(costumes) == ["mummy", "witch"]


@pytest.mark.parametrize(
    ("moon", "buttons", "rigged", "page"),
    [
        (1, "", (), "1: MOVE"),
        (1, "roll", (), "2: KNOCK"),
        (1, "roll 1", (1, 1), "TREATS"),
        (1, "roll 1", (1, 2), "SPIN AGAIN"),
        (2, "roll 1", (1, 2), "THE MOON"),
        (6, "roll 1", (1, 2), "SHE IS OUT"),
        (1, "roll 2", (), "HAUNTED"),
        (1, "roll 3", (), "3: GHOST"),
        (1, "4", (), "CAUGHT"),
        (1, "4 back", (), "1: MOVE"),
        (1, "4 1", (), "CAUGHT"),
        (6, "4 1 4", (), "BANSHEE"),
        (1, "5 1", (), "POWERS"),
        (1, "5 1 1", (), "Witch"),
        (1, "5 2 5 1", (), "BOOST"),
        (1, "roll 5 3", (), "1: MOVE"),
        (1, "roll 5 4", (), "THE COFFIN"),
    ],
)
def test_help_opens_at_the_page_that_fits(moon, buttons, rigged, page):
    tower = haunted_tower()
    fix(tower, "Moon", *"1" * (moon - 1))
    tower.rig(*rigged)
    press(tower, buttons)
    assert open_help(tower) == page


@pytest.mark.parametrize(
    ("costume", "buttons"),
    [("vampire", "roll 1 5 1 2"), ("frank", "5 1 3"), ("mummy", "5 1 4"), ("werewolf", "5 1 5")],
)
def test_help_explains_the_power_that_was_just_used(costume, buttons):
    tower = haunted_tower(costume, "witch")
    tower.rig(1, 1)
    press(tower, buttons)
    assert open_help(tower) == costume.title()


def test_help_explains_the_question_about_safety():
    tower = haunted_tower(safe=True)
    press(tower, "roll " * 10)
    assert open_help(tower) == "3: END"


def test_help_follows_the_count():
    tower = end(haunted_tower())
    for page, answer in (("SCORING", "5 roll"), ("SECRET", "1"), ("FAVOURITE", "1")):
        assert open_help(tower) == page
        press(tower, "back " + answer)


def test_coaching_ends_with_the_first_game_and_help_starts_it_again():
    tower = haunted_tower()
    press(end(tower), "1 roll 1 roll 3 roll roll")
    assert "MOVE" in tower.text and "Press Knock" not in tower.text
    open_help(tower)
    tower.choose("Coach")
    assert "Press Knock." in tower.text


def test_help_begins_with_the_set_up_and_every_page_has_a_way_out():
    tower = new_tower(skip_frames=True)
    tower.choose("Board game")
    assert "Help lays the table" in tower.text
    tower.choose("Help")
    pages = []
    while "How to play" in tower.text:
        assert tower.labels[1:3] == ["Topics", "Close"]
        pages.append(" ".join(tower.text.split()))
        tower.press("roll")
    assert "Ghost 1 on Ghost Start" in pages[1] and "Who is playing?" in tower.text
    for words in ("only for the Haunted House", "then Go home", "a pawn that lands on a ghost"):
        assert words in " ".join(pages)


def test_each_chapter_is_on_a_key():
    tower = new_tower(skip_frames=True)
    choose(tower, "Board game", "Help")
    firsts = ("Pawns in the safe zone", "HOW TO WIN", "CAUGHT", "POWERS", "HEAD HOME")
    for label, first in zip(("Table", "A turn", "Ghosts", "Powers", "Win"), firsts, strict=True):
        choose(tower, "Topics", label)
        assert f"{label} 1/" in tower.text and first in tower.text


def test_a_book_with_no_chapters_is_divided_at_its_headlines():
    tower = new_tower(skip_frames=True)
    choose(tower, "Vault", "Help", "Topics", "THE CUP")
    assert tower.text.splitlines()[1] == "THE CUP"
    tower.choose("Close")
    assert "How to play" not in tower.text


def test_a_towers_first_turn_offers_the_set_up():
    tower = haunted_tower(safe=True)
    tower.choose("Table")
    assert "Pawns in the safe zone" in tower.text
    tower.choose("Close")
    press(end(tower), "1 roll 1 roll 3 roll")
    assert "Your turn!" in tower.text and "Table" not in tower.labels


def test_help_stays_within_reach_while_costumes_are_picked():
    tower = new_tower(skip_frames=True)
    press(tower, "1 1")
    assert "Hold Back for Help" in tower.text
    assert open_help(tower) == "Pawns in the safe zone"
    press(tower, "3 1")
    assert "Help" in tower.labels


@pytest.mark.parametrize("spent", [False, True])
def test_coaching_names_only_what_the_player_can_still_do(spent):
    tower = haunted_tower()
    if spent:
        fix(tower, "Power", "1", "2")
        fix(tower, "Glow", "1", "2")
    told = [press(tower, "roll") or tower.text for _ in range(18)][::2]
    assert ["Press Knock" in text for text in told] == [True] * 4 + [False] * 5
    for words in ("is your power", "At the Haunted House?"):
        assert any(words in text for text in told) != spent
