"""The real-time tower, on a clock that the test turns."""

import asyncio
import base64

import pytest

from moontower.controls import BACK, PRESS
from moontower_host.portable.glance import glance
from moontower_host.web.live import LiveTower
from support.party import begin, throw
from support.towers import new_tower


class Table:
    def __init__(self):
        self.seconds = 0.0
        self.tower = new_tower()
        self.live = LiveTower(self.tower, clock=lambda: self.seconds)

    def wait(self, ms):
        for _ in range(ms // 20):
            self.seconds += 0.02
            self.live.tick()

    def tap(self, seat, name):
        self.live.down(seat, name)
        self.live.up(seat, name)

    def is_down(self, name):
        return not self.tower.hardware.switches[name].value()


def news(seat):
    """What a tab would be sent now."""

    async def ask():
        seat.stale, was_stale = asyncio.Event(), seat.stale.is_set()
        if was_stale:
            seat.stale.set()
        asking = asyncio.create_task(seat.news())
        await asyncio.sleep(0)
        return asking.result() if asking.done() else {}

    return asyncio.run(ask())


@pytest.fixture
def table():
    return Table()


@pytest.fixture
def seat(table):
    with table.live.seat() as seat:
        yield seat


def test_a_new_tab_is_told_everything_and_then_nothing_while_nothing_changes(table, seat):
    first = news(seat)
    assert base64.b64decode(first["frame"]) == table.tower.frame
    assert (first["leds"], first["text"]) == (table.tower.leds, table.tower.text)
    table.wait(2000)
    assert news(seat) == {}


def test_the_tower_keeps_real_time_but_does_not_replay_a_laptops_sleep(table):
    start = table.tower.now_ms
    table.wait(3000)
    assert table.tower.now_ms - start == pytest.approx(3000, abs=5)
    table.seconds += 8 * 3600
    table.live.tick()
    assert table.tower.now_ms - start < 4000


def test_a_slow_device_leaves_frames_out_and_still_lands_the_dice_on_time(table, seat):
    listen, frames = table.tower.watcher, 0

    def slowly():
        table.seconds += 0.02
        listen()

    table.tower.watcher = slowly
    table.tap(seat, "roll")
    while table.seconds < 2:
        table.wait(20)
        frames += "frame" in news(seat)
    assert frames > 8
    assert table.live.state["text"] == table.tower.text
    assert "MOONTOWER" not in table.tower.text


def test_clicks_that_take_no_time_all_count_in_order(table, seat, monkeypatch):
    buttons, polled = table.tower.board.buttons, []
    poll = buttons.poll
    monkeypatch.setattr(buttons, "poll", lambda now: polled.append(poll(now)))
    for name in ["5", "5", "back", "1"]:
        table.tap(seat, name)
    table.wait(1000)
    assert list(filter(None, polled)) == [(PRESS, 4), (PRESS, 4), (PRESS, BACK), (PRESS, 0)]


def test_a_flood_of_clicks_is_not_played_out_for_minutes(table, seat):
    for _ in range(1000):
        table.tap(seat, "back")
    table.wait(1200)
    last_press = table.tower.board.buttons.edge_us
    table.wait(1000)
    assert table.tower.board.buttons.edge_us == last_press
    assert not table.is_down("back")


def test_the_words_of_a_roll_wait_until_the_dice_have_landed(table, seat):
    news(seat)
    table.tap(seat, "roll")
    table.wait(300)
    in_the_air = news(seat)
    assert "frame" in in_the_air
    assert in_the_air["text"] == ""
    table.wait(1500)
    assert news(seat)["text"] == table.tower.text


def test_every_tone_is_passed_on_with_its_time(table, seat):
    table.tap(seat, "roll")
    table.wait(1500)
    times, pitches = zip(*news(seat)["tones"], strict=True)
    assert list(times) == sorted(times)
    assert len(set(pitches)) > 3
    assert pitches[-1] == 0


def test_a_button_is_down_until_the_last_tab_lets_go_or_leaves(table, seat):
    with table.live.seat() as other:
        table.live.down(seat, "back")
        table.live.down(other, "back")
        table.live.up(seat, "back")
        table.wait(100)
        assert table.is_down("back")
    table.wait(100)
    assert not table.is_down("back")


def test_pulling_the_plug_mid_roll_is_dark_silent_and_no_second_chance(table, seat):
    table.tower.rig(4, 1)
    table.tap(seat, "roll")
    table.wait(100)
    table.live.plug(False)
    dark = news(seat)
    assert not any(base64.b64decode(dark["frame"]))
    assert set(dark["leds"]) == {(0, 0, 0)}
    assert dark["tones"][-1][1] == 0

    table.tap(seat, "roll")
    table.wait(2000)
    table.live.plug(True)
    table.wait(2000)
    undisturbed = new_tower()
    undisturbed.rig(4)
    undisturbed.press("roll")
    assert news(seat)["text"] == undisturbed.text


@pytest.mark.parametrize(
    ("game", "dice_are_keys"), [("Ghost Hunt", True), ("Showdown", True), ("Vault", False)]
)
def test_a_die_counts_as_its_keys_picture_only_if_the_key_acts_on_that_die(game, dice_are_keys):
    tower = new_tower()
    begin(tower, game, 2)
    throw(tower, "23456")
    tops = glance(tower)["tops"]
    assert any(tower.labels)
    assert [top < 48 for top in tops] == [dice_are_keys and bool(label) for label in tower.labels]
