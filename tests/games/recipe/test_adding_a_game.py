"""The recipe in CONTRIBUTING.md, followed on a copy of the firmware: a folder and a line."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.on_micropython import ROOT

SCRIPT = """
choose Pig
expect 0 of 10
rig 6
press roll
power-cycle
expect 6 at stake
rig 5
press roll
choose Bank
expect YOU WIN!
press back
expect 11 at stake
"""
HIGH_DIE = 'Game("high_die", "High Die", "High", tile="die6", party=True),'
PARTY_SCRIPT = """
choose Vault
press 1 2 roll
hold back
choose Leave
choose High
expect 2 players
rig 2 5 3
press roll roll
power-cycle
expect Witch 0, Vampire 3
hold back
choose Help
expect THROW A 6
press roll
rig 6
press roll roll
expect A SIX!
expect 3 points tonight
"""


@pytest.fixture(scope="module")
def moontower(tmp_path_factory):
    """Runs the command of a project that has Pig and High Die."""
    folder = tmp_path_factory.mktemp("pig")
    firmware = shutil.copytree(ROOT / "firmware", folder / "firmware")
    games = firmware / "moontower" / "games"
    pig = re.search(r'Game\("pig".*', (ROOT / "CONTRIBUTING.md").read_text())[0]
    for name, line in (("pig", pig), ("high_die", HIGH_DIE)):
        if not (games / name).exists():
            shutil.copytree(Path(__file__).with_name(name), games / name)
            table = (games / "__init__.py").read_text()
            (games / "__init__.py").write_text(
                table.replace("\n)\n\nNAMES", f"\n{line}\n)\n\nNAMES")
            )

    def run(code, *arguments):
        done = subprocess.run(
            [sys.executable, "-c", code, *arguments],
            env=os.environ | {"PYTHONPATH": f"{firmware}{os.pathsep}{ROOT / 'tests'}"},
            cwd=folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_home_pages_to_it_and_it_plays_and_is_saved(moontower, tmp_path):
    (tmp_path / "pig.txt").write_text("set pig_target 10" + SCRIPT)
    moontower("from moontower_host.cli import main; main()", "script", tmp_path / "pig.txt")


def test_a_party_game_shares_the_guests_the_roll_off_and_the_finale(moontower, tmp_path):
    (tmp_path / "party.txt").write_text(PARTY_SCRIPT)
    moontower("from moontower_host.cli import main; main()", "script", tmp_path / "party.txt")


def test_its_setting_is_in_tower_toml_and_its_save_among_the_records(moontower):
    code = """
from moontower.games import RECORDS
from moontower_host.settings_file import writing
print("pig" in RECORDS, writing.render({}))
"""
    printed = moontower(code)
    assert printed.startswith("True")
    assert "pig_target = 20" in printed


def test_its_save_joins_the_next_fixtures(moontower, tmp_path):
    code = """
import pathlib, sys
import moontower_host.portable.sim
from support import save_fixtures
save_fixtures.make(pathlib.Path(sys.argv[1]))
"""
    moontower(code, tmp_path / "next")
    assert (tmp_path / "next" / "saves" / "pig.a").exists()
    assert json.loads((tmp_path / "next" / "facts.json").read_text())["pig"][0] == 20
