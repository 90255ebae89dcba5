"""The cards are made from today's firmware, so a changed key or flow shows up here."""

import pytest
from workshop import HARDWARE
from workshop.cards import card

from moontower.games import GAMES

SOURCES = sorted((HARDWARE / "cards").glob("*.toml"))
JUST_DICE = (HARDWARE / "cards/just-dice.toml").read_text("utf-8")


def test_there_is_a_card_for_every_game():
    assert len(SOURCES) == len(GAMES)


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_a_card_plays_and_is_one_page(source):
    fresh = card(source.name, source.read_text("utf-8"))
    for pdf in (fresh, source.with_suffix(".pdf").read_bytes()):
        assert b"/Count 1 " in pdf


def test_a_card_that_names_a_missing_key_is_refused():
    with pytest.raises(ValueError, match='no key says "Rewind"'):
        card("test", JUST_DICE.replace('"Sets"', '"Rewind"'))


def test_a_card_that_runs_off_the_page_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        card("test", JUST_DICE + f'More = ["{"boo " * 900}"]\n')
