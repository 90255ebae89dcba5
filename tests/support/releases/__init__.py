"""Towers of earlier releases. Each zip holds what `moontower build` wrote at that commit.

BACKUP holds the saves of a d2fcf58 tower with six sets, a Pumpkin Die and a hand with one die held.
"""

import zipfile
from pathlib import Path

RELEASES = ("3f44480", "6ea6d81", "d2fcf58")
BACKUP = Path(__file__).with_name("d2fcf58-backup.zip")


def firmware_of(release):
    with zipfile.ZipFile(Path(__file__).with_name(f"{release}.zip")) as built:
        return {path: built.read(path) for path in built.namelist()}
