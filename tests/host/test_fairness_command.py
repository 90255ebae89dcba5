import random
import sys
from pathlib import Path

import pytest
from PIL import Image

from moontower import chance
from moontower_host.fairness import sources
from moontower_host.fairness.verdict import judge
from support.pretend_pico import PretendPico, moontower

# Unix MicroPython has no pins, so this takes the place of the one module that needs them.
DEAD_OSCILLATOR = b"""
class Noise:
    def read(self, buffer):
        pass
class Board:
    noise = Noise()
    def urandom(self, size):
        return bytes(size)
build = Board
"""


@pytest.fixture
def seeded(monkeypatch):
    """Real randomness would fail one run in a thousand."""
    source = sources.simulator(seed=1)
    monkeypatch.setattr(sources, "simulator", lambda: source)


def test_the_simulators_dice_pass(seeded, tmp_path):
    plot = tmp_path / "fair.png"
    result = moontower("fairness", "--simulator", "--dice", 12_345, "--plot", plot)
    assert result.exit_code == 0
    assert "PASS: no sign of bias in 12,345 dice" in result.output
    with Image.open(plot) as picture:
        assert picture.size == (1000, 480)


@pytest.mark.parametrize("dice", [1000, 30_000])
def test_a_loaded_source_fails(seeded, tmp_path, dice):
    plot = tmp_path / "loaded.svg"
    result = moontower("fairness", "--simulator", "--loaded", "--dice", dice, "--plot", plot)
    assert result.exit_code == 1
    assert "FAIL: the faces are uneven" in result.output
    assert "loaded on purpose" in plot.read_text()


def test_no_picture_is_overwritten(seeded, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = {name: name.encode() for name in ("fairness.png", "fairness-2.png", "fairness-old.png")}
    for name, data in mine.items():
        Path(name).write_bytes(data)
    quick = ("fairness", "--simulator", "--dice", 1000)
    assert "Wrote fairness-3.png." in moontower(*quick).output
    assert {name: Path(name).read_bytes() for name in mine} == mine

    assert "as fairness-old-2.png." in moontower(*quick, "--plot", "fairness.png").output
    assert Path("fairness-old-2.png").read_bytes() == mine["fairness.png"]
    assert Path("fairness.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("has_pip", [True, False])
def test_without_its_libraries_it_gives_the_line_that_installs_them(monkeypatch, has_pip):
    monkeypatch.delitem(sys.modules, "moontower_host.fairness.plot", raising=False)
    for name in ["matplotlib.axes"] if has_pip else ["matplotlib.axes", "pip"]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.setattr(sys, "executable", "/venv/python")
    result = moontower("fairness", "--simulator")
    start = "/venv/python -m pip install" if has_pip else "uv pip install --python /venv/python"
    assert result.exit_code == 1
    assert result.output.splitlines()[-1].strip() == f"{start} matplotlib scipy"


def test_even_faces_in_a_fixed_order_fail():
    verdict = judge("123456" * 200)
    assert verdict.faces_p == 1
    assert "depends on the one before" in verdict.headline


def test_a_byte_taken_modulo_six_fails_in_a_large_sample():
    digits = bytes(ord("1") + byte % 6 for byte in range(256))
    assert not judge(random.Random(0).randbytes(1_000_000).translate(digits).decode()).fair


def test_a_board_throws_with_its_own_firmware_and_reports_its_oscillator(
    micropython, tmp_path, monkeypatch
):
    monkeypatch.setenv("MICROPYPATH", ".frozen:/")  # import from the flash, as a Pico does
    firmware = Path(chance.__file__).parents[2]
    modules = [*firmware.glob("moontower/chance/*.py"), firmware / "moontower/words/__init__.py"]
    files = {module.relative_to(firmware).as_posix(): module.read_bytes() for module in modules}
    pico = PretendPico(micropython, tmp_path, files | {"moontower/board/pico.py": DEAD_OSCILLATOR})
    result = pico.run("fairness", "--dice", 1200, "--plot", tmp_path / "board.png")
    assert "in 1,200 dice" in result.output
    assert "Noise is stuck" in result.output
    assert (pico.count("write"), pico.count("restart")) == (0, 1)


def test_a_board_without_the_firmware_is_sent_to_flash(micropython, tmp_path):
    result = PretendPico(micropython, tmp_path).run("fairness", "--plot", tmp_path / "none.png")
    assert result.exit_code == 1
    assert "moontower flash" in result.output


@pytest.mark.parametrize(
    ("plot", "cause"), [("plot.doc", "must be a .png"), ("absent/plot.png", "there is no folder")]
)
def test_a_plot_that_cannot_be_written_is_refused_before_any_throw(tmp_path, plot, cause):
    result = moontower("fairness", "--simulator", "--plot", tmp_path / plot)
    assert result.exit_code == 1
    assert cause in result.output
    assert "Throwing" not in result.output
