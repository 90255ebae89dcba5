import shutil

from support.on_micropython import ROOT, run


def test_the_simulator_runs_on_a_micropython_that_has_no_viper(micropython, tmp_path):
    shutil.copytree(ROOT / "firmware" / "moontower", tmp_path / "moontower")
    native = tmp_path / "moontower" / "board" / "native.py"
    # To such a build, "viper" is as unknown as this.
    native.write_text(native.read_text().replace("@micropython.viper", "@micropython.adder"))
    code = f"""
import sys
sys.path.insert(0, "{tmp_path}")
from moontower_host.portable.sim.hardware import Hardware
hardware = Hardware({{}})
hardware.power_on().lights.show(bytearray(b"\\1\\2\\3" * 25), 255)
print(hardware.chain.wire[:3].hex(), type(sys.modules["moontower.board.native"]).__name__)
"""
    assert run(micropython, "-c", code).split() == ["020103", "type"]
