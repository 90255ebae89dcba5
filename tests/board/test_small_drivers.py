import pytest

from moontower.board.files import Files
from moontower.board.noise import Noise, random_bit_address
from moontower_host.portable.sim.hardware import Hardware
from support.on_micropython import run


def test_the_piezo_sounds_any_tone_without_upsetting_the_pwm():
    hardware = Hardware({})
    piezo = hardware.power_on().piezo
    heard = []
    for hz in (440, 0, 440, 1, 10**9, -5):
        piezo.tone(hz)
        heard.append(hardware.sounder.hz)
    assert heard == [440, 0, 440, 20, 20_000, 0]


def test_noise_is_one_read_a_bit_with_the_first_on_top():
    class Register:
        bits = iter([1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0])

        def __getitem__(self, index):
            return 0xFFFFFFFE | next(self.bits)  # the other bits are reserved

    buffer = bytearray(2)
    Noise(Register()).read(buffer)
    assert buffer == b"\x83\x7e"


def test_each_chip_has_its_own_oscillator_address():
    assert random_bit_address("Raspberry Pi Pico W with RP2040") == 0x4006001C
    assert random_bit_address("Raspberry Pi Pico2 with RP2350") == 0x400E8020
    with pytest.raises(ValueError, match="not ESP32"):
        random_bit_address("ESP32")


def test_files_are_written_into_new_folders_and_read_back(tmp_path):
    files = Files(f"{tmp_path}/")
    assert files.read("saves/b") is None
    files.write("saves/a", b"first")
    files.write("saves/b", b"0123456789")
    files.write("saves/a", b"2nd")
    assert files.read("saves/a") == b"2nd"
    assert files.read_at("saves/b", 7, 5) == b"789"


def test_a_file_that_cannot_be_read_is_not_taken_for_a_missing_one(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(IsADirectoryError):
        Files(f"{tmp_path}/").read("folder")


def test_a_file_is_written_with_the_heap_full_and_again_the_next_time(micropython, tmp_path):
    code = f"""
import gc
from moontower.board.files import Files
files = Files("{tmp_path}/")
def write_with_no_room(data):
    crumbs = None
    try:
        while True:
            crumbs = (crumbs,)
    except MemoryError:
        pass
    try:
        files.write("a", data)
    except MemoryError:
        pass
for data in (b"first", b"second"):
    write_with_no_room(data)
    gc.collect()
    print(files.read("a"))
    files.write("b", b"with room again")
"""
    assert run(micropython, "-c", code).split() == ["b'first'", "b'second'"]


def test_viper_reads_the_register_and_files_work_on_micropython(micropython, tmp_path):
    code = f"""
from moontower.board.files import Files
from moontower.board.noise import Noise
files, bits = Files("{tmp_path}/"), bytearray(2)
for register in (b"\\xfe\\xff\\xff\\xff", b"\\x01\\0\\0\\0"):
    Noise(bytearray(register)).read(bits)
    files.write("saves/c", bits)
    print(files.read("saves/c").hex(), files.read("saves/d"))
"""
    assert run(micropython, "-c", code).split() == ["0000", "None", "ffff", "None"]


def test_the_button_interrupt_allocates_nothing(micropython):
    code = """
import micropython
from moontower_host.portable.sim.hardware import Hardware
hardware = Hardware({})
buttons = hardware.power_on().buttons
hardware.clock.sleep_us(100_000)
switch = hardware.switches["roll"]
micropython.heap_lock()
edges = 0
while edges < 101:
    edges += 1
    switch.set(edges & 1)
micropython.heap_unlock()
buttons.poll(0)
hardware.clock.sleep_us(1000)
print(buttons.poll(0))
"""
    assert run(micropython, "-c", code).strip() == "(0, 5)"
