"""`moontower play` as a command, and the folder where it keeps games."""

import asyncio
import contextlib
import os
import re
import signal
import subprocess
import sys

import aiohttp
import pytest
from click import ClickException
from click.testing import CliRunner

from moontower_host.commands import play
from moontower_host.portable.sim.tower import Tower
from moontower_host.web.live import LiveTower
from moontower_host.web.saves import kept_in
from moontower_host.web.server import listening


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("MOONTOWER_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture
def stopped_at_once(monkeypatch):
    async def interrupted(_self):
        raise KeyboardInterrupt

    monkeypatch.setattr(LiveTower, "run", interrupted)


def invoke(*arguments):
    return CliRunner().invoke(play.command, ["--no-browser", "--port", "0", *map(str, arguments)])


@contextlib.contextmanager
def playing():
    main = "from moontower_host.cli import main; main()"
    with subprocess.Popen(
        [sys.executable, "-c", main, "play", "--no-browser", "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would pass on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            line = next(line for line in process.stdout if "http" in line)
            yield process, re.search(r"http://\S+", line)[0]
        finally:
            process.kill()


async def next_text(tab):
    while not (news := await tab.receive_json(timeout=30)).get("text"):
        pass
    return news["text"]


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C as a POSIX signal")
def test_ctrl_c_with_a_tab_open_is_quiet_and_the_game_is_there_next_time():
    async def visit(process, address, roll):
        async with aiohttp.ClientSession() as session:
            tab = await session.ws_connect(address + "socket")
            texts = [await next_text(tab)]
            if roll:
                await tab.send_json({"down": "roll"})
                await tab.send_json({"up": "roll"})
                texts.append(await next_text(tab))
            process.send_signal(signal.SIGINT)
            async for _ in tab:
                pass
        assert (process.wait(30), process.stderr.read()) == (0, "")
        return texts

    with playing() as running:
        home, rolled = asyncio.run(visit(*running, roll=True))
    with playing() as running:
        (resumed,) = asyncio.run(visit(*running, roll=False))
    assert resumed == rolled != home


def test_a_busy_port_says_what_to_do_and_changes_nothing(saves):
    with listening(0) as door:
        port = door.getsockname()[1]
        result = invoke("--port", port)
    assert result.exit_code == 1
    assert f"Port {port} is busy" in result.output
    assert "--port" in result.output
    assert not saves.exists()


def test_the_settings_file_reaches_the_tower(saves, tmp_path, stopped_at_once):
    (tmp_path / "tower.toml").write_text("[haunted]\npumpkin_die = [2, 3]\n")
    assert invoke("--settings", tmp_path / "tower.toml").exit_code == 0
    with kept_in(saves) as files:
        assert list(Tower(files).app.stage.settings.parts().pumpkin_die) == [2, 3]


def test_a_bad_settings_file_is_named_and_changes_nothing(saves, tmp_path):
    (tmp_path / "tower.toml").write_text("[haunted]\npumpkin_die = []\n")
    result = invoke("--settings", tmp_path / "tower.toml")
    assert result.exit_code == 1
    assert "tower.toml" in result.output
    assert "pumpkin_die" in result.output
    assert not saves.exists()


def test_a_saves_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = invoke("--saves", tmp_path / "file" / "saves")
    assert result.exit_code == 1
    assert f"Cannot keep games in {tmp_path / 'file' / 'saves'}" in result.output


def test_a_second_play_opens_the_running_tower(saves, tmp_path, monkeypatch, stopped_at_once):
    opened = []
    monkeypatch.setattr(play.webbrowser, "open", opened.append)
    (tmp_path / "tower.toml").write_text("[show]\nmute = true\n")
    with listening(0) as door, kept_in(saves, port := door.getsockname()[1]):
        second = CliRunner().invoke(play.command, ["--port", str(port)])
        assert (second.exit_code, opened) == (0, [f"http://127.0.0.1:{port}/"])
        assert opened[0] in invoke().output
        refused = invoke("--settings", tmp_path / "tower.toml")
        assert refused.exit_code == 1 and "nothing was changed" in refused.output
        assert not (saves / "flash").exists()
    assert "Games are kept in" in invoke().output
    assert len(opened) == 1


def test_two_towers_that_start_at_once_never_share_a_folder(saves):
    with kept_in(saves), pytest.raises(ClickException, match="another tower"), kept_in(saves):
        pass


def test_play_goes_on_when_the_disk_refuses_and_both_screen_and_terminal_say_so(saves, capsys):
    with kept_in(saves) as files:
        (saves / "flash").touch()
        tower = Tower(files)
        tower.press("roll")
        tower.press("roll")
    assert "not saving" in tower.text.lower()
    assert capsys.readouterr().err.count("not saving") == 1
