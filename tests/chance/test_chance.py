from collections import Counter

import pytest

from moontower.chance import Chance
from moontower.chance.pool import Pool
from moontower.chance.trial import throw_dice
from support.noise import biased, cycling, noisy_board


def dice(board, presses=()):
    chance = Chance(board)
    for time in presses:
        chance.stir(time)
    return throw_dice(chance, 40)[0]


def test_every_byte_the_pool_can_give_leaves_every_side_equally_likely(monkeypatch):
    chance = Chance(noisy_board(biased(0.5)))
    waiting = []
    monkeypatch.setattr(Pool, "byte", lambda pool: waiting.pop())
    for sides in range(1, 257):
        results = Counter()
        for byte in range(256):
            waiting[:] = [byte]
            try:
                results[chance.below(sides)] += 1
            except IndexError:  # it threw the byte away and asked for another
                results["again"] += 1
        assert results.pop("again", 0) == 256 % sides
        assert results == dict.fromkeys(range(sides), 256 // sides)


def test_a_rejected_byte_has_no_say_in_the_result(monkeypatch):
    chance = Chance(noisy_board(biased(0.5)))
    waiting = []
    monkeypatch.setattr(Pool, "byte", lambda pool: waiting.pop(0))
    for rejected in range(252, 256):
        for byte in range(252):
            waiting[:] = [rejected, rejected, byte]
            assert chance.below(6) == byte % 6


@pytest.mark.parametrize("sides", [0, -1, 257])
def test_an_impossible_die_is_refused(sides):
    with pytest.raises(ValueError, match="1 to 256 sides"):
        Chance(noisy_board(biased(0.5))).below(sides)


def test_the_same_inputs_give_the_same_dice():
    assert dice(noisy_board(biased(0.5)), [7]) == dice(noisy_board(biased(0.5)), [7])


def test_two_boots_with_different_noise_give_different_dice():
    assert dice(noisy_board(biased(0.5, seed=1))) != dice(noisy_board(biased(0.5, seed=2)))


def test_with_a_dead_oscillator_urandom_alone_changes_the_dice():
    assert dice(noisy_board(cycling("0"), 1)) != dice(noisy_board(cycling("0"), 2))


def test_with_both_dead_a_microsecond_in_a_press_changes_the_dice():
    assert dice(noisy_board(cycling("0")), [1000]) != dice(noisy_board(cycling("0")), [1001])


def test_the_pool_does_not_repeat_itself_when_every_source_does():
    pool = Pool()
    blocks = []
    for _ in range(50):
        pool.add(b"the same")
        pool.reseed()
        blocks += [bytes(pool.byte() for _ in range(32)) for _ in range(3)]
    assert len(set(blocks)) == 150


def test_noise_read_ahead_serves_exactly_one_roll():
    oscillator, reads = biased(0.5), []
    chance = Chance(noisy_board(lambda count: reads.append(count) or oscillator(count)))
    chance.refresh()
    reads.clear()
    chance.prepare()
    chance.prepare()
    chance.refresh()
    assert len(reads) == 1
    chance.refresh()
    assert len(reads) == 2
