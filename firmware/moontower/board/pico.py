"""The real board: the drivers on a Pico's pins. Nothing else imports `machine`."""

import gc
import os
import select
import sys
import time

import machine
from machine import I2C, PWM, SPI, Pin, SoftI2C

from moontower.board import Board, pins
from moontower.board.bus import I2cBus, SpiBus
from moontower.board.buttons import Buttons
from moontower.board.display import Display
from moontower.board.files import Files
from moontower.board.lights import Lights
from moontower.board.motion import sees_motion
from moontower.board.noise import Noise, random_bit_address
from moontower.board.piezo import Piezo
from moontower.board.usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


# Three times what a page needs. The stock 50 ms would make a stuck bus felt on the buttons.
_I2C_TIMEOUT_US: "Final" = 10_000
_SOFT_I2C_HZ: "Final" = 250_000  # software times half a clock in whole microseconds
_SOFT_I2C_TIMEOUT_US: "Final" = 100  # for one rise of the clock line

_RP2040_PADS: "Final" = 0x4001C004
_RP2350_PADS: "Final" = 0x40038004


def build() -> Board:
    os.chdir("/")
    chip = os.uname().machine
    is_rp2350 = "RP2350" in chip
    # First, so that the pull-ups have charged the wires by the time the buttons are read.
    inputs = [Pin(number, Pin.IN, Pin.PULL_UP) for number in pins.KEYS + (pins.ROLL, pins.BACK)]
    sensor = Pin(pins.MOTION, Pin.IN, Pin.PULL_DOWN)
    pad = (_RP2350_PADS if is_rp2350 else _RP2040_PADS) + 4 * pins.MOTION
    sees_motion(sensor, machine.mem32, pad)  # which leaves its input off
    version = sys.implementation.version
    idle = _nap if version < (1, 24) else _spin if is_rp2350 and version >= (1, 29) else _idle
    return Board(
        piezo=Piezo(PWM(Pin(pins.PIEZO), freq=1000, duty_u16=0)),
        lights=Lights(Pin(pins.PIXELS, Pin.OUT, value=0), machine.bitstream, time),
        display=Display(_spi_bus(), _i2c_bus(), Pin(pins.OLED_RESET, Pin.OUT, value=1), time),
        buttons=Buttons(inputs, time, idle),
        motion=lambda: sees_motion(sensor, machine.mem32, pad),
        noise=Noise(random_bit_address(chip)),
        files=Files(""),  # joining a root to each path would take 0.3 ms
        usb=Usb(sys.stdin.buffer, select.poll()),
        clock=time,
        urandom=os.urandom,
        unique_id=machine.unique_id,
        collect=_collect,
    )


def _spi_bus() -> SpiBus:
    select = Pin(pins.OLED_CS, Pin.OUT, value=1)
    spi = SPI(pins.SPI_BUS, pins.SPI_HZ, sck=Pin(pins.OLED_SCK), mosi=Pin(pins.OLED_MOSI))
    return SpiBus(spi, select, Pin(pins.OLED_DC, Pin.OUT, value=0))


def _i2c_bus() -> I2cBus:
    sda, scl = Pin(pins.OLED_SDA), Pin(pins.OLED_SCL)

    def open_block() -> I2C:
        i2c: I2C = I2C(  # type: ignore[call-overload]  # the stubs lack rp2's `timeout`
            pins.I2C_BUS, sda=sda, scl=scl, freq=pins.I2C_HZ, timeout=_I2C_TIMEOUT_US
        )
        return i2c

    def open_soft() -> SoftI2C:
        return SoftI2C(scl, sda, freq=_SOFT_I2C_HZ, timeout=_SOFT_I2C_TIMEOUT_US)

    return I2cBus(open_block, open_soft, sda, scl, time)


def _idle(_ms: int) -> None:
    # Until an interrupt, or for a millisecond. Before 1.26 an RP2350 comes straight back.
    machine.idle()


def _nap(_ms: int) -> None:
    time.sleep_ms(1)  # on MicroPython 1.23, machine.idle() has no time limit


def _spin(_ms: int) -> None:
    # machine.idle() and sleep_ms() wait on the SDK's alarm pool. 1.29 brings SDK 2.3.0, in which
    # that can leave an RP2350 asleep for good (raspberrypi/pico-sdk#3078). A sleep this short only
    # watches the clock.
    time.sleep_us(500)


def _collect() -> int:
    gc.collect()
    free: int = gc.mem_free()
    return free
