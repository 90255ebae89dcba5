"""Sprites and fonts come out of the packed file as they were drawn."""

from io import BytesIO

import framebuf
import pytest

from moontower.show.art import Art
from moontower_host import artpack

PACKED = artpack.pack_art()
FONTS = ("text", "tiny", "big")


@pytest.fixture
def art():
    return Art(BytesIO(PACKED))


@pytest.mark.parametrize("folder", [artpack.ART, artpack.SCENES], ids=["art", "scenes"])
def test_every_sprite_blits_as_its_grid(folder):
    art = Art(BytesIO(artpack.pack_art(folder)))
    drawn = artpack.read_art(folder).values()
    sprites = [grid for grid in drawn if grid.name.split("/")[0] in artpack.FOLDERS]
    assert sprites
    for grid in sprites:
        screen = framebuf.FrameBuffer(bytearray(1024), 128, 64, framebuf.MONO_VLSB)
        screen.blit(art.sprite(*grid.name.split("/")).buffer(), 0, 0)
        seen = [
            "".join(".#"[screen.pixel(x, y)] for x in range(grid.width)) for y in range(grid.height)
        ]
        assert seen == grid.lines, grid.name


@pytest.mark.parametrize("name", ["/", "/witch", "tile/witc", "tile/witchy", "ile/witch"])
def test_an_unknown_sprite_is_a_key_error(art, name):
    with pytest.raises(KeyError):
        art.sprite(*name.split("/"))


def test_a_file_that_is_not_art_is_refused():
    with pytest.raises(ValueError, match="damaged"):
        Art(BytesIO(b""))


def test_a_sprite_is_kept_until_many_others_have_been_shown(art):
    witch = art.sprite("mini", "witch")
    assert art.sprite("mini", "witch") is witch
    for name in artpack.read_art():
        if name.startswith(("big/", "tile/")):
            art.sprite(*name.split("/"))
    assert art.sprite("mini", "witch") is not witch


def test_letters_have_one_dark_column_between_them_and_none_after(art):
    assert art.font("text").rows("HI") == (b"\x7f\x08\x08\x7f\x00\x41\x7f\x41",)


@pytest.mark.parametrize(("name", "pages"), [("text", 1), ("tiny", 1), ("big", 2)])
def test_every_page_of_a_string_is_as_long_as_the_first(art, name, pages):
    rows = art.font(name).rows("".join(artpack.CHARACTERS))
    assert (len(rows), len(set(map(len, rows)))) == (pages, 1)
    assert art.font(name).rows("") == (b"",) * pages


@pytest.mark.parametrize("name", FONTS)
def test_digits_share_a_width_so_that_scores_do_not_jump(art, name):
    assert len({len(art.font(name).rows(digit)[0]) for digit in "0123456789"}) == 1


@pytest.mark.parametrize("name", ["tiny", "big"])
def test_small_letters_are_capitals_where_the_font_has_none(art, name):
    assert art.font(name).rows("Boo") == art.font(name).rows("BOO")


@pytest.mark.parametrize("name", FONTS)
def test_each_unknown_character_is_one_question_mark(art, name):
    assert art.font(name).rows("A\tłþ€🎃") == art.font(name).rows("A?????")


def test_a_name_in_braces_sets_a_small_picture(art):
    text, moon = art.font("text"), art.sprite("mini", "moon").rows[0]
    assert text.rows("{moon}") == (moon,)
    assert text.rows("a{moon}b") == (b"\0".join([*text.rows("a"), moon, *text.rows("b")]),)


@pytest.mark.parametrize("string", ["{", "{moon", "{}", "a{nobody}b", "}{{"])
def test_other_braces_stay_text(art, string):
    text = art.font("text")
    assert text.rows(string) == (b"\0".join(text.rows(each)[0] for each in string),)
