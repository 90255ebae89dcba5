"""A site's own firmware on its own MicroPython, under Node."""

import json
import subprocess
from pathlib import Path

import pytest

from moontower_host.site.folder import write_site
from support import replay
from support.on_micropython import write_assets

pytestmark = pytest.mark.site

TESTS = Path(__file__).parents[1]
SCRIPTS = sorted((TESTS / "scripts").glob("*.txt"))

# What link.js gives the tower, on a clock that the test turns.
BROWSER = """
import gc, hashlib, json, sys
class browser:
    now = drawn = 0
    written = []
    seconds = lambda: browser.now
    write = lambda file: browser.written.append(file) or True
    def random(size):
        noise = ""
        while len(noise) < 2 * size:
            browser.drawn += 1
            noise += hashlib.sha256(b"%d %d" % (SEED, browser.drawn)).digest().hex()
        return noise[: 2 * size]
sys.modules["browser"] = browser
from moontower_host.portable.browser.tower import Visit
def tick(*messages, seconds=1 / 60):
    browser.now += seconds
    return json.loads(visit.tick(json.dumps(messages)))
def press(name):
    told = tick({"down": name}, {"up": name})[0]
    for _ in range(8):
        told.update(tick(seconds=0.25)[0])
    return told
"""


@pytest.fixture(scope="module")
def run(site, node, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(folder, site | {"package.json": b'{"type": "module"}'})

    def run(steps, *files):
        line = [node, TESTS / "support" / "on_webassembly.mjs", folder, json.dumps(steps), *files]
        done = subprocess.run(line, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout.splitlines()

    return run


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_golden_script_gives_the_same_frames_lights_tones_and_saves(run, tmp_path, path):
    expected = []
    replay.trace(path.name, str(path), write_assets(tmp_path), expected.append)
    steps = [f"import replay; replay.trace({path.name!r}, {path.name!r}, '')"]
    assert run(steps, replay.__file__, path) == expected
    assert sum(" frame " in line for line in expected) > 10


def test_the_dice_follow_from_the_browsers_randomness_alone(run):
    def throws(seed):
        roll = "print(json.dumps(press('roll')['text']))"
        return run([f"SEED = {seed}", BROWSER, "visit = Visit('{}')", *[roll] * 12])

    assert throws(1) == throws(1) != throws(2)


def test_an_evening_of_rolls_does_not_grow_the_heap_and_a_still_screen_is_left_alone(run):
    heap = "print(gc.mem_alloc())"
    steps = ["SEED = 0", BROWSER, "visit = Visit('{}')", *["press('roll')"] * 200, heap]
    steps += ["gc.collect()", f"{heap}; print(tick(seconds=0.25)); {heap}"]
    after_rolls, before, answer, after = run(steps)
    assert int(after_rolls) < 2_000_000
    assert answer == "[{}, 250]"
    assert int(after) - int(before) < 50_000


SHEETS = """
import json, replay
from moontower_host.portable.sim.script import Script
from moontower_host.portable.scoreboard import Scorekeeper
script = Script("", TEXT)
tower = script.switch_on(replay.read_assets(FOLDER))
keeper = Scorekeeper(tower)
for _ in script.play(tower):
    print(json.dumps(keeper.news()))
"""


@pytest.mark.parametrize("name", ["haunted", "party", "showdown", "vault"])
def test_the_scoreboard_is_told_the_same(run, tmp_path, name):
    text, told = (TESTS / "scripts" / f"{name}.txt").read_text(), []
    given = {"TEXT": text, "FOLDER": write_assets(tmp_path), "print": told.append}
    exec(SHEETS.replace(", replay", "; from support import replay"), given)
    lines = run([f"TEXT, FOLDER = {text!r}, ''", SHEETS], replay.__file__)
    assert list(map(json.loads, lines)) == list(map(json.loads, told))
    assert len(set(told)) > 5 and "has a fault" not in "".join(told)
