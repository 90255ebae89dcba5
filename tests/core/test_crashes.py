"""Bugs and Ctrl-C: the guard's job."""

import pytest

from moontower import games, modes
from moontower.core import guard
from moontower.core.app import App
from moontower.core.side import crash
from moontower_host import build
from moontower_host.portable.sim.tower import Tower
from support.on_micropython import run, write_assets
from support.towers import new_flash, new_tower


@pytest.fixture
def tower():
    """In mid-game, with the guard on."""
    tower = new_tower(guarded=True)
    for name in ("1", "1", "2", "roll", "roll"):
        tower.press(name)
    return tower


def saves(tower):
    return {path: data for path, data in tower.files.items() if path.startswith("saves/")}


def break_next_step(tower, error):
    def step(now):
        raise error

    tower.app.step = step


def screens_during(tower, ms):
    """The first line of each screen in turn, with no press."""
    lines = []

    def watch():
        line = tower.text.partition("\n")[0]
        if line and lines[-1:] != [line]:
            lines.append(line)

    tower.watcher = watch
    tower.wait(ms)
    return lines


@pytest.mark.parametrize("error", [ZeroDivisionError("no sweets"), MemoryError("no sweets")])
def test_a_bug_gives_an_apology_a_log_and_then_the_game(tower, error):
    text, frame, saved = tower.text, tower.frame, saves(tower)
    tower.board.piezo.tone(440)
    break_next_step(tower, error)
    tower.wait(100)
    assert "Oops" in tower.text
    assert tower.frame not in (frame, bytes(1024))
    assert tower.tone == 0
    assert b"Error: no sweets" in tower.files[crash.LOG]
    assert b"test_crashes.py" in tower.files[crash.LOG]
    tower.press("roll")  # meant for the screen that broke
    tower.wait(crash.APOLOGY_MS)
    assert (tower.text, tower.frame, saves(tower)) == (text, frame, saved)


def test_the_game_comes_back_every_time_if_there_was_play_in_between(tower):
    for _ in range(5):
        tower.press("roll")
        if "STILL SAFE?" in tower.text:  # a question is no step, and is not saved
            tower.press("roll")
        text = tower.text
        break_next_step(tower, ValueError())
        tower.wait(crash.APOLOGY_MS + 500)
        assert tower.text == text


def test_a_game_that_crashes_by_itself_ends_at_home_and_is_kept(tower, monkeypatch):
    text, saved = tower.text, saves(tower)
    with monkeypatch.context() as patch:
        step = App.step
        patch.setattr(App, "step", lambda app, now: 1 / 0 if app.stage.flow else step(app, now))
        tower.power_cycle(settle=False)
        apologies = [line for line in screens_during(tower, 60_000) if line.startswith("O")]
        assert apologies == ["Oops!", "Oops again!"]
        assert "MOONTOWER" in tower.text
    assert saves(tower) == saved
    tower.power_cycle()
    assert tower.text == text


def test_firmware_that_cannot_start_stops_and_waits_for_a_press():
    files = new_flash()
    art = files.pop("assets/art.bin")
    tower = Tower(files, guarded=True)
    assert screens_during(tower, 60_000) == ["Oops!", "Oops again!", "Oh dear."]
    assert any(tower.frame)
    assert tower.hardware.flash.writes == 1
    tower.wait(crash.DARK_AFTER_MS)
    assert not any(tower.frame)
    files["assets/art.bin"] = art
    tower.press("roll")
    assert "MOONTOWER" in tower.text
    assert any(tower.frame)


def test_a_bug_on_a_full_flash_still_gives_the_game_back(tower):
    text = tower.text
    tower.hardware.flash.full = True
    break_next_step(tower, ValueError())
    tower.wait(crash.APOLOGY_MS + 500)
    assert tower.text == text


def test_the_log_keeps_the_newest_whole_entries_within_its_bound(tower):
    for number in range(200):
        crash.log(tower.board.files, ValueError("x" * (number * 37 % 3000), number))
        log = tower.files[crash.LOG]
        assert len(log) <= crash.LOG_BYTES
        assert log.startswith(b"----\n")
        assert log.endswith(b", %d)\n" % number)
    assert b", 198)" in log


def test_micropython_logs_its_own_traceback_and_comes_back(micropython, tmp_path):
    code = f"""
from moontower_host.portable.sim.tower import Tower
from support.replay import read_assets
tower = Tower(read_assets("{write_assets(tmp_path)}"), guarded=True)
tower.press("roll")
text = tower.text
tower.app.director = None
tower.wait(5000)
print(tower.text == text, tower.files["log.txt"].decode())
"""
    printed = run(micropython, "-c", code)
    assert printed.startswith("True ----\nBuild unknown\nTraceback")
    assert 'app.py", line' in printed
    assert "AttributeError" in printed


def test_too_small_a_heap_says_what_to_install_and_touches_no_save(tower):
    hardware, files, frames = tower.hardware, dict(tower.files), set()
    board = hardware.power_on()

    def ticks_ms():
        hardware.clock.sleep_us(1000)
        frames.add(tower.frame)
        return hardware.clock.ticks_ms()

    def ctrl_c():
        raise KeyboardInterrupt

    board.ticks_ms = ticks_ms
    hardware.clock.after(4_000_000, lambda: tower.down("roll"))
    hardware.clock.after(6_000_000, ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        guard.run(board, games, modes, guard.LEAST_FREE - 1)
    assert tower.files == files
    sorry = crash.too_small(board)
    assert "plain Pico's MicroPython" in sorry.describe()
    assert frames - {bytes(1024)} == {bytes(sorry._frame)}


@pytest.mark.parametrize("ms", [5, 110, 400])
def test_ctrl_c_gets_out_in_silence_with_the_game_saved(tower, ms):
    hardware = tower.hardware
    board = hardware.power_on()

    def ticks_ms():
        hardware.clock.sleep_us(100)  # the real loop takes time by itself
        return hardware.clock.ticks_ms()

    def ctrl_c():
        board.piezo.tone(440)
        raise KeyboardInterrupt

    board.ticks_ms = ticks_ms
    if ms > 100:
        hardware.clock.after(100_000, lambda: tower.down("roll"))
    hardware.clock.after(1000 * ms, ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        guard.run(board, games, modes, guard.LEAST_FREE)
    assert tower.tone == 0
    assert not any(map(any, tower.leds))
    assert not any(tower.frame)
    assert crash.LOG not in tower.files
    tower.power_cycle()
    assert tower.text.startswith("Vampire" if ms > 100 else "Witch")


def test_the_log_names_the_build(tower):
    tower.files[build.BUILD_ID] = b"abc1234\n"
    break_next_step(tower, ValueError())
    tower.wait(100)
    assert tower.files[crash.LOG].startswith(b"----\nBuild abc1234\nTraceback")
