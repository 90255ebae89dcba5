"""Installs the project as its users do, offline. `.ci/check-install` adds the dependencies."""

import os
import shutil
import site
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from moontower_host import build

ROOT = Path(__file__).parents[2]
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-cache-dir", "--disable-pip-version-check"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_under(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it is now, committed to a repository of its own."""
    if not shutil.which("git"):
        pytest.skip("MISSING TOOL: git. Run `sudo apt-get install git`.")
    folder = tmp_path_factory.mktemp("repository")
    for name in ("firmware", "host_tools"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("hardware/images/breadboard", "hardware/cards"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("hardware/breadboard.md", "hardware/checklist.md", "hardware/card-tower.pdf"):
        shutil.copy(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    alone = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    for step in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        run("git", *author, *step, cwd=folder, env=alone)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """The wheel that pip makes of a git URL, which is what it then installs."""
    folder = tmp_path_factory.mktemp("wheel")
    url = f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--no-build-isolation", "-w", folder, url)
    [made] = folder.iterdir()
    return made


def test_the_wheel_holds_every_source_and_data_file(wheel, repository):
    sources = files_under(repository / "firmware") | files_under(repository / "host_tools")
    expected = {name for name in sources if name.startswith(("moontower/", "moontower_host/"))}
    expected |= {"moontower_host/boot/main.py", "moontower_host/boot/code_file.py"}
    expected |= {
        f"moontower_host/site/hardware/{name}" for name in files_under(repository / "hardware")
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_installed_elsewhere_it_builds_the_same_firmware_byte_for_byte(wheel, tmp_path):
    target = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--no-compile", "-t", target, wheel)
    # -S skips the .pth file that points at this checkout.
    path = os.pathsep.join([str(target), *site.getsitepackages()])
    [launcher] = target.glob("bin/moontower*")  # an .exe on Windows
    moontower = [sys.executable, "-S", launcher]
    run(*moontower, "build", "out", cwd=tmp_path, env=os.environ | {"PYTHONPATH": path})
    assert files_under(tmp_path / "out") == build.firmware_files()
