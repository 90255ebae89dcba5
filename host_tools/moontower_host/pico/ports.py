"""Finds the Pico's serial port, and explains why a port would not open."""

import errno

import click
import serial
from serial.tools import list_ports

_MICROPYTHON_ON_PICO = (0x2E8A, 0x0005)  # USB vendor and product, the same on all four Picos

port_option = click.option(
    "--port",
    metavar="PORT",
    help="The Pico's port, such as /dev/ttyACM0, COM3 or socket://HOST:PORT. "
    "Needed only when more than one Pico is plugged in.",
)


def find_port() -> str:
    """The port of the only Pico. Nothing is opened: another device may not like being probed."""
    usb = sorted(port for port in list_ports.comports() if port.vid is not None)
    picos = [port for port in usb if (port.vid, port.pid) == _MICROPYTHON_ON_PICO]
    if len(picos) == 1:
        return str(picos[0].device)
    if picos:
        choices = [f"  --port {port.device}  (serial {port.serial_number})" for port in picos]
        advice = f"{len(picos)} Picos are plugged in. Unplug the others, or choose one with:"
        raise click.ClickException("\n".join([advice, *choices]))
    lines = [
        "No Pico with MicroPython was found.",
        "  Plug it in with a USB cable that carries data: some cables only charge.",
        "  If it shows up as a drive (RPI-RP2 or RP2350), it needs MicroPython first:",
        "  copy its .uf2 from https://micropython.org/download/ onto that drive.",
        "  A Pico W takes the plain Pico's.",
        "  If it shows up only when you hold BOOTSEL as you plug it in, it runs another program,",
        "  or a boot.py that never ends, which keeps USB off. Copy MicroPython on. If that is not",
        "  enough, first copy on Raspberry Pi's flash_nuke.uf2, which erases it, saves included.",
    ]
    lines += [f"  If {port.description} is the tower, add --port {port.device}" for port in usb]
    raise click.ClickException("\n".join(lines))


def why_not_open(port: str) -> str:
    """mpremote drops the cause of a failed open, so this tries once more to learn it."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except OSError as error:
        return advice_for(port, error)
    return f"{port} was busy a moment ago. Run the command again."


def advice_for(port: str, error: OSError) -> str:
    # On Windows pyserial gives no errno, only text, and "access denied" there means "in use".
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return (
            f"{port} is busy. Close the program that is using it "
            "(Thonny, mpremote or a serial monitor), then try again."
        )
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"You have no permission to open {port}. On Linux, run "
            "`sudo usermod -aG dialout $USER` (the group is uucp on Arch), then log out and in."
        )
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"There is no port {port}. Plug the Pico in, or leave out --port to search for it."
    return f"{port} would not open ({error}). Check it, or leave out --port to search for the Pico."
