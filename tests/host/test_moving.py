"""`moontower flash` on a Pico W that runs its own MicroPython."""

from contextlib import ExitStack
from pathlib import Path
from zipfile import ZipFile

import click
import pytest

from moontower.store import slots
from moontower_host import build
from moontower_host.pico import backups, ports
from moontower_host.pico.boards import PICO
from moontower_host.portable.jobs.manifest import with_manifest
from support.pretend_pico import PICO_W, moontower

OLD = with_manifest({"main.py": b"old", "moontower/code.bin": b"old", "assets/art.bin": b"old"})
NEW = with_manifest({"main.py": b"new", "moontower/code.bin": b"new"})
SAVES = {
    "saves/vault.a": slots.seal(1, 0, b"turn 1", 3),
    "saves/settings.a": slots.seal(2, 0, b'{"flip":true}', 3),
}


@pytest.fixture(autouse=True)
def tower(pico, here, monkeypatch):
    monkeypatch.setattr(build, "firmware_files", lambda: dict(NEW))
    pico.files = OLD | SAVES | {"log.txt": b"oops"}


def test_one_run_backs_up_waits_for_the_drag_and_puts_the_games_back(pico, here, monkeypatch):
    def answer(question, **_):
        if "dragged" in question:
            pico.wait_until_gone()
            assert (pico.count("drive"), pico.count("write")) == (1, 0)
            pico.files = {}

    boards = iter([PICO_W, {}])
    with ExitStack() as cables:
        plug_in = lambda: cables.enter_context(pico.plugged_in(**next(boards)))  # noqa: E731
        monkeypatch.setattr(ports, "find_port", plug_in)
        monkeypatch.setattr(click, "confirm", answer)
        result = moontower("flash")
    assert result.exit_code == 0, result.output
    assert pico.files == NEW | SAVES
    [backup] = here.iterdir()
    assert backups.unpack(backup) == SAVES
    assert backup.name in result.output and PICO.micropython_url in result.output


@pytest.mark.parametrize("typed", ["", "n\n", "y\n", "y\nn\n"])
def test_an_owner_who_stops_has_the_old_tower_and_a_named_backup(pico, here, typed):
    before = pico.files
    result = pico.run("flash", typed=typed, **PICO_W)
    [backup] = here.iterdir()
    assert result.exit_code == 1 and backup.name in result.output
    assert (pico.files, pico.count("write")) == (before, 0)
    assert pico.count("restart") == ("y" not in typed)


def test_a_later_run_from_any_folder_finishes_but_only_on_that_board_and_once(pico, monkeypatch):
    pico.run("flash", **PICO_W)
    monkeypatch.chdir(Path.cwd().parent)
    for board, saves in [("second", {}), ("first", SAVES), ("first", {})]:
        pico.files = {}
        assert pico.run("flash", id=board).exit_code == 0
        assert pico.files == NEW | saves


def test_a_power_cut_after_the_drag_loses_nothing(pico):
    for cut in range(0, 999, 7):
        pico.files = OLD | SAVES
        pico.run("flash", **PICO_W)
        pico.files = {}
        if pico.run("flash", cut_after=cut).exit_code == 0:
            break
        pico.run("flash")
        assert pico.files == NEW | SAVES, cut
    assert cut > 30


def test_games_played_since_the_move_are_not_replaced(pico):
    pico.run("flash", **PICO_W)
    pico.files = (since := {"saves/vault.a": slots.seal(1, 0, b"a new game")})
    said = pico.run("flash").output
    assert pico.files == NEW | since
    assert backups.unpack(Path(said.split("`moontower restore ")[1].split("`")[0])) == SAVES


def test_the_owners_other_files_are_kept_too(pico, here):
    theirs = {"main.py": b"my fog machine", "lib/fog.py": b"hiss", "assets/us.png": b""}
    pico.files = OLD | theirs
    said = pico.run("flash", **PICO_W).output
    [kept] = here.iterdir()
    with ZipFile(kept) as files:
        assert {name: files.read(name) for name in files.namelist()} == theirs
    assert kept.name in said
