"""A maker changes the three pixel groups in the pin table, and nothing else."""

import re
import shutil

import pytest

from support.on_micropython import ROOT, run, write_assets

# Keys, tower and moon, and the length of the chain.
CHAINS = {
    "6 slits": (range(5), range(5, 11), range(11, 23), 23),
    "12 slits and a moon of 24": (range(5), range(5, 17), range(17, 41), 41),
    "keys last": (range(20, 25), range(12, 20), range(12), 25),
    "backwards, with a spare": (range(4, -1, -1), range(13, 5, -1), range(29, 13, -1), 30),
    "one of each": (range(2, 7), range(1), range(1, 2), 7),
}


@pytest.mark.parametrize("name", CHAINS)
def test_games_self_test_and_decoration_follow_the_pin_table(name, micropython, tmp_path):
    *groups, count = CHAINS[name]
    shutil.copytree(ROOT / "firmware/moontower", tmp_path / "moontower")
    pins = tmp_path / "moontower/board/pins.py"
    table = pins.read_text()
    for group, pixels in zip(("KEY", "TOWER", "MOON"), groups, strict=True):
        table = re.sub(rf"(?m)^({group}_PIXELS = ).*", rf"\g<1>{pixels!r}", table)
    pins.write_text(table)
    code = f"""
import sys
sys.path.insert(0, "{tmp_path}")
import moontower_host.portable.sim
from support.rewired import check
check("{write_assets(tmp_path)}")
"""
    assert run(micropython, "-c", code).split() == [str(count)]
