"""Each screenshot in tests/scripts matches its committed picture. `make golden` redraws them."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from moontower_host.assets import assets
from moontower_host.pictures import contact_sheet, frame_image
from moontower_host.portable.sim.script import Script

TESTS = Path(__file__).parent
SCRIPTS = sorted((TESTS / "scripts").glob("*.txt"))


def screenshots(path):
    script = Script(path.name, path.read_text(encoding="utf-8"))
    tower = script.switch_on(dict(assets()))
    lines = (line for line in script.play(tower) if line.command == "screenshot")
    return [(line.arguments[0], tower.frame) for line in lines]


def record(shots, folder):
    shutil.rmtree(folder, ignore_errors=True)
    if shots:
        folder.mkdir(parents=True)
        for name, frame in shots:
            frame_image(frame).save(folder / name, optimize=True)
        sheets = TESTS.parent / "build" / "sheets"
        sheets.mkdir(parents=True, exist_ok=True)
        contact_sheet(shots, columns=4, scale=3).save(sheets / f"{folder.name}.png")


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_screens_look_as_recorded(path, request):
    shots = screenshots(path)
    folder = TESTS / "golden" / path.stem
    if request.config.getoption("--record"):
        record(shots, folder)
    assert sorted(name for name, _ in shots) == sorted(file.name for file in folder.glob("*.png"))
    changed = [
        name
        for name, frame in shots
        if Image.open(folder / name).convert("1").tobytes() != frame_image(frame).tobytes()
    ]
    assert not changed, "run `make golden`, and look at build/sheets"
