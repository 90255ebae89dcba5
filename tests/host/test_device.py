import errno
import os
import random
import socket

import click
import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from moontower_host.pico import device, ports
from moontower_host.portable.jobs import remote
from support.pretend_pico import moontower


def usb(path, vid=0x2E8A, pid=0x0005):
    port = ListPortInfo(str(path), skip_link_detection=True)
    port.vid, port.pid, port.serial_number, port.description = vid, pid, "e661", "USB Serial"
    return port


def refusal(*arguments):
    result = moontower("flash", *arguments)
    assert result.exit_code == 1
    return result.output


@pytest.mark.parametrize("size", [0, 1, 3072, 3073, 10_000])
def test_a_file_comes_back_as_it_went(pico, size):
    path, data = 'a/it\'s "é"\n/b', random.Random(size).randbytes(size)
    with pico.plugged_in() as port, device.connect(port) as board:
        assert board.read(path) is None
        board.write(path, data)
        assert board.read(path) == data
    assert pico.files == {path: data}


def test_a_full_flash_keeps_the_file_as_it_was(pico):
    pico.files = {"note": b"before", "video.bin": bytes(1_410_000)}
    with (
        pico.plugged_in() as port,
        pytest.raises(click.ClickException, match="flash is full"),
        device.connect(port) as board,
    ):
        board.write("note", bytes(50_000))
    assert pico.files["note"] == b"before"


def test_an_error_on_the_board_is_one_line(pico):
    with pico.plugged_in() as port, device.connect(port) as board:
        with pytest.raises(remote.PicoError, match=r"reported ZeroDivisionError.*zero$"):
            board.exec("1 // 0")
        assert board.exec("print(6 * 7)") == "42\n"


def test_an_answer_that_another_program_has_eaten_into_says_so(pico):
    result = pico.run("log", garble=("_i.name, sys.platform, getattr(_i, '_mpy', 0), *", ""))
    assert result.exit_code == 1 and "garbled. Close any other program" in result.output


def test_the_only_pico_is_found_among_other_devices(pico, usb_ports, tmp_path):
    with pico.plugged_in() as port:
        probe, arduino = usb(tmp_path / "probe", pid=0x000C), usb(tmp_path / "uno", vid=0x2341)
        usb_ports += [probe, usb(port), arduino]
        with device.connect(None) as board:
            assert board.port == port


def test_no_board(usb_ports, tmp_path):
    usb_ports.append(usb(tmp_path / "uno", vid=0x2341))
    said = refusal()
    assert "boot.py that never ends" in said
    assert "No Pico" in said and "only charge" in said and f"--port {tmp_path / 'uno'}" in said


def test_two_boards(usb_ports, tmp_path):
    usb_ports += [usb(tmp_path / "one"), usb(tmp_path / "two")]
    said = refusal()
    assert f"--port {tmp_path / 'one'}" in said and f"--port {tmp_path / 'two'}" in said


def test_a_busy_port(pico):
    with pico.plugged_in() as port, serial.Serial(port, exclusive=True):
        assert "is busy. Close the program" in refusal("--port", port)


def test_no_permission(monkeypatch, tmp_path):
    def deny(path, *_):  # file modes would not stop a test that runs as root
        raise PermissionError(errno.EACCES, "Permission denied", path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", deny)
        assert "usermod -aG dialout" in ports.why_not_open(str(tmp_path / "port"))


def test_windows_says_access_denied_for_a_busy_port():
    error = serial.SerialException("could not open port 'COM3': PermissionError(13, 'denied')")
    assert "COM3 is busy" in ports.advice_for("COM3", error)


def test_ports_that_are_not_ports(tmp_path):
    assert "There is no port" in refusal("--port", tmp_path / "missing")
    assert "is not a port" in refusal("--port", "pigeon://loft")
    (tmp_path / "notes").write_text("mine")
    assert "would not open" in refusal("--port", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_socket_where_nothing_listens():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        assert "would not open" in refusal("--port", f"socket://127.0.0.1:{ours.getsockname()[1]}")


def test_a_board_that_never_answers(monkeypatch):
    monkeypatch.setattr(device, "_REPLY_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        said = refusal("--port", f"socket://127.0.0.1:{silent.getsockname()[1]}")
    assert said.startswith("Error: MicroPython does not answer")


def test_a_boot_script_that_never_returns_is_interrupted(pico, monkeypatch):
    monkeypatch.setattr(device, "_REPLY_SECONDS", 2)
    assert pico.run("log", endless_boot=True).exit_code == 0
