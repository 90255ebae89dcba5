"""Whole games on real littlefs, with the power cut at every flash operation of every save.

Each game is played once through the buttons. Its saves are then made again by the real store on
littlefs, cut in every way, and a tower is booted on what each cut leaves.
"""

import contextlib
import functools

import pytest

from moontower.games import RECORDS
from moontower.store import Store, slot_paths, slots
from moontower_host.assets import assets
from moontower_host.portable.sim.tower import Tower
from support.nor_flash import every_cut, finished, flash_holding, run
from support.towers import new_tower
from support.whole_games import WHOLE_GAMES

PATHS = [path for name in RECORDS for path in slot_paths(name)]


@functools.cache
def saves_of(game):
    """Each (record, payload) that the tower saves in a whole game."""
    tower = new_tower(skip_frames=True)
    saves, write = [], tower.hardware.flash.write

    def note(path, data):
        saves.append((RECORDS[PATHS.index(path) // 2], slots.unseal(data)[2]))
        write(path, data)

    tower.hardware.flash.write = note
    WHOLE_GAMES[game](tower)
    assert len({payload for name, payload in saves if name == game}) >= 5
    return saves


def saver(save, store=Store):
    return lambda files: store(files).save(*save)


def comes_back_as(flash):
    """Every record, and the screen, after power-on."""
    before = flash.operations
    contents = run(flash, lambda files: tuple(files.read(path) or None for path in PATHS))
    assert flash.operations == before
    return boot(contents)


@functools.cache
def boot(contents):
    files = {path: data for path, data in zip(PATHS, contents, strict=True) if data}
    tower = Tower(dict(assets()) | files, skip_frames=True)
    assert tower.hardware.flash.writes == 0
    return tuple(map(tower.app.stage.store.load, RECORDS)), tower.text, tower.frame


def cut_every_save(saves, flash, store=Store):
    """Yields the number of the save, what a cut in it left, and whether the save took."""
    old = comes_back_as(flash)
    for number, save in enumerate(saves):
        whole = finished(flash, saver(save, store))
        new = comes_back_as(whole)
        assert new[0][RECORDS.index(save[0])] == save[1]
        for cut in every_cut(flash, saver(save, store)):
            state = comes_back_as(cut)
            assert state in (old, new), f"a cut in save {number} left neither state"
            yield number, cut, state == new
        flash, old = whole, new


@pytest.mark.parametrize("game", WHOLE_GAMES)
def test_any_cut_and_any_second_cut_in_recovery_leave_the_old_or_the_new_state(game):
    saves = saves_of(game)
    outcomes, second_cuts = [], 0
    for number, cut, took in cut_every_save(saves, flash_holding({})):
        outcomes.append(took)
        # Power-on writes nothing. littlefs mends a torn log in the next save, so that is cut.
        next_save = saves[number + took :][:1]
        second_cuts += sum(1 for _ in cut_every_save(next_save, cut))
    assert outcomes.count(True) >= len(saves) <= outcomes.count(False)
    assert second_cuts > len(outcomes)
    print(f"{game}: {len(saves)} saves, {len(outcomes)} cuts, {second_cuts} second cuts")


def test_with_every_other_record_on_the_flash_a_cut_harms_none_of_them():
    flash = flash_holding({})
    for game in WHOLE_GAMES:
        for save in saves_of(game)[-2:]:
            flash = finished(flash, saver(save))
    saves = [*saves_of("haunted")[:20], ("settings", b'{"mute":true}'), ("settings", b"{}")]
    assert sum(1 for _ in cut_every_save(saves, flash)) > 4 * len(saves)


class UnsafeStore:
    """Keeps one slot, and empties it before writing it again."""

    def __init__(self, files):
        self.files = files

    def save(self, name, payload):
        with contextlib.suppress(OSError):
            for data in (b"", slots.seal(1, 0, payload)):
                self.files.write(slot_paths(name)[0], data)


def test_an_unsafe_writer_is_caught():
    with pytest.raises(AssertionError, match="left neither state"):
        list(cut_every_save(saves_of("haunted"), flash_holding({}), UnsafeStore))


def test_the_flash_takes_no_write_after_the_cut():
    flash = flash_holding({"saves/vault.a": b"old"})
    before = dict(flash.blocks)
    flash.cut_power_at(0, "nothing")
    saved = run(flash, lambda files: [Store(files).save(name, b"new") for name in RECORDS])
    assert not any(saved)
    assert flash.blocks == before
