"""Towers of earlier releases. Each zip holds what `moontower build` wrote at that commit."""

import zipfile
from pathlib import Path

RELEASES = ("3f44480", "6ea6d81", "d2fcf58")


def firmware_of(release):
    with zipfile.ZipFile(Path(__file__).with_name(f"{release}.zip")) as built:
        return {path: built.read(path) for path in built.namelist()}
