"""The display model must catch mistakes, or the driver's tests mean nothing."""

import pytest

from moontower_host.portable.sim.oled import Oled, ProtocolError


@pytest.mark.parametrize(
    ("controller", "write"),
    [
        ("sh1106", b"\x00\x20\x02"),  # it has no addressing modes
        ("sh1106", b"\x00\xaf\xad\x8b"),  # DC-DC while it is on
        ("ssd1309", b"\x00\x8d\x95"),  # it takes the pump's argument for a command
        ("ssd1306", b"\x00\xad\x8b"),
        ("ssd1306", b"\x00\xa8\x1f"),  # 32 rows
        ("ssd1306", b"\x00\xb8"),  # a ninth page
        ("ssd1306", b"\x40" + bytes(129)),
        ("ssd1306", b"\x80\x81\x40\x00"),  # data in place of the contrast
        ("ssd1306", b"\x01\xaf"),
        ("ssd1306", b"\x00"),
    ],
)
def test_a_wrong_write_is_refused(controller, write):
    with pytest.raises(ProtocolError):
        Oled(controller).write(write)


def test_an_ssd1306_is_dark_until_its_charge_pump_runs():
    oled = Oled("ssd1306")
    oled.write(b"\x00\xaf")
    assert not any(oled.frame)
    oled.write(b"\x00\x8d\x14")
    assert any(oled.frame)


@pytest.mark.parametrize(
    ("controller", "remap", "lit"),
    [
        ("ssd1309", b"\xa1\xc8", (5, 0x01)),
        ("ssd1309", b"\xa0\xc8", (122, 0x01)),
        ("ssd1309", b"\xa0\xc0", (7 * 128 + 122, 0x80)),
        ("sh1106", b"\xa1\xc8", (3, 0x01)),
    ],
)
def test_where_the_first_row_of_column_5_appears(controller, remap, lit):
    oled = Oled(controller)
    oled.write(b"\x00\xaf" + remap)
    for page in range(8):
        oled.write(bytes([0, 0xB0 + page, 0x00, 0x10]))
        oled.write(b"\x40" + bytes(132 if controller == "sh1106" else 128))
    oled.write(b"\x00\xb0\x05\x10")
    oled.write(b"\x40\x01")
    assert [(at, byte) for at, byte in enumerate(oled.frame) if byte] == [lit]
