"""The simulator's strict OLED on the chip's pins, by either bus, and the pictures it showed."""

from dataclasses import dataclass

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals.dma import MULTI_CHAN_TRIGGER, RPDMA
from rp2040py.peripherals.i2c import R_TX_EMPTY, I2CMode

from emulator.pico import ChipError, Pico
from moontower.board import pins
from moontower_host.portable.sim.cable import I2C, I2C_NO_ACK, SPI, WAKING_US
from moontower_host.portable.sim.oled import Oled

_I2C_HZ = 400_000
_FASTEST_SPI_HZ = 4_000_000  # of the SH1106, the slowest screen that may be on the wires
# From 1.24, MicroPython runs the peripherals from the USB's clock. rp2040py always takes the CPU's.
_PERIPHERAL_CLOCK, _FROM_USB, _USB_HZ = 0x40008048, 0x40, 48_000_000
_SPI_FUNCTION = 1
_I2C_FUNCTION = 3
_SPI_DATA = 0x4003C008 + 0x4000 * pins.SPI_BUS
# A DMA channel's registers.
_READ_ADDRESS, _WRITE_ADDRESS, _COUNT_TO_COME = 0, 4, 0x804


@dataclass(frozen=True)
class Picture:
    """The glass after a write that changed it, timed at the I2C stop or the rise of SPI's CS."""

    ms: float
    frame: bytes


class Panel:
    """A module that is strapped as `screen` says. Both buses take their time, heard or not."""

    def __init__(self, pico: Pico, oled: Oled, screen: str = SPI) -> None:
        self.oled = oled
        self.screen = screen
        self.pictures = [Picture(0, oled.frame)]
        self.resets = 0
        self.pico = pico
        self._awake_ms = 0.0
        pico.mcu.gpio[pins.OLED_RESET].add_listener(self._reset_changed)
        _Spi(self)
        _I2cBlock(self)
        if screen == I2C_NO_ACK:
            _I2cPins(self)

    def listen(self) -> Oled:
        """The controller, for bytes that have just come."""
        if self.pico.ms < self._awake_ms:
            raise ChipError("the screen had no time to come out of its reset")
        return self.oled

    def look(self) -> None:
        if self.oled.frame != self.pictures[-1].frame:
            self.pictures.append(Picture(self.pico.ms, self.oled.frame))

    def is_low(self, pin: int) -> bool:
        return bool(self.pico.mcu.gpio[pin].value == GPIOPinState.LOW)

    def is_wired(self, function: int, *numbers: int) -> bool:
        return all(self.pico.mcu.gpio[number].function_select == function for number in numbers)

    def _reset_changed(self, state: GPIOPinState, before: GPIOPinState) -> None:
        if state == GPIOPinState.LOW:
            self.oled.reset()
            self.resets += 1
        if GPIOPinState.LOW in (state, before):
            self._awake_ms = self.pico.ms + WAKING_US / 1000


class _Spi:
    """The chip's SPI block. CS and DC are read from their pins as each byte ends."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._mcu = mcu = panel.pico.mcu
        self._spi = mcu.spi[pins.SPI_BUS]
        self._spi.on_transmit = self._begin
        mcu.dma.write_uint32 = self._write_to_dma  # type: ignore[method-assign]
        self._byte = 0
        self._alarm = panel.pico.clock.create_alarm(self._end)
        mcu.gpio[pins.OLED_CS].add_listener(lambda _state, _before: panel.look())

    def _begin(self, byte: int) -> None:
        self._byte = byte
        self._alarm.schedule(self._nanos_a_byte())

    def _end(self) -> None:
        self._deliver(bytes((self._byte,)))
        self._spi.complete_transmit(0)

    def _write_to_dma(self, offset: int, value: int) -> None:
        """MicroPython spins until DMA has sent a long write, so the clock can jump over it."""
        dma = self._mcu.dma
        started = [each for number, each in enumerate(dma.channels) if value >> number & 1]
        senders = [each for each in started if each.read_uint32(_WRITE_ADDRESS) == _SPI_DATA]
        if offset != MULTI_CHAN_TRIGGER or not senders:
            RPDMA.write_uint32(dma, offset, value)
            return
        start, count = senders[0].read_uint32(_READ_ADDRESS), senders[0].read_uint32(_COUNT_TO_COME)
        self._mcu.clock.tick(count * self._nanos_a_byte())
        self._deliver(bytes(map(self._mcu.read_uint8, range(start, start + count))))

    def _nanos_a_byte(self) -> float:
        spi = self._spi
        hz = spi.clock_frequency
        if self._mcu.read_uint32(_PERIPHERAL_CLOCK) & _FROM_USB:
            hz *= _USB_HZ / self._mcu.clk_peri
        if hz > _FASTEST_SPI_HZ or spi.spi_mode or spi.data_bits != 8:
            raise ChipError(f"SPI is set to {hz:.0f} Hz, mode {spi.spi_mode}, {spi.data_bits} bits")
        return float(9.5e9 / hz)  # in mode 0 the block pauses for a clock and a half between bytes

    def _deliver(self, data: bytes) -> None:
        panel = self._panel
        wired = panel.screen == SPI and panel.is_wired(_SPI_FUNCTION, pins.OLED_SCK, pins.OLED_MOSI)
        if wired and panel.is_low(pins.OLED_CS):
            panel.listen().take(not panel.is_low(pins.OLED_DC), data)


class _I2cBlock:
    """The chip's I2C block, with nine clocks charged a byte."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._message = bytearray()
        self._mcu = mcu = panel.pico.mcu
        self._i2c = i2c = mcu.i2c[pins.I2C_BUS]
        i2c.on_connect, i2c.on_write_byte, i2c.on_stop = self._connect, self._byte, self._stop
        if panel.screen != SPI:
            for number in (pins.OLED_SDA, pins.OLED_SCL):
                mcu.gpio[number].set_input_value(True)  # the module's pull-ups

    def _connect(self, address: int, mode: I2CMode) -> None:
        panel, i2c = self._panel, self._i2c
        hz = self._mcu.clk_sys / (i2c.scl_low_period + i2c.scl_high_period)
        if not 0.99 < hz / _I2C_HZ < 1.01:
            raise ChipError(f"the bus is set to {hz:.0f} Hz")
        wired = panel.screen == I2C and panel.is_wired(_I2C_FUNCTION, pins.OLED_SDA, pins.OLED_SCL)
        self._clock_out(1 + 9)
        i2c.abort_source = 0  # rp2040py would fail this write for the one before it
        answered = wired and address == panel.oled.address and mode == I2CMode.WRITE
        i2c.complete_connect(answered)
        if not answered:
            # The abort has emptied the queue. rp2040py does not say so, and the SDK would time out.
            i2c._set_interrupts(R_TX_EMPTY)

    def _byte(self, value: int) -> None:
        self._clock_out(9)
        self._message.append(value)
        self._i2c.complete_write(True)

    def _stop(self) -> None:
        self._clock_out(1)
        if self._message:
            self._panel.listen().write(self._message)
            self._panel.look()
        self._message.clear()
        self._i2c.complete_stop()

    def _clock_out(self, bits: int) -> None:
        # The SDK spins until each byte has gone, so the clock can jump over the spinning.
        self._panel.pico.clock.tick(bits * 1e9 / _I2C_HZ)


class _I2cPins:
    """I2C as software makes it, decoded from the edges on its two pins and never acknowledged."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._bits = ""
        panel.pico.mcu.gpio[pins.OLED_SCL].add_listener(self._clock_changed)
        panel.pico.mcu.gpio[pins.OLED_SDA].add_listener(self._data_changed)

    def _clock_changed(self, _state: GPIOPinState, before: GPIOPinState) -> None:
        if before == GPIOPinState.LOW:
            self._bits += "0" if self._panel.is_low(pins.OLED_SDA) else "1"

    def _data_changed(self, _state: GPIOPinState, before: GPIOPinState) -> None:
        panel, bits = self._panel, self._bits
        if panel.is_low(pins.OLED_SCL):
            return
        self._bits = ""  # a start, or a stop
        message = bytes(int(bits[at : at + 8], 2) for at in range(0, len(bits) - 8, 9))
        if before == GPIOPinState.LOW and message[:1] == bytes((panel.oled.address << 1,)):
            panel.listen().write(message[1:])
            panel.look()
