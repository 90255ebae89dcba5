"""The packer turns grids into bytes, and says where a grid is wrong."""

from io import BytesIO

import pytest

from moontower.show import art
from moontower_host import artpack
from moontower_host.artpack import ArtError, pack_art, read_art

BAR = "\n".join(["##"] * 8)
EVERYTHING = read_art()


def folder_with(tmp_path, text):
    (tmp_path / "mine.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return tmp_path


def test_packer_and_reader_agree_on_the_format():
    assert (artpack.MAGIC, artpack.BUCKETS) == (art.MAGIC, art.BUCKETS)


def test_the_top_line_is_the_low_bit_and_the_ninth_starts_a_page(tmp_path):
    text = "@ key/marks\n#.\n.#\n" + "..\n" * 6 + ".#\n#.\n"
    sprite = art.Art(BytesIO(pack_art(folder_with(tmp_path, text)))).sprite("key", "marks")
    assert (sprite.width, sprite.height, sprite.rows) == (2, 10, (b"\x01\x02", b"\x02\x01"))


def test_grids_may_stand_side_by_side_in_a_file_from_notepad(tmp_path):
    text = "\ufeff; two at once\r\n@ mini/a mini/b\r\n" + "  #    .#\r\n" * 8
    packed = art.Art(BytesIO(pack_art(folder_with(tmp_path, text))))
    assert packed.sprite("mini", "a").rows == (b"\xff",)
    assert packed.sprite("mini", "b").rows == (b"\x00\xff",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@ mini/a\n##\n###", "mine.txt:3: mini/a is 3 wide here, but 2 above"),
        ("\n@ mini/a\n##", "mine.txt:2: mini/a is 1 high; it must be 8"),
        ("@ tile/a\n" + BAR, "mine.txt:1: tile/a is 2 wide; it must be 24"),
        ("@ mini/a", "mine.txt:1: mini/a is 0 wide; it must be 1 to 8"),
        ("@ mini/a\n#o", 'mine.txt:2: mini/a has "o"'),
        (b"@ mini/a\n#\xe9", "mine.txt:2: mini/a has"),
        ("##", 'mine.txt:1: a line "@ NAME" must come before'),
        ("@ mini/a mini/b\n##", "mine.txt:2: 1 grids on this line, but 2 named"),
        ("@ huge/a\n" + BAR, "mine.txt:1: huge/a must start with one of mini/"),
        ("@ mini/A\n" + BAR, "mine.txt:1: mini/A must end in small letters"),
        ("@ text/ab\n" + BAR, "mine.txt:1: text/ab must end in one Latin character"),
        ("@ text/a\n" + BAR, r"mine.txt:1: this font needs a glyph text/\?"),
        (f"@ mini/a\n{BAR}\n" * 2, "mine.txt:10: mini/a is already drawn at mine.txt:1"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, text, message):
    with pytest.raises(ArtError, match=message):
        pack_art(folder_with(tmp_path, text))


def test_more_art_than_the_offsets_can_reach_is_refused(tmp_path):
    screen = ("#" * 128 + "\n") * 64
    text = "".join(f"@ scene/s{number}\n{screen}" for number in range(64))
    with pytest.raises(ArtError, match="more than 64 KB"):
        pack_art(folder_with(tmp_path, text))


def grids(folder):
    return [grid for name, grid in EVERYTHING.items() if name.startswith(folder + "/")]


def test_tiles_keep_a_dark_margin_and_big_pictures_a_dark_top_line():
    for tile in grids("tile"):
        sides = "".join(line[0] + line[-1] for line in tile.lines)
        assert "#" not in tile.lines[0] + tile.lines[-1] + sides, tile.name
    assert [big.name for big in grids("big") if "#" in big.lines[0]] == []


@pytest.mark.parametrize("name", ["big/pumpkin_die", "big/ghost_die"])
def test_a_big_die_is_lit_wherever_a_pip_can_go(name):
    assert {line[7:25] for line in EVERYTHING[name].lines[11:29]} == {"#" * 18}


@pytest.mark.parametrize("folder", ["mini", "key", "tile", "big", "tiny"])
def test_no_two_pictures_or_glyphs_look_the_same(folder):
    first = {}
    for grid in grids(folder):
        assert first.setdefault(tuple(grid.lines), grid.name) == grid.name
