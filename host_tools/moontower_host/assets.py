"""The data files that the firmware reads from flash."""

from functools import cache
from pathlib import Path

from moontower_host import artpack, languages

_SOLVED = Path(__file__).parent / "solved"  # the Phantom's tables, which `make golden` writes


def assets() -> dict[str, bytes]:
    """Each asset by its path on the Pico, in a new dict that can serve as a tower's flash."""
    return dict(_made_once())


@cache
def _made_once() -> dict[str, bytes]:
    return {
        "assets/art.bin": artpack.pack_art(),
        "assets/scenes.bin": artpack.pack_art(artpack.SCENES),
        **languages.tower_files(),
        **{f"assets/{path.name}": path.read_bytes() for path in sorted(_SOLVED.glob("*.bin"))},
    }
