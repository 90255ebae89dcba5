"""The firmware for each of the four boards, and the page of the site that offers it."""

from importlib.resources import files
from string import Template

from moontower_host import build
from moontower_host.pico import uf2
from moontower_host.pico.boards import BOARDS, RELEASE, Board

PAGE = "downloads/index.html"

_PARTS = files("moontower_host.site") / "parts"


def download_files() -> dict[str, bytes]:
    firmware = build.firmware_files()
    page = _part("downloads.html").substitute(boards="".join(map(_card, BOARDS.values())))
    images = {board.firmware_name: uf2.firmware_only(firmware, board) for board in BOARDS.values()}
    return images | {PAGE: page.encode()}


def _card(board: Board) -> str:
    has_radio = board.name.endswith("W")
    return _part("board.html").substitute(
        key=board.key,
        name=board.name,
        chip=board.chip,
        drive=board.drive,
        box="A silver square" if has_radio else "No silver box",
        box_display="inline" if has_radio else "none",
        release=RELEASE,
        micropython=board.micropython_url,
        firmware=board.firmware_name,
    )


def _part(name: str) -> Template:
    return Template((_PARTS / name).read_text(encoding="utf-8"))
