"""The firmware for each of the four boards, and the page of the site that offers it."""

from importlib.resources import files
from string import Template

from moontower_host import build
from moontower_host.pico import stock_image, uf2
from moontower_host.pico.boards import BOARDS, ONE_FILE, PICO, PICO_W, RELEASE, Board

PAGE = "downloads/index.html"

_PARTS = files("moontower_host.site") / "parts"
_PLAIN_BUILD = "It needs the plain Pico\u2019s MicroPython, even if it has its own already."
_ONE_FILE_LINK = f'<a class="pill" href="../{ONE_FILE}" download>All in one file</a><p>Or:</p>'


def download_files(one_file: bool = False) -> dict[str, bytes]:
    """With `one_file`, an RP2040 is first offered a UF2 that has MicroPython inside."""
    firmware = build.firmware_files()
    images = {board.firmware_name: uf2.firmware_only(firmware, board) for board in BOARDS.values()}
    if one_file:
        images[ONE_FILE] = uf2.with_micropython(firmware, stock_image.fetch().read_bytes())
    page = _part("downloads.html").substitute(
        boards="".join(
            _card(each, one_file and each.chip == PICO.chip) for each in BOARDS.values()
        ),
        micropythons="".join(
            f'<a href="{each.micropython_url}">{each.name}</a>'
            for each in BOARDS.values()
            if each is not PICO_W  # Your Pico moves it
        ),
    )
    return images | {PAGE: page.encode()}


def _card(board: Board, one_file: bool) -> str:
    has_radio = board.name.endswith("W")
    return _part("board.html").substitute(
        key=board.key,
        name=board.name,
        chip=board.chip,
        drive=board.drive,
        box="A silver square" if has_radio else "No silver box",
        box_display="inline" if has_radio else "none",
        note=_PLAIN_BUILD if board is PICO_W else "",
        one_file=_ONE_FILE_LINK if one_file else "",
        release=RELEASE,
        micropython=board.micropython_url,
        firmware=board.firmware_name,
    )


def _part(name: str) -> Template:
    return Template((_PARTS / name).read_text(encoding="utf-8"))
