import pytest
from hypothesis import given
from hypothesis import strategies as st

from moontower.clock import TICKS_MAX
from moontower.controls import BACK, HOLD, LONG_HOLD, PRESS, ROLL
from moontower_host.portable.sim.hardware import BUTTONS, Hardware


class Panel:
    """The buttons under a loop that rests for as long as they let it."""

    def __init__(self, held=(), start_us=0):
        self.hardware = Hardware({})
        self.clock = self.hardware.clock
        self.clock.us = start_us
        for name in held:
            self.hardware.switches[name].set(True)
        self.board = self.hardware.power_on(loading_us=0)
        self.buttons = self.board.buttons
        self.times = []

    def edges(self, name, *moments_us, closed=True):
        """The contact changes at each of these times from now, starting with `closed`."""
        for moment in moments_us:
            self.clock.after(moment, lambda closed=closed: self.hardware.switches[name].set(closed))
            closed = not closed

    def listen(self, ms):
        start, gestures = self.clock.us, []
        while (left := start + 1000 * ms - self.clock.us) > 0:
            gesture = self.buttons.poll(self.board.ticks_ms())
            if gesture:
                gestures.append(gesture)
                self.times.append((self.clock.us - start) / 1000)
            self.clock.sleep_us(100)
            self.board.rest(left // 1000)
        return gestures


def test_a_press_counts_at_once_and_wakes_a_resting_board():
    panel = Panel()
    panel.edges("3", 50_000, 130_000)
    assert panel.listen(1000) == [(PRESS, 2)]
    assert 50 < panel.times[0] < 50.5
    assert panel.buttons.edge_us == 50_500  # power-on took 500 us


def test_back_counts_at_once_on_its_release():
    panel = Panel()
    panel.edges("back", 10_000, 200_000)
    assert panel.listen(1000) == [(PRESS, BACK)]
    assert 200 < panel.times[0] < 200.5


@pytest.mark.parametrize(
    ("name", "gestures", "times"),
    [
        ("roll", [(PRESS, ROLL), (HOLD, ROLL), (LONG_HOLD, ROLL)], [0, 1000, 3000]),
        ("back", [(HOLD, BACK), (LONG_HOLD, BACK)], [600, 3000]),
    ],
)
def test_holds_come_on_time_and_their_release_is_nothing(name, gestures, times):
    panel = Panel()
    panel.edges(name, 0, 4_000_000)
    assert panel.listen(6000) == gestures
    assert panel.times == pytest.approx(times, abs=2)


@pytest.mark.parametrize("width_us", [0, 1, 20, 140])
@pytest.mark.parametrize("name", ["1", "back"])
def test_a_spike_is_no_press(name, width_us):
    panel = Panel()
    panel.edges(name, 500_000, 500_000 + width_us)
    assert panel.listen(1000) == []


def test_a_spike_too_short_for_the_interrupt_to_see_is_no_press():
    panel = Panel()
    panel.listen(500)
    panel.edges("1", 100, 105)
    panel.clock.stall(750)  # as when the pixels are sent
    assert panel.listen(100) == []


bounces = st.lists(st.tuples(st.integers(1, 900), st.integers(1, 900)), max_size=8)


@given(st.sampled_from(BUTTONS), st.lists(st.tuples(bounces, bounces), min_size=1, max_size=3))
def test_each_bouncing_press_counts_once(name, presses):
    panel = Panel()
    moments = [1000]
    for closing, opening in presses:
        for bounce in (closing, opening):
            for gap in [gap for pair in bounce for gap in pair] + [40_000]:
                moments.append(moments[-1] + gap)
    panel.edges(name, *moments[:-1])
    assert panel.listen(600) == [(PRESS, BUTTONS.index(name))] * len(presses)


def test_a_worn_contact_that_chatters_while_held_is_one_hold():
    panel = Panel()
    panel.edges("2", 0, 300_000, 305_000, 700_000, 702_000, 1_200_000)
    assert panel.listen(2000) == [(PRESS, 1), (HOLD, 1)]


def test_more_edges_than_the_interrupt_can_note_leave_the_right_state():
    panel = Panel()
    panel.edges("1", *range(0, 201 * 50, 50))
    panel.clock.sleep_us(15_000)
    assert panel.listen(100) == [(PRESS, 0)]
    assert panel.buttons.is_down(0)


def test_taps_while_the_loop_is_busy_keep_their_order():
    panel = Panel()
    panel.edges("4", 10_000, 60_000)
    panel.edges("1", 100_000, 150_000)
    panel.clock.sleep_us(200_000)
    assert panel.listen(100) == [(PRESS, 3), (PRESS, 0)]


@pytest.mark.parametrize("name", ["roll", "back"])
@pytest.mark.parametrize("release_us", [200_000, 450_000])
def test_a_press_during_a_flash_erase_counts_once(name, release_us):
    panel = Panel()
    panel.edges(name, 100_000, 100_300, 100_600, release_us, release_us + 300, release_us + 600)
    panel.clock.stall(400_000)
    assert panel.listen(2000) == [(PRESS, BUTTONS.index(name))]


def test_the_release_of_the_press_that_caused_the_erase_is_no_second_press():
    panel = Panel()
    panel.edges("roll", 0, 90_000, 90_300, 90_600)
    assert panel.listen(2) == [(PRESS, ROLL)]
    panel.clock.stall(400_000)
    assert panel.listen(2000) == []


def test_a_stuck_button_is_named_and_the_others_work():
    panel = Panel()
    panel.edges("2", 0)
    panel.listen(4900)
    assert panel.buttons.stuck == 0
    panel.edges("5", 300_000, 400_000)
    assert panel.listen(1000) == [(PRESS, 4)]
    assert panel.buttons.stuck == 0b10
    panel.edges("2", 0, 100_000, 200_000, closed=False)
    assert panel.listen(1000) == [(PRESS, 1)]
    assert panel.buttons.stuck == 0


def test_a_stuck_button_lets_the_board_rest():
    panel = Panel(held=["1"])
    panel.listen(6000)
    before = panel.clock.us
    panel.board.rest(250)
    assert panel.clock.us - before == 250_000


@pytest.mark.parametrize("name", ["1", "roll", "back"])
def test_a_button_held_at_power_on_does_nothing_until_pressed_again(name):
    panel = Panel(held=[name])
    assert panel.buttons.is_down(BUTTONS.index(name))
    panel.edges(name, 4_000_000, 4_500_000, 4_600_000, closed=False)
    assert panel.listen(6000) == [(PRESS, BUTTONS.index(name))]


def test_a_palm_on_every_button_is_one_press():
    panel = Panel()
    for index, name in enumerate(reversed(BUTTONS[:-1])):
        panel.edges(name, 50_000 + 4000 * index, 300_000)
    panel.edges("back", 60_000, 300_000)
    assert panel.listen(1000) == [(PRESS, ROLL)]


def test_a_second_finger_soon_after_counts():
    panel = Panel()
    panel.edges("1", 0, 200_000)
    panel.edges("2", 35_000, 200_000)
    assert panel.listen(1000) == [(PRESS, 0), (PRESS, 1)]


@pytest.mark.parametrize("before_wrap_us", [50, 10_000, 300_000])
def test_a_hold_across_the_wrap_of_both_tick_counters(before_wrap_us):
    panel = Panel(start_us=1000 * (TICKS_MAX + 1) - before_wrap_us)
    panel.edges("1", 0, 1_100_000)
    assert panel.listen(2000) == [(PRESS, 0), (HOLD, 0)]
    assert panel.times == pytest.approx([0, 1000], abs=2)


def test_a_press_one_whole_wrap_of_microseconds_after_the_last_is_no_palm():
    panel = Panel()
    panel.edges("1", 0, 100_000, TICKS_MAX + 1, TICKS_MAX + 100_000)
    assert panel.listen(1_100_000) == [(PRESS, 0)] * 2


def test_a_hold_is_timed_from_its_edge_though_the_loop_was_busy():
    panel = Panel()
    panel.edges("back", 1000)
    panel.clock.sleep_us(401_000)
    assert panel.listen(300) == [(HOLD, BACK)]
    assert panel.times == [pytest.approx(200, abs=2)]


def test_a_hold_that_is_over_before_the_loop_comes_back_is_no_tap():
    panel = Panel()
    panel.edges("back", 1000, 681_000)
    panel.clock.sleep_us(900_000)
    assert panel.listen(300) == [(HOLD, BACK)]


def test_back_is_alone_from_the_last_move_of_any_other_button():
    panel = Panel()
    panel.listen(500)
    assert panel.buttons.claim_back() == 0
    panel.edges("back", 0, 4_000_000)
    panel.edges("3", 1_100_000, 1_600_000)
    alone = []
    for ms in (1000, 400, 1200, 1500):
        panel.listen(ms)
        alone.append(panel.buttons.claim_back())
    assert alone == pytest.approx([1000, 0, 1000, 0], abs=3)


def test_a_key_that_a_visitor_leans_on_counts_but_one_jammed_since_power_on_does_not():
    panel = Panel(held=["1"])
    panel.edges("back", 1000)
    panel.listen(1000)
    assert panel.buttons.claim_back() > 990
    panel.edges("2", 0)
    panel.listen(20_000)
    assert panel.buttons.claim_back() == 0


def test_only_a_claimed_hold_of_back_is_never_stuck():
    panel = Panel()
    panel.edges("back", 1000, 9_000_000, 9_500_000)
    panel.listen(100)
    panel.buttons.claim_back()
    panel.listen(8000)
    assert not panel.buttons.stuck
    panel.listen(8000)
    assert panel.buttons.stuck == 1 << BACK


def test_back_jammed_since_power_on_is_no_hold_to_claim():
    panel = Panel(held=["back"])
    panel.listen(6000)
    assert (panel.buttons.claim_back(), panel.buttons.stuck) == (0, 1 << BACK)
