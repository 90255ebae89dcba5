"""The whole tower in other languages: those that it has, and a made-up one."""

import io

import click
import pytest

from moontower.show.art import Art
from moontower.show.canvas import halves
from moontower.show.side.speech import spoken
from moontower.words import LANGUAGES
from moontower_host import artpack, build, languages
from moontower_host.assets import assets
from moontower_host.languages import checking, finding, playing
from moontower_host.portable.sim.script import Script
from moontower_host.portable.sim.tower import Tower, TowerError
from moontower_host.portable.sim.typography import LETTERS, drawable, straighten
from support.languages import MADE_UP, Stranger, accented, made_up, on_offer
from support.monkey import Monkey
from support.towers import new_flash
from support.translating import too_long


@pytest.fixture(scope="module")
def template():
    return finding.template()


@pytest.fixture
def speaking(template):
    """The files of a tower that has the made-up language too."""
    with on_offer(MADE_UP, made_up(template)) as file:
        yield assets() | file


@pytest.mark.parametrize("code", [code for code, _ in LANGUAGES if code != "en"])
def test_the_monkey_finds_nothing_clipped_and_nothing_english(code):
    with Stranger(languages.read(code)) as stranger:
        for seed in (1, 2):
            Monkey(new_flash(language=code, real_dice=seed == 2), seed, stranger.check).run(500)


def test_a_text_that_stays_english_is_noticed(template):
    catalogue = made_up(template)
    catalogue.delete("MENU")
    with on_offer(MADE_UP, catalogue) as file, Stranger(catalogue) as stranger:
        tower = Tower(new_flash(language=MADE_UP) | file, skip_frames=True)
        stranger.check(tower)
        tower.hold("back")
        with pytest.raises(AssertionError, match=r"still English.*MENU"):
            stranger.check(tower)


def test_a_game_is_saved_alike_in_every_language_and_outlives_a_change(speaking):
    script = Script("game", "choose Vault\npress 1 2 roll roll\npress roll roll")
    *_, (_, english, other) = playing.play(script, speaking, MADE_UP)
    assert other.text != english.text
    assert other.app.stage.store.load("vault") == english.app.stage.store.load("vault")
    other.set_language("en")
    other.settle()
    english.power_cycle()
    assert other.frame == english.frame


def test_a_refusal_with_no_translation_is_a_plain_no(speaking):
    from moontower.rules import RuleError

    def refuse():
        raise RuleError("seat 9 is empty")

    tower = Tower(new_flash(language=MADE_UP) | speaking, skip_frames=True)
    tower.app.director.view.roll = refuse
    tower.press("roll")
    assert accented("The rules do not allow that now.") in tower.text


def test_longer_words_wrap_or_shrink_and_a_clipped_line_is_an_error(template):
    script = Script("menu", "hold back\nchoose Treats")

    def play(more):
        def longer(text):
            return accented(text) + " xx" * (len(text) * more // 300) * (len(text) > 11)

        catalogue = made_up(template, longer)
        with on_offer(MADE_UP, catalogue) as file:
            return list(playing.play(script, assets() | file, MADE_UP))[-1][2].text

    assert "tö stöp. xx xx" in play(30)
    with pytest.raises(TowerError, match=r"clipped|touching"):
        play(100)


def test_a_translator_is_told_what_is_too_long_and_how_much_room_it_has(template):
    catalogue = made_up(template, str)
    assert list(too_long(catalogue)) == []
    catalogue.get("One spin each!").string = "Un seul tour de roue par personne, merci beaucoup"
    [line] = too_long(catalogue)
    assert line.startswith('TOO LONG "Un seul')
    assert "of 128 pixels. Notice" in line


def test_the_build_fails_on_a_missing_text(template, monkeypatch):
    catalogue = made_up(template)
    assert list(checking.faults(catalogue, template)) == []
    catalogue.delete("MENU")
    monkeypatch.setattr(checking, "catalogues", lambda: {MADE_UP: catalogue})
    monkeypatch.setattr(finding, "template", lambda: template)
    with pytest.raises(click.ClickException, match='"MENU" is missing'):
        build.firmware_files()


def test_every_font_draws_each_letter_as_no_other():
    assert set(LETTERS) == {each for each in artpack.letters() if each > "~"} - set("\xa0\xad")
    art = Art(io.BytesIO(assets()["assets/art.bin"]))
    for name, letters in ("text", LETTERS), ("big", LETTERS[:27]), ("tiny", LETTERS[:27]):
        letters += "?AEIOUNC0" if name != "big" else "?AEIOUNC"
        assert len({art.font(name).rows(letter) for letter in letters}) == len(letters)
    assert art.font("big").rows("más cœur\xadÿ") == art.font("big").rows("MÁS CŒURŸ")


def test_a_name_may_have_accents_however_they_were_typed():
    assert straighten("Zoe\u0308") == "Zoë"
    assert [letter for letter in "Zoë Łukasz" if not drawable(letter)] == ["Ł"]


@pytest.mark.parametrize(
    ("label", "lines"),
    [
        ("Jeu de plateau", ["Jeu de", "plateau"]),
        ("Wür\xadfel\xadspiel", ["Würfel-", "spiel"]),
        ("Loup-garou", ["Loup-", "garou"]),
        ("Vault", ["Vault"]),
    ],
)
def test_a_label_breaks_where_its_lines_are_most_even(label, lines):
    assert [half.decode() for half in halves(label)] == lines


@pytest.mark.parametrize(
    ("code", "one", "two"),
    [("en", "candy", "candies"), ("es", "dulce", "dulces"), ("de", "Bonbon", "Bonbons")],
)
def test_a_counted_picture_is_said_in_the_form_for_its_number(code, one, two):
    Tower(new_flash(language=code))
    assert spoken("1 {candy}, 2 {candy}.") == f"1 {one}, 2 {two}."
