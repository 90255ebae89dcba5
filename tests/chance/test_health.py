import math
import random

import numpy as np
import pytest
from scipy import stats

from moontower.chance import Chance, health
from moontower.chance.trial import throw_dice
from support.noise import biased, cycling, noisy_board, sluggish

BROKEN = {
    "stuck at 0": (lambda: cycling("0"), health.STUCK),
    "stuck at 1": (lambda: cycling("1"), health.STUCK),
    "95% ones": (lambda: biased(0.95), health.LOPSIDED),
    "95% zeros": (lambda: biased(0.05), health.LOPSIDED),
    "alternating": (lambda: cycling("01"), health.REPEATS),
    "alternating, with glitches": (lambda: cycling("01", 0.03), health.REPEATS),
    "period 3, with glitches": (lambda: cycling("011", 0.03), health.REPEATS),
    "period 8, with glitches": (lambda: cycling("00001111", 0.03), health.REPEATS),
    "read too fast": (lambda: sluggish(0.95), health.REPEATS),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_oscillator_is_named_at_boot_and_stays_named(name):
    source, fault = BROKEN[name]
    chance = Chance(noisy_board(source()))
    chance.prepare()
    assert chance.fault == fault
    assert len(fault) <= 18
    for _ in range(40):
        chance.refresh()
        assert chance.fault


@pytest.mark.parametrize("name", BROKEN)
def test_the_dice_stay_even_on_a_broken_oscillator(name):
    faces, fault = throw_dice(Chance(noisy_board(BROKEN[name][0]())), 600)
    assert fault
    assert stats.chisquare([faces.count(face) for face in "123456"]).pvalue > 0.001


def test_every_exact_cycle_of_up_to_108_bits_is_caught_in_one_window():
    generator = random.Random(0)
    for period in range(1, 109):
        pattern = "".join(generator.choices("01", k=period))
        window = np.packbits(cycling(pattern)(health.WINDOW_BITS)).tobytes()
        assert health.examine(window, lag=1), pattern


def test_an_oscillator_that_dies_is_noticed_at_the_next_roll_and_forgiven_when_it_recovers():
    board = noisy_board(biased(0.5))
    chance = Chance(board)
    chance.refresh()
    assert chance.fault is None
    board.noise.bits = cycling("1")
    chance.refresh()
    board.noise.bits = biased(0.5)
    for _ in range(2 * health.LAGS):
        assert chance.fault == health.STUCK
        chance.refresh()
    assert chance.fault is None


@pytest.mark.parametrize("source", [biased(0.5), biased(0.16), biased(0.84), sluggish(0.84)])
def test_an_honestly_biased_oscillator_raises_no_alarm(source):
    assert throw_dice(Chance(noisy_board(source)), 10_000)[1] is None


@pytest.mark.parametrize("value", [False, True])
def test_the_proportion_cutoff_is_exact(value):
    def verdict(count):
        bits = np.full(health.WINDOW_BITS, not value)
        bits[np.random.default_rng(1).permutation(health.WINDOW_BITS)[:count]] = value
        return health.examine(np.packbits(bits).tobytes(), lag=1)

    assert verdict(health.PROPORTION_CUTOFF - 1) is None
    assert verdict(health.PROPORTION_CUTOFF) == health.LOPSIDED


def test_a_run_of_167_bits_is_caught_wherever_it_starts():
    for start in range(300, 308):
        bits = biased(0.5)(health.WINDOW_BITS)
        bits[start : start + 167] = True
        assert health.examine(np.packbits(bits).tobytes(), lag=1) == health.STUCK


def test_the_cutoffs_give_the_error_rates_in_the_docs():
    guess = 2**-0.25
    places = health.WINDOW_BYTES - health.RUN_BYTES + 1
    one_stretch = guess ** (8 * health.RUN_BYTES)
    runs = 2 * places * one_stretch
    cycles = (places - 1) * one_stretch
    proportion = 2 * stats.binom.sf(health.PROPORTION_CUTOFF - 1, health.WINDOW_BITS, guess)
    assert math.log2(runs + cycles + 2 * proportion) < -30
    assert stats.binom.cdf(health.PROPORTION_CUTOFF - 1, health.WINDOW_BITS, 0.95) < 1e-7
