"""All the stand-in parts, wired to the firmware's drivers as `board/pico.py` wires real ones."""

import gc
import sys

from moontower.board import Board
from moontower.board.bus import I2cBus, SpiBus
from moontower.board.buttons import Buttons
from moontower.board.display import Display
from moontower.board.lights import Lights
from moontower.board.piezo import Piezo
from moontower.board.usb import Usb
from moontower_host.portable.sim.cable import SPI, WAKING_US, Cable
from moontower_host.portable.sim.clock import Clock
from moontower_host.portable.sim.oled import Oled
from moontower_host.portable.sim.parts import Chain, Entropy, Flash, Sensor, Sounder, Switch
from moontower_host.portable.sim.usb import Port

BUTTONS = ("1", "2", "3", "4", "5", "roll", "back")


class Hardware:
    """The parts outlast a power cut, and so do their faults."""

    def __init__(
        self, files: "dict[str, bytes]", seed: "int | None" = 0, screen: str = SPI
    ) -> None:
        self.clock = Clock()
        self.switches = {name: Switch(self.clock) for name in BUTTONS}
        self.cable = Cable(self.clock, Oled(), screen)
        self.chain = Chain(self.clock)
        self.sounder = Sounder()
        self.sensor = Sensor(self.clock)
        self.oscillator = Entropy(seed, "oscillator")
        self.urandom = Entropy(seed, "urandom")
        self.flash = Flash(self.clock, files)
        self.port = Port()
        self.number = bytes(8)  # a Pico's is that of its flash chip

    def power_on(self, loading_us: int = WAKING_US + 2000) -> Board:
        """`loading_us` then pass, as they do on a Pico while the rest of the firmware loads."""
        clock, cable = self.clock, self.cable
        cable.oled.power_up()
        self.chain.power_up()
        self.port.power_up()
        spi = SpiBus(cable.spi, cable.spi.select, cable.spi.is_data)
        i2c = I2cBus(cable.open_block, cable.open_soft, cable.sda, cable.scl, clock)
        board = Board(
            buttons=Buttons([self.switches[name] for name in BUTTONS], clock, clock.idle),
            display=Display(spi, i2c, cable.reset, clock),
            lights=Lights(None, self.chain.bitstream, clock),
            piezo=Piezo(self.sounder),
            motion=self.sensor.sees_motion,
            noise=self.oscillator,
            files=self.flash,
            usb=Usb(self.port, self.port),
            clock=clock,
            urandom=self.urandom.take,
            unique_id=lambda: self.number,
            collect=_collect,
        )
        clock.sleep_us(loading_us)
        return board


def _collect() -> None:
    """It tells of no free memory, so the tower unloads all that it ever would on a chip."""
    if sys.implementation.name == "micropython":
        gc.collect()
