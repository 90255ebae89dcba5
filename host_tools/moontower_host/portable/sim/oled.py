"""A strict model of three OLED controllers and their glass."""

WIDTH = 128
PAGES = 8

# The commands that take one argument, on every controller and on each.
_SHARED = (0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_OWN = {"ssd1306": (0x20, 0x8D), "ssd1309": (0x20, 0xFD), "sh1106": (0xAD,)}
# Arguments that suit 128x64 glass in page addressing. The model draws nothing else.
_ALLOWED = {
    0x20: (0x02,),
    0x8D: (0x10, 0x14),
    0xA8: (0x3F,),
    0xAD: (0x8A, 0x8B),
    0xD3: (0x00,),
    0xDA: (0x12,),
    0xFD: (0x12,),
}
# Start at line 0, follow the RAM, not inverted, no operation: all as after a reset.
_HARMLESS = (0x40, 0xA4, 0xA6, 0xE3)
# The SSD1309 has no charge pump. It passes over that command, and so reads the argument as the
# next command: 0x14 moves its column.
_PASSED_OVER = {"ssd1309": (0x8D,)}
_REVERSED = bytes(sum((byte >> bit & 1) << (7 - bit) for bit in range(8)) for byte in range(256))


class ProtocolError(Exception):
    """The firmware sent a part something that the part does not take."""


class Oled:
    """One display module. `upside_down` is how it is mounted.

    With `strict` off it skips commands that it lacks, so that it can show what a builder sees
    when the tower is set for another controller.
    """

    def __init__(
        self,
        controller: str = "ssd1309",
        address: int = 0x3C,
        upside_down: bool = False,
        strict: bool = True,
    ) -> None:
        self.controller = controller
        self.address = address
        self.upside_down = upside_down
        self.strict = strict
        self._with_argument = _SHARED + _OWN[controller]
        self._columns = 132 if controller == "sh1106" else WIDTH
        self.power_up()

    def power_up(self) -> None:
        """Power has just come: the RAM holds noise."""
        self._ram = bytearray(b"\x5a\xc3\x17\xe8" * (self._columns * PAGES // 4))
        self.reset()

    def reset(self) -> None:
        self.on = False
        self.contrast = 0x7F
        # Only the SSD1306 wakes with its supply off.
        self._supplied = self.controller != "ssd1306"
        self._columns_remapped = self._rows_remapped = False
        self._page = self._column = 0
        self._awaiting: int | None = None
        self._frame: bytes | None = None

    @property
    def frame(self) -> bytes:
        """What a player sees, as 1024 bytes of MONO_VLSB."""
        if self._frame is None:
            self._frame = self._look()
        return self._frame

    def write(self, data: "bytes | bytearray | memoryview") -> None:
        """Take one I2C write: the bytes between the address and the stop."""
        at = 0
        while at < len(data):
            control = data[at]
            if control & 0x3F or at + 1 == len(data):
                raise ProtocolError(f"bad or empty control byte {control:#04x}")
            end = at + 2 if control & 0x80 else len(data)
            self.take(bool(control & 0x40), data[at + 1 : end])
            at = end

    def take(self, is_data: bool, data: "bytes | bytearray | memoryview") -> None:
        """Take pixels or commands, as SPI brings them with the DC line high or low."""
        self._frame = None
        if is_data:
            self._store(data)
        else:
            for byte in data:
                self._command(byte)

    def _store(self, data: "bytes | bytearray | memoryview") -> None:
        if self._awaiting is not None:
            self._refuse(f"command {self._awaiting:#04x} without its argument")
        room = max(0, self._columns - self._column)
        if len(data) > room:
            self._refuse("data past the end of a page")
            data = data[:room]
        row = self._page * self._columns
        # The segment remap acts as data is written, so changing it moves nothing already there.
        if self._columns_remapped:
            self._ram[row + self._column : row + self._column + len(data)] = data
        else:
            for offset, byte in enumerate(data):
                self._ram[row + room - 1 - offset] = byte
        self._column += len(data)

    def _command(self, byte: int) -> None:
        if self._awaiting is not None:
            self._argument(self._awaiting, byte)
            self._awaiting = None
        elif byte < 0x10:
            self._column = self._column & 0xF0 | byte
        elif byte < 0x20:
            self._column = self._column & 0x0F | (byte & 0x0F) << 4
        elif 0xB0 <= byte < 0xB0 + PAGES:
            self._page = byte & 7
        elif byte in self._with_argument:
            self._awaiting = byte
        elif byte in (0xAE, 0xAF):
            self.on = byte == 0xAF
        elif byte in (0xA0, 0xA1):
            self._columns_remapped = byte == 0xA1
        elif byte in (0xC0, 0xC8):
            self._rows_remapped = byte == 0xC8
        elif byte not in _HARMLESS + _PASSED_OVER.get(self.controller, ()):
            self._refuse(f"command {byte:#04x}")

    def _argument(self, command: int, value: int) -> None:
        if command in _ALLOWED and value not in _ALLOWED[command]:
            self._refuse(f"argument {value:#04x} to command {command:#04x}")
        elif command == 0xAD and self.on:
            self._refuse("its DC-DC command while it is on")
        elif command == 0x81:
            self.contrast = value
        elif command in (0x8D, 0xAD):
            self._supplied = value in (0x14, 0x8B)

    def _refuse(self, what: str) -> None:
        if self.strict:
            raise ProtocolError(f"the {self.controller} does not take {what}")

    def _look(self) -> bytes:
        if not (self.on and self._supplied):
            return bytes(WIDTH * PAGES)
        starts = range((self._columns - WIDTH) // 2, len(self._ram), self._columns)
        pages = [bytes(self._ram[start : start + WIDTH]) for start in starts]
        if self.upside_down:
            pages = [bytes(reversed(page)) for page in pages]
        if self._rows_remapped == self.upside_down:
            pages = [bytes(_REVERSED[byte] for byte in page) for page in reversed(pages)]
        return b"".join(pages)
