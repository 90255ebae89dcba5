"""`moontower log`."""

import click

from moontower_host.pico import device
from moontower_host.pico.ports import port_option


@click.command("log")
@port_option
def command(port: str | None) -> None:
    """Print the errors that the tower has logged."""
    with device.connect(port) as pico:
        log = pico.read("log.txt")
    if not log:
        click.echo("The tower has logged no errors.", err=True)
        return
    for line in log.decode(errors="replace").splitlines():
        # A damaged log must not send control codes to the terminal.
        click.echo("".join(c if c.isprintable() else ascii(c)[1:-1] for c in line))
