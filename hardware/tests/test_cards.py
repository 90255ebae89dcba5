"""The cards are made from today's firmware, so a changed key or flow shows up here."""

import pytest
from workshop import HARDWARE
from workshop.cards import card

from moontower.games import GAMES
from moontower.words import LANGUAGES

SOURCES = sorted((HARDWARE / "cards").glob("*.toml"))
JUST_DICE = (HARDWARE / "cards/just-dice.toml").read_text("utf-8")


def test_there_is_a_card_for_every_game():
    assert len(SOURCES) == len(GAMES)


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
@pytest.mark.parametrize("code", dict(LANGUAGES))
def test_a_card_plays_and_is_one_page(source, code):
    fresh = card(source.name, source.read_text("utf-8"), code)
    printed = source.with_suffix(".pdf" if code == "en" else f".{code}.pdf")
    for pdf in (fresh, printed.read_bytes()):
        assert b"/Count 1 " in pdf


def test_a_card_that_names_a_missing_key_is_refused():
    with pytest.raises(ValueError, match='no key says "Rewind"'):
        card("test", JUST_DICE.replace('"Sets"', '"Rewind"'))


def test_a_card_that_runs_off_the_page_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        card("test", JUST_DICE + f'More = ["{"boo " * 900}"]\n')
