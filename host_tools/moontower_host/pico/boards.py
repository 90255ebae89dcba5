"""The four Picos, and where the MicroPython for each one keeps its files.

The sizes are MICROPY_HW_FLASH_STORAGE_BYTES in ports/rp2/boards of
https://github.com/micropython/micropython. No release from `since` to 1.29.0 has changed them.
"""

from dataclasses import dataclass, replace

DOWNLOADS = "https://micropython.org/resources/firmware"
RELEASE = "1.27.0"  # the one that the links lead to
ONE_FILE = "moontower.uf2"  # MicroPython and the firmware together, for an RP2040
_RELEASE_DATE = "20251209"
_KB = 1024


@dataclass(frozen=True)
class Board:
    key: str  # what --board takes
    name: str
    chip: str
    build: str  # MicroPython's name for the build that suits it
    since: str  # the first release of MicroPython that runs Moontower on it
    flash_bytes: int
    filesystem_bytes: int

    @property
    def filesystem_offset(self) -> int:
        """The file system ends where the flash does."""
        return self.flash_bytes - self.filesystem_bytes

    @property
    def drive(self) -> str:
        """What a computer calls the board when it is plugged in with BOOTSEL held."""
        return "RPI-RP2" if self.chip == "RP2040" else self.chip

    @property
    def micropython_name(self) -> str:
        return f"{self.build}-{_RELEASE_DATE}-v{RELEASE}.uf2"

    @property
    def micropython_url(self) -> str:
        return f"{DOWNLOADS}/{self.micropython_name}"

    @property
    def firmware_name(self) -> str:
        """The file that `moontower uf2 --firmware-only` writes, and a site offers."""
        suffix = "" if self.build == PICO.build else f"-{self.key}"
        return f"moontower-firmware{suffix}.uf2"


PICO = Board("pico", "Pico", "RP2040", "RPI_PICO", "1.23", 2048 * _KB, 1408 * _KB)
# Its own build keeps some 50 KB of the heap for the radio, which the tower cannot spare.
PICO_W = replace(PICO, key="pico-w", name="Pico W")
PICO2 = Board("pico2", "Pico 2", "RP2350", "RPI_PICO2", "1.24", 4096 * _KB, 3072 * _KB)
# The previews from before 1.25 knew this board's radio, but had the Pico 2's file system.
PICO2_W = Board("pico2-w", "Pico 2 W", "RP2350", "RPI_PICO2_W", "1.25", 4096 * _KB, 2560 * _KB)

BOARDS = {board.key: board for board in (PICO, PICO_W, PICO2, PICO2_W)}
