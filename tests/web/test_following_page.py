"""Follow my tower and `moontower watch`, in Chromium, with a simulated tower on the cable."""

import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from moontower_host.portable.sim.script import Script
from support.following import cabled_tower, message
from support.party import begin, go_to, throw, witch_wins_a_hunt
from support.television import TELEVISION, Television, laid_lead, television_for

pytestmark = pytest.mark.site

FOLLOW = "Follow my tower"


@pytest.fixture
def build(site):
    return json.loads(site["care.json"])["build"]


@pytest.fixture
def television(browser, site):
    with television_for(browser, site) as television:
        yield television


def plug_in(television, tower):
    def run():
        port = tower.hardware.port
        for _ in range(10):
            port.send(television.lead.carry(port.take()))
            tower.wait(5)

    television.run = run
    return tower


def catches_up(television, tower):
    television.until(lambda: (television.text, television.frame) == (tower.text, tower.frame))
    assert television.notice == ""


def test_it_joins_in_mid_game_only_listens_and_gives_its_own_tower_back(television, build):
    page, tower = television.page, plug_in(television, cabled_tower(build))
    television.button("Roll").click()
    television.until(lambda: "MOONTOWER" not in television.text and television.text)
    own = (television.text, television.frame)
    begin(tower, "Vault", 3)
    throw(tower, "66522")
    television.more(FOLLOW)
    catches_up(television, tower)
    television.agrees_with(tower.files, "vault")
    assert page.locator("#screen").bounding_box()["width"] > 0.45 * TELEVISION["width"]

    saves = dict(tower.files)
    expect(television.button("Roll")).to_be_hidden()
    for key in ("Space", "1", "Backspace"):
        page.keyboard.press(key)
    page.reload()
    catches_up(television, tower)
    assert tower.files == saves

    television.more("Stop following")
    television.until(lambda: television.text == own[0] and not page.evaluate("cable.open"))
    assert television.frame == own[1]
    expect(television.button("Roll")).to_be_visible()


def test_a_game_that_ended_with_the_cable_out_is_in_past_games_once(television, build):
    tower = plug_in(television, cabled_tower(build))
    begin(tower, "Ghost Hunt", 2)
    television.more(FOLLOW)
    catches_up(television, tower)
    television.cut_the_power()
    witch_wins_a_hunt(tower)
    go_to(tower, "Vault")
    for _ in range(2):
        tower.power_cycle()
        catches_up(television, tower)
        (game,) = television.past_games()
        assert "Ghost Hunt" in game and "Witch" in game
        television.cut_the_power()


def test_noise_is_dropped_and_a_sets_name_stays_text(television, build):
    script = Script("sets", 'set dice."&lt %(n)s" [["a/b", "c"]]')
    tower = plug_in(television, script.switch_on(cabled_tower(build).files))
    television.more(FOLLOW)
    catches_up(television, tower)
    television.lead.carry(bytes(range(256)) + b"@frame " + b"A" * 1_000_000 + b"\n@scr")
    for label in ("Just Dice", "More", "Sets", "&lt %(n)s"):
        tower.choose(label)
    tower.press("roll")
    catches_up(television, tower)
    assert "&lt %(n)s" in television.text

    television.lead.carry(message(screen=b'{"text": "<h1>Boo</h1>"}'))
    expect(television.page.locator("#words")).to_have_text("<h1>Boo</h1>")


def test_another_build_is_offered_the_upgrade(television):
    plug_in(television, cabled_tower("0000000"))
    television.more(FOLLOW)
    television.until(lambda: "another version" in television.notice)
    television.button("Upgrade it").click()
    expect(television.page).to_have_url(re.compile("pico.html"))


def test_your_pico_in_another_tab_is_given_the_port(television, build):
    tower = plug_in(television, cabled_tower(build))
    television.more(FOLLOW)
    catches_up(television, tower)
    television.page.evaluate("new BroadcastChannel('moontower port').postMessage('wanted')")
    television.until(lambda: not television.page.evaluate("cable.open"))
    expect(television.button("Roll")).to_be_visible()


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("cable.busy = true", "Close any program"),
        ("cable.listed = false", "No Pico was chosen"),
        ("Object.defineProperty(navigator, 'serial', {value: undefined})", "moontower watch"),
    ],
)
def test_without_a_port_it_says_why_and_its_own_tower_plays_on(television, trouble, words):
    television.page.evaluate(f"() => {{ {trouble} }}")
    television.more(FOLLOW)
    expect(television.page.locator("#follow-news")).to_contain_text(words)
    expect(television.page.locator("#roll")).to_be_visible()


def test_watch_does_the_same_through_the_local_page(browser, build):
    command = [Path(sys.executable).with_name("moontower"), "watch", "--no-browser", "--port"]
    with (
        laid_lead() as lead,
        subprocess.Popen(
            [*command, lead.address],
            stdout=subprocess.PIPE,
            text=True,
            # A job in the background inherits a SIGINT that is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as watch,
        browser.new_context(viewport=TELEVISION) as context,
    ):
        try:
            television = Television(context.new_page(), lead)
            tower = plug_in(television, cabled_tower(build))
            begin(tower, "Ghost Hunt", 2)
            television.page.goto(re.search(r"http://\S+", watch.stdout.readline())[0])
            catches_up(television, tower)
            television.cut_the_power()
            witch_wins_a_hunt(tower)
            catches_up(television, tower)
            television.agrees_with(tower.files, "ghost_hunt")

            television.cut_the_power()
            plug_in(television, cabled_tower("0000000"))
            television.until(lambda: "moontower flash" in television.notice)
        finally:
            watch.send_signal(signal.SIGINT)
        said = watch.stdout.read()
    assert watch.returncode == 0
    assert "Following" in said and "lost its cable" in said and "another build" in said
