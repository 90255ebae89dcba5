"""The pinned build of stock MicroPython for the Pico: where it is, and how to get it."""

import hashlib
import os
import urllib.request
from http.client import HTTPException
from pathlib import Path

import click
from platformdirs import user_cache_path

from moontower_host.disk import write_whole
from moontower_host.pico.boards import PICO

NAME = PICO.micropython_name
URL = PICO.micropython_url
SHA256 = "7942ec963839ecd827887393020e73e6355647a79bc8737bbed7a1ed77145ce9"
VARIABLE = "MOONTOWER_UF2"
_MOST_BYTES = 4 << 20  # a UF2 of the Pico's whole flash


def find() -> Path | None:
    """The image that MOONTOWER_UF2 names, or else the cached one. Never uses the network."""
    if chosen := os.environ.get(VARIABLE):
        try:
            genuine = is_genuine(Path(chosen), SHA256)
        except OSError as error:
            raise click.ClickException(f"{VARIABLE}={chosen}: {error.strerror}.") from error
        if not genuine:
            raise click.ClickException(
                f"{VARIABLE}={chosen} is not {NAME}: its SHA-256 differs. Get that file from {URL}"
            )
        return Path(chosen)
    cached = cache() / NAME
    return cached if cached.is_file() and is_genuine(cached, SHA256) else None


def fetch() -> Path:
    """The image, downloaded into the cache folder first if `find` has none."""
    advice = f"Try again, or download it yourself and set {VARIABLE} to its path."
    return find() or download(URL, SHA256, cache() / NAME, advice)


def download(url: str, sha256: str, path: Path, advice: str) -> Path:
    """Save an image at `path`, if it is the right one. `advice` ends any message."""
    click.echo(f"Downloading {url}", err=True)
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            image = response.read(_MOST_BYTES)
    except (OSError, HTTPException) as error:
        raise click.ClickException(f"Could not download {url} ({error}). {advice}") from error
    if hashlib.sha256(image).hexdigest() != sha256:
        raise click.ClickException(f"{url} came with the wrong SHA-256 and was dropped. {advice}")
    write_whole(path, image)
    return path


def cache() -> Path:
    return user_cache_path("moontower")


def is_genuine(path: Path, sha256: str) -> bool:
    with path.open("rb") as file:
        return hashlib.sha256(file.read(_MOST_BYTES)).hexdigest() == sha256
