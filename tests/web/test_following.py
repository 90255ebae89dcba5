"""Following a simulated tower. Its port raises an error wherever a chip's would wait."""

import base64
import json
import random
import sys
from binascii import crc32

import pytest
from babel.messages import Catalog

from moontower.controls import ASK_ALL, ASK_NEXT
from moontower_host.portable.glance import glance
from moontower_host.portable.scoreboard import Scorekeeper
from moontower_host.portable.sim.script import Script
from support.following import BUILD, Laptop, cabled_tower, message
from support.languages import MADE_UP, made_up, on_offer
from support.party import begin, throw, witch_wins_a_hunt
from support.whole_games import SCRIPTS

SHOWN = ("frame", "leds", "text", "spoken", "keys", "layout")
SOON_MS = 200


@pytest.fixture
def tower():
    return cabled_tower(quick_roll=True)


@pytest.fixture
def laptop(tower):
    laptop = Laptop(tower)
    tower.wait(500)
    return laptop


def agrees(laptop, wait_ms=SOON_MS):
    """With what the page would show if this were its own tower."""
    tower = laptop.tower
    tower.wait(wait_ms)
    own = glance(tower) | Scorekeeper(tower).news()
    names = [name for name in (*SHOWN, "scoreboard") if name in own]
    assert laptop.state["following"] == "following"
    assert {name: laptop.state[name] for name in names} == {name: own[name] for name in names}


def test_an_unasked_tower_says_nothing_and_loads_nothing(tower, monkeypatch):
    monkeypatch.delitem(sys.modules, "moontower.core.follower", raising=False)
    tower.hardware.port.send(b"AT\r\n")
    tower.press("roll")
    tower.wait(3000)
    assert tower.hardware.port.take() == b""
    assert "moontower.core.follower" not in sys.modules


def test_the_garbage_of_following_is_collected_between_presses(tower):
    collections = []
    tower.wait(2000)
    tower.board.collect = lambda: collections.append(tower.app.director.busy)
    tower.wait(10_000)
    assert not collections
    Laptop(tower)
    tower.wait(10_000)
    assert 3 <= len(collections) <= 4 and not any(collections)


@pytest.mark.parametrize("name", ["haunted.txt", "vault.txt", "showdown.txt", "dice-sets.txt"])
def test_every_still_screen_of_a_script_is_the_towers_own(name):
    script = Script(name, (SCRIPTS / name).read_text())
    tower = script.switch_on(cabled_tower().files)
    laptop, compared = Laptop(tower), 0
    settle = tower.settle

    def settle_and_compare():
        nonlocal compared
        settle()
        view = tower.app.director.view
        if laptop.state["following"] == "following" and not (view.auto or view.watch):
            agrees(laptop)
            compared += 1

    tower.settle = settle_and_compare
    power_cycle = tower.power_cycle
    tower.power_cycle = lambda: (
        laptop.following.plug(False),
        power_cycle(),
        laptop.following.plug(True),
    )
    for _ in script.play(tower):
        pass
    assert compared > 10


def test_a_throw_shows_only_once_it_has_landed(tower, laptop):
    begin(tower, "Ghost Hunt", 2)
    agrees(laptop)
    before = {name: laptop.state[name] for name in ("frame", "scoreboard")}
    tower.down("roll")
    tower.wait(30)
    tower.up("roll")
    laptop.heard = b""
    while tower.app.director.throwing:
        assert {name: laptop.state[name] for name in before} == before
        assert b"@save" not in laptop.heard
        aloft = dict(laptop.state)
        tower.wait(1)
    assert (aloft["throwing"], aloft["text"], aloft["spoken"]) == (True, "", "")
    tower.wait(SOON_MS)
    assert base64.b64decode(laptop.state["frame"]) == tower.frame
    assert laptop.state["scoreboard"] != before["scoreboard"]


def test_it_speaks_the_followed_towers_language_and_leaves_another_its_own():
    template = Catalog()
    template.add("Who plays? Each key picks a monster.", locations=[("flow.py", 1)])
    with on_offer(MADE_UP, made_up(template)) as files:
        own, tower = cabled_tower(), cabled_tower(language=MADE_UP)
        tower.files.update(files)
        tower.power_cycle()
        laptop = Laptop(tower)
        tower.choose("Vault")
        agrees(laptop)
        assert (laptop.state["language"], laptop.state["spoken"][:10]) == (MADE_UP, "Whö pláÿs?")
        own.choose("Vault")
        assert glance(own)["spoken"].startswith("Who plays?")


def test_joining_in_a_menu_in_mid_game_changes_nothing(tower):
    begin(tower, "Vault", 3)
    throw(tower, "66522")
    tower.hold("back")
    text, files = tower.text, dict(tower.files)
    agrees(Laptop(tower), 500)
    assert (tower.text, tower.files) == (text, files)


def test_the_decoration_the_self_test_and_a_dark_screen_are_followed(tower, laptop):
    begin(tower, "Vault", 3)
    tower.wait(125_000)
    assert "Decoration" in laptop.state["text"]
    assert laptop.state["scoreboard"]["game"] == "vault"
    tower.down("back")
    tower.power_cycle()
    tower.up("back")
    tower.wait(4000)
    assert laptop.state["text"] == tower.text and "Test 1" in tower.text
    tower.board.display.power(False)
    tower.wait(500)
    assert not any(base64.b64decode(laptop.state["frame"]))


@pytest.mark.parametrize("asleep", [False, True])
def test_a_computer_that_stops_at_any_line_holds_nothing_up(tower, laptop, asleep):
    tower.press("roll")
    for ms in range(0, 40, 5):
        laptop.port.send(bytes([ASK_ALL]))
        tower.wait(ms + 100)
        laptop.frozen, laptop.port.asleep = True, asleep
        tower.press("roll")
        laptop.frozen = laptop.port.asleep = False
        agrees(laptop, 3000)


def test_the_longest_line_to_a_sleeping_computer_does_not_jam_the_port(tower, laptop):
    laptop.frozen = laptop.port.asleep = True
    tower.choose("Vault")
    laptop.frozen = laptop.port.asleep = False
    agrees(laptop, 3000)


def test_a_computer_that_asks_and_never_reads_holds_nothing_up(tower):
    port = tower.hardware.port
    tower.watcher = lambda: tower.now_ms % 10 or port.send(bytes([ASK_NEXT]))
    tower.press("roll")
    tower.wait(2000)
    assert len(port.take()) == 256


def test_it_stops_when_the_asking_does_and_gives_its_memory_back(tower, laptop):
    laptop.frozen = True
    tower.wait(7000)
    assert laptop.port.take().count(b"\n") == 1
    assert "moontower.core.follower" not in sys.modules
    tower.press("roll")
    assert laptop.port.take() == b""
    laptop.frozen = False
    agrees(laptop, 600)


def test_nothing_that_arrives_changes_the_game():
    plain, pestered = cabled_tower(), cabled_tower()
    noise, port = random.Random(0), pestered.hardware.port
    port.send(bytes(range(256)) + b'{"down": "roll"}\nrig 6\n' + noise.randbytes(500))
    pestered.watcher = port.take
    for tower in (plain, pestered):
        tower.wait(1000)
        tower.press("roll")
    assert (pestered.files, pestered.frame) == (plain.files, plain.frame)


def test_after_a_power_cut_it_says_so_and_follows_again(tower, laptop):
    begin(tower, "Ghost Hunt", 2)
    laptop.following.plug(False)
    assert (laptop.state["following"], laptop.state["text"]) == ("lost", "")
    witch_wins_a_hunt(tower)
    tower.hold("back")
    tower.choose("Leave")
    tower.power_cycle()
    laptop.following.plug(True)
    agrees(laptop, 600)
    assert laptop.state["scoreboard"]["results"]["ghost_hunt"]["rows"][0]["who"] == "witch"


def test_another_board_on_the_cable_is_named_before_its_results_are_given(tower, laptop):
    assert laptop.state["board"] == "00" * 8 and "results" in laptop.state["scoreboard"]
    laptop.following.hear(message(build=BUILD.encode(), id=b"\xe6\x61"))
    assert laptop.state["board"] == "e661" and not laptop.state["scoreboard"].get("results")


def test_a_port_that_stays_open_over_a_dead_tower_is_noticed(tower, laptop):
    laptop.spoil = lambda _: b""
    tower.wait(6000)
    assert laptop.state["following"] == "lost"
    laptop.spoil = lambda data: data
    agrees(laptop, 3500)


def test_another_build_is_named_and_left_alone():
    laptop = Laptop(cabled_tower("0000000"))
    laptop.tower.wait(20_000)
    assert laptop.state["following"] == "other_build"
    assert not laptop.state["scoreboard"]["title"] and not laptop.state["text"]


def test_older_firmware_is_never_sent_enough_to_make_it_deaf_to_ctrl_c(tower):
    laptop = Laptop(tower)
    for _ in range(24 * 360):
        tower.hardware.clock.sleep_us(10_000_000)
        laptop.turn()
    assert laptop.state["following"] == "silent"
    assert len(laptop.said) < 20


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: random.Random(0).randbytes(3000) + line,
        lambda line: b"x" * 1_000_000 + b"\n" + line,
        lambda line: b"@frame " + b"A" * 1_000_000 + b"\n" + line,
        lambda line: b"@frame AAAA\n@end 0\n@\n@\xff\n" + line,
        lambda line: line[:40],
        lambda line: line[:20] + bytes([line[20] ^ 1]) + line[21:],
        lambda line: b"",
    ],
    ids=["noise", "megabyte", "long field", "lookalikes", "half", "one bit", "lost"],
)
def test_a_spoilt_message_is_dropped_and_the_next_is_whole(tower, laptop, spoil):
    frames, spoilt = {laptop.state["frame"]}, []

    def once(data):
        frames.add(laptop.state["frame"])
        if spoilt or not data.startswith(b"@frame"):
            return data
        spoilt.append(data)
        return spoil(data)

    laptop.spoil = once
    tower.choose("Vault")
    agrees(laptop, 3500)
    assert spoilt and len(frames) == 2


@pytest.mark.parametrize(
    "fields",
    [
        {"frame": b"short", "lights": b"\1"},
        {"screen": b"[" * 5000},
        {"screen": json.dumps({"game": "../os", "lines": [1, None]}).encode()},
        {"screen": b'{"game": "vault"}', "save/vault": b"MT nonsense"},
    ],
)
def test_a_whole_message_that_makes_no_sense_stops_nothing(tower, laptop, fields):
    laptop.following.hear(message(**fields))
    json.dumps(laptop.state)
    tower.choose("Ghost Hunt")
    laptop.port.send(bytes([ASK_ALL]))
    agrees(laptop, 500)


def test_the_lines_are_as_documented(tower, laptop):
    lines = laptop.heard.split(b"@end")[0].splitlines(keepends=True)
    assert all(len(line) <= 256 for line in lines)
    fields = {}
    for name, piece in map(bytes.split, lines):
        fields[name] = fields.get(name, b"") + base64.b64decode(piece)
    assert fields[b"@frame"] == tower.frame and fields[b"@lights"] == tower.hardware.chain.wire
    assert b"@end %08x" % crc32(b"".join(map(bytes.strip, lines))) in laptop.heard
