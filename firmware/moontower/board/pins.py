"""The one wiring table: GPIO numbers, and where each NeoPixel sits on the chain."""

I2C_BUS = 0
I2C_HZ = 400_000
OLED_SDA = 4
OLED_SCL = 5

SPI_BUS = 1  # it also takes GP8, as an input that nothing reads
# The most that an SH1106 takes at 3.3 V, and SPI cannot ask a screen which kind it is. The chip's
# divider never rounds up, and makes exactly this from MicroPython's 48 MHz peripheral clock.
SPI_HZ = 4_000_000
OLED_SCK = 26
OLED_MOSI = 27
OLED_CS = 22
OLED_DC = 21

OLED_RESET = 6  # on either bus; only modules with a RES pin need this wire

KEYS = (10, 11, 12, 13, 14)
ROLL = 15
BACK = 9

PIXELS = 2
PIEZO = 16
MOTION = 7  # optional; high for motion

# The stock chain. Each group's length is a setting, and only its order and direction are fixed
# here. A group that is wired the other way round counts down: range(12, 4, -1).
KEY_PIXELS = range(5)  # left to right
TOWER_PIXELS = range(5, 13)  # top to bottom
MOON_PIXELS = range(13, 25)  # clockwise from the top, seen from the front
PIXEL_COUNT = 1 + max(max(KEY_PIXELS), max(TOWER_PIXELS), max(MOON_PIXELS))
