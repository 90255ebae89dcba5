"""The benchmark's arithmetic, on presses made up for it, and how it chooses what to press."""

from dataclasses import replace

import pytest

from emulator import routes
from emulator.bench import evening, figures, saves, table
from emulator.bench.jobs import COLUMNS, PICO, PICO_I2C, Seen
from emulator.panel import Picture
from emulator.pico import FlashWrite
from emulator.player import Press, move
from emulator.twin import SeededTwin
from moontower_host.assets import assets


def press(pictures=(), writes=()):
    return Press("1", "key", 0, 1, bytes(1024), list(pictures), list(writes), 5)


def sent(frames, ms_a_frame, writes_a_frame):
    """Frames in which every byte changes, each reaching the glass in so many pieces."""
    glass, size = bytearray(1024), 1024 // writes_a_frame
    for frame in range(frames):
        for piece in range(writes_a_frame):
            glass[piece * size : (piece + 1) * size] = bytes([1 + frame % 2]) * size
            yield Picture((frame + piece / writes_a_frame) * ms_a_frame, bytes(glass))


@pytest.mark.parametrize("writes_a_frame", [1, 2, 8])
@pytest.mark.parametrize("rate", [30, 80, 125])
def test_the_dices_rate_does_not_depend_on_how_a_frame_is_sent(rate, writes_a_frame):
    pictures = list(sent(rate * 6 // 10, 1000 / rate, writes_a_frame))
    verdict = Picture(900, b"\xff" * 1024)
    assert figures.dice_frames_per_second(press([*pictures, verdict])) == pytest.approx(rate)


@pytest.mark.parametrize("writes_a_frame", [1, 16])
def test_a_screen_sent_in_pieces_is_still_and_a_short_show_is_not(writes_a_frame):
    assert not figures.is_animated(press(sent(1, 10, writes_a_frame)))
    assert figures.is_animated(press(sent(4, 10, writes_a_frame)))


def test_erases_are_counted_over_whole_cycles_of_moves():
    moves = [press(writes=[FlashWrite(0, erase=at % 4 == 1)]) for at in range(12)]
    assert figures.erases_by_move([*moves[:3], press(), *moves[3:]]) == [0, 0, 0, 1] * 2


def test_keys_that_go_dark_and_a_new_title_are_no_dice():
    before = bytes(128) + b"\x0f" * 896
    title, dark = b"\xff" * 128, bytes(896)
    frames = [title + before[128:], title + dark, title + b"\x10" + dark[1:]]
    throw = replace(press(map(Picture, (5, 10, 30), frames)), before=before)
    assert figures.dice_ms(throw) == 30


@pytest.mark.parametrize(
    ("column", "ms", "whole", "met"),
    [
        (PICO, 450, False, True),
        (PICO, 451, False, False),
        (PICO_I2C, 999, False, True),
        (PICO, 450, True, False),
    ],
)
def test_a_missed_target_fails_and_so_does_one_that_a_whole_run_left_out(column, ms, whole, met):
    seen = {each: Seen() for each in COLUMNS}
    seen[column].home_boots_ms.append(ms)
    assert table.judged(seen, whole)[1] == met


def test_each_seed_plans_other_play_that_throws_and_opens_side_screens():
    files = saves.under_way(assets(), "vault")
    steps = evening.plan(files, "vault", 2, 40)
    assert steps != evening.plan(files, "vault", 3, 40)
    twin, dice, depths = SeededTwin(files, 2), 0, set()
    for step in steps:
        dice += twin.follow(move(*step))
        depths.add(twin.tower.app.stage.depth)
    assert dice and {0, 1} <= depths


def test_a_tour_finds_the_deep_screens_by_itself():
    (leg,), reached = routes.heaviest("vault", 1)
    assert {"moontower.games.party.side.finale", "moontower.games.vault.side.help"} <= reached
    assert sum(".side." in name for name in leg.loaded) > 3
