"""An owner sets how many pixels each group has. A maker may also rewire their order."""

import re
import shutil

import pytest

from moontower.board import pins
from moontower.store.settings import Settings
from support.on_micropython import ROOT, run, write_assets

# The counts that are set, and where the keys, the tower and the moon then are on the chain.
CHAINS = {
    "12 slits and a moon of 24": ((5, 12, 24), (range(5), range(5, 17), range(17, 41))),
    "two a key, and one of the rest": ((10, 1, 1), (range(10), range(10, 11), range(11, 12))),
    "one ring": ((0, 0, 16), (range(0), range(16), range(16))),
    "one strip": ((5, 14, 0), (range(5), range(5, 19), range(5, 19))),
    "none": ((0, 0, 0), (range(0), range(0), range(0))),
}


def check(micropython, folder, counts, groups):
    code = f"""
import sys
sys.path.insert(0, "{folder}")
import moontower_host.portable.sim
from support.rewired import check
check("{write_assets(folder)}", {counts}, *{groups})
"""
    assert run(micropython, "-c", code).split() == [str(sum(counts))]


def test_the_defaults_are_the_stock_chain():
    options = (Settings.key_pixels, Settings.tower_pixels, Settings.moon_pixels)
    stock = (pins.KEY_PIXELS, pins.TOWER_PIXELS, pins.MOON_PIXELS)
    assert [option.default for option in options] == [len(pixels) for pixels in stock]


@pytest.mark.parametrize("name", CHAINS)
def test_games_self_test_and_decoration_follow_the_counts(name, micropython, tmp_path):
    check(micropython, tmp_path, *CHAINS[name])


def test_they_follow_the_order_and_direction_in_the_pin_table(micropython, tmp_path):
    shutil.copytree(ROOT / "firmware/moontower", tmp_path / "moontower")
    file = tmp_path / "moontower/board/pins.py"
    table = file.read_text()
    wired = {"KEY": range(24, 19, -1), "TOWER": range(19, 11, -1), "MOON": range(12)}
    for group, pixels in wired.items():
        table = re.sub(rf"(?m)^({group}_PIXELS = ).*", rf"\g<1>{pixels!r}", table)
    file.write_text(table)
    check(micropython, tmp_path, (5, 6, 16), (range(26, 21, -1), range(21, 15, -1), range(16)))
