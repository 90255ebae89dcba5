"""The stock images that the emulators boot.

`python -m emulator.image` makes sure that they are here, and prints the path of the Pico's.
"""

import os
from pathlib import Path

import click

from moontower_host.pico import boards, stock_image

# By the board's key. Between them they have the oldest MicroPython for each chip, and one that
# lets an RP2350 sleep.
OTHERS = {
    "pico-w": "RPI_PICO_W-20240602-v1.23.0.uf2",
    "pico2": "RPI_PICO2-20241129-v1.24.1.uf2",
    "pico2-w": "RPI_PICO2_W-20250911-v1.26.1.uf2",
}
_SHA256 = {
    "pico-w": "33b87e058d7a7c02cebc34bcd9eff2c8fdfadf8cec1a60c2d896c5044da4fcb1",
    "pico2": "74c701cf706f5690e9d0ea94c49e124207f7a96faab39d72527bfc4625914f8f",
    "pico2-w": "ac3f6cc13ebeb07d1e7d27f3d3d61d8ff47bef3d636d41722087a5e72f809647",
}


def find(key: str) -> Path | None:
    """A board's image. The others lie in the cache, or beside the one that MOONTOWER_UF2 names."""
    if key == boards.PICO.key:
        return stock_image.find()
    path = _place(key)
    return path if path.is_file() and stock_image.is_genuine(path, _SHA256[key]) else None


def _place(key: str) -> Path:
    chosen = os.environ.get(stock_image.VARIABLE)
    return (Path(chosen).parent if chosen else stock_image.cache()) / OTHERS[key]


def _download_others() -> None:
    for key in OTHERS:
        if not find(key):
            url, advice = f"{boards.DOWNLOADS}/{OTHERS[key]}", "Its tests will be skipped."
            try:
                stock_image.download(url, _SHA256[key], _place(key), advice)
            except click.ClickException as error:
                error.show()


@click.command()
@click.option("--offline", is_flag=True, help="Print nothing if it would have to be downloaded.")
def main(offline: bool) -> None:
    """Find the stock MicroPython images, or download them."""
    if path := stock_image.find() if offline else stock_image.fetch():
        click.echo(path)
    if not offline and stock_image.VARIABLE not in os.environ:
        _download_others()


if __name__ == "__main__":
    main()
