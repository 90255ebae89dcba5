"""Towers made with no Python: each board's MicroPython, then `uf2 --firmware-only --board`."""

import struct
from contextlib import ExitStack, suppress
from itertools import permutations

import pytest
from littlefs import LittleFSError

from emulator import flash, image
from emulator.player import Player
from emulator.rp2350 import Rp2350Tower
from emulator.tower import ChipTower
from moontower_host.pico import uf2
from moontower_host.pico.boards import BOARDS, PICO_W

pytestmark = pytest.mark.chip

# A Pico W takes the Pico's files, and the emulator cannot tell the two apart.
KEYS = [key for key in BOARDS if key != PICO_W.key]


def micropython_for(key):
    if not (path := image.find(key)):
        pytest.skip(
            f"MISSING TOOL: {image.OTHERS[key]}. `make chip-test` downloads it, "
            "or put it beside the file that MOONTOWER_UF2 names."
        )
    return path.read_bytes()


def dragged(key, *files):
    """The flash of a new board after these files, in this order."""
    memory = b"\xff" * BOARDS[key].flash_bytes
    for file in files:
        memory = flash.drag_on(file, memory)
    return memory


@pytest.fixture(scope="module")
def ours(built):
    return {key: uf2.firmware_only(built, board) for key, board in BOARDS.items()}


@pytest.fixture
def switch_on(request):
    def start(memory):
        if len(memory) == len(flash.BLANK):
            return ChipTower(memory)
        return running.enter_context(Rp2350Tower(memory, request.getfixturevalue("node")))

    with ExitStack() as running:
        yield start


@pytest.mark.parametrize("key", KEYS)
def test_the_board_game_is_played_and_outlasts_a_power_cut(key, ours, built, switch_on):
    # Between the two drags MicroPython starts, and formats the flash for itself.
    bare = switch_on(dragged(key, micropython_for(key))).pico
    bare.run(400)
    assert flash.files_on(bare.flash) == {}
    new = flash.drag_on(ours[key], bare.flash)
    assert flash.files_on(new) == built

    player = Player(switch_on(new))
    home = player.chip.frame
    player.press("1")
    player.choose("Witch")
    player.choose("Frank")
    throws = 0
    while throws < 2:
        throws += bool(player.press("roll").dice)

    again = Player(switch_on(player.chip.pico.flash))
    assert again.chip.frame == player.chip.frame != home
    assert again.press("roll").flash_writes


@pytest.mark.parametrize("key", KEYS)
def test_the_two_files_may_go_on_in_either_order(key, ours, built):
    board, stock = BOARDS[key], micropython_for(key)
    one, other = dragged(key, stock, ours[key]), dragged(key, ours[key], stock)
    assert one == other and flash.files_on(one) == built
    assert flash.filesystem_of(one) == slice(board.filesystem_offset, board.flash_bytes)


@pytest.mark.parametrize(("key", "wrong"), list(permutations(KEYS, 2)))
def test_a_wrong_file_makes_no_tower_and_the_right_two_mend_it(key, wrong, ours, built):
    stock = micropython_for(key)
    before = flash.with_files(dragged(key, stock), {})
    after = flash.drag_on(ours[wrong], before)
    assert (after == before) == (BOARDS[key].chip != BOARDS[wrong].chip)
    mended = flash.drag_on(stock, after)
    program = slice(BOARDS[key].filesystem_offset)
    assert mended[program] == after[program]
    with suppress(LittleFSError):  # a file system that was overwritten is formatted afresh
        assert flash.files_on(mended) == {}
    assert flash.files_on(flash.drag_on(ours[key], mended)) == built


def test_the_picos_two_files_make_a_tower_of_a_pico_w_that_had_its_own_micropython(ours, built):
    used = flash.with_files(dragged("pico-w", micropython_for("pico-w")), {"main.py": b"blink"})
    for files in permutations([micropython_for("pico"), ours["pico-w"]]):
        memory = flash.drag_on(files[1], flash.drag_on(files[0], used))
        assert flash.files_on(memory) == built
    assert "moontower" in Player(ChipTower(memory)).text


def test_an_rp2350_sleeps_at_rest(ours, switch_on):
    memory = dragged("pico2-w", micropython_for("pico2-w"), ours["pico2-w"])
    chip = Player(switch_on(memory)).chip
    chip.run(1500)
    assert chip.share_asleep(500) > 0.7


def test_an_rp2350_stays_awake_on_a_micropython_that_might_not_wake_it(ours, switch_on):
    def version(*numbers):
        """As sys.implementation holds it."""
        return struct.pack("<3I", *(2 * number + 1 for number in numbers))

    memory = dragged("pico2-w", micropython_for("pico2-w"), ours["pico2-w"])
    assert memory.count(version(1, 26, 1)) == 1
    chip = Player(switch_on(memory.replace(version(1, 26, 1), version(1, 29, 0)))).chip
    assert chip.share_asleep(200) == 0
