import pytest
from serial.tools import list_ports

from moontower_host.pico import moving
from support.pretend_pico import PretendPico


@pytest.fixture(autouse=True)
def usb_ports(monkeypatch):
    """What the tools find plugged in. No test may see, and so flash, a real board."""
    ports = []
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    return ports


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder."""
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def pico(micropython, tmp_path, monkeypatch):
    """A Pico with stock MicroPython and nothing on its flash."""
    monkeypatch.setattr(moving, "user_state_path", lambda *_, **__: tmp_path / "state")
    return PretendPico(micropython, tmp_path)
