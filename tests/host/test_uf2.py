import hashlib
import random
import struct
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import click
import pytest
from littlefs import LittleFS, UserContext

from moontower_host import build
from moontower_host.pico import stock_image
from moontower_host.pico.flash_image import files_in, littlefs_image
from moontower_host.site import downloads
from support.pretend_pico import moontower

FLASH = 0x10000000
RP2040, ABSOLUTE = 0xE48BFF56, 0xE48BFF57
PROGRAM = random.Random(2).randbytes(21 * 256)  # like the real one, it ends inside a sector
FILES = {"main.py": b"run", "moontower/rules/vault.mpy": bytes(range(256)) * 40}


def block(address, number, total, page, family=RP2040):
    header = struct.pack("<6I", 0x2000, address, 256, number, total, family)
    return b"UF2\nWQ]\x9e" + header + page.ljust(476, b"\0") + b"0o\xb1\n"


STOCK = b"".join(block(FLASH + 256 * n, n, 21, PROGRAM[256 * n :][:256]) for n in range(21))


def drag_onto_pico(uf2, flash, family=RP2040):
    """Writes `uf2` to `flash` by the boot ROM's rules. Returns whether the ROM would reboot."""
    blocks = [uf2[start : start + 512] for start in range(0, len(uf2), 512)]
    random.Random(3).shuffle(blocks)  # an operating system may send them in any order
    erased, written = set(), set()
    for data in blocks:
        address, _, number = struct.unpack_from("<3I", data, 12)
        page, offset = data[32:288], address - FLASH
        assert data == block(address, number, len(blocks), page, family)
        assert offset % 256 == 0 and 0 <= offset < len(flash)
        if number // 16 not in erased:  # by number, not by address: erratum E14
            erased.add(number // 16)
            flash[offset & ~4095 : (offset & ~4095) + 4096] = b"\xff" * 4096
        # Programming can only clear bits.
        bits = int.from_bytes(flash[offset : offset + 256]) & int.from_bytes(page)
        flash[offset : offset + 256] = bits.to_bytes(256)
        written.add(number)
    return written == set(range(len(blocks)))


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    """A loopback stand-in for the download site, and an empty cache."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(server.status)
            self.send_header("Content-Length", str(len(STOCK)))
            self.end_headers()
            self.wfile.write(server.body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.status, server.body = 0, 200, STOCK
        monkeypatch.setattr(stock_image, "URL", f"http://127.0.0.1:{server.server_port}/pico.uf2")
        monkeypatch.setattr(stock_image, "SHA256", hashlib.sha256(STOCK).hexdigest())
        monkeypatch.setattr(stock_image, "user_cache_path", lambda name: tmp_path / "cache")
        monkeypatch.setattr(build, "firmware_files", lambda: FILES)
        monkeypatch.delenv("MOONTOWER_UF2", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_used_pico_ends_up_with_micropython_and_only_the_firmware(here):
    assert "erases saved games" in moontower("uf2").output
    flash = bytearray(0xA0000) + littlefs_image({"saves/vault.a": b"old", "other/x": bytes(9000)})
    assert len(flash) == 2 << 20
    assert drag_onto_pico((here / "moontower.uf2").read_bytes(), flash)
    assert flash.startswith(PROGRAM)
    assert files_in(flash[0xA0000:]) == FILES


@pytest.mark.parametrize(
    ("board", "name", "family", "start", "kilobytes", "drive", "micropython"),
    [
        ("", "", RP2040, 0xA0000, 1408, "RPI-RP2", "RPI_PICO"),
        ("pico", "", RP2040, 0xA0000, 1408, "RPI-RP2", "RPI_PICO"),
        ("Pico2", "-pico2", ABSOLUTE, 0x100000, 3072, "RP2350", "RPI_PICO2"),
        ("pico2-w", "-pico2-w", ABSOLUTE, 0x180000, 2560, "RP2350", "RPI_PICO2_W"),
    ],
)
def test_firmware_only_replaces_the_files_and_leaves_micropython(
    here, site, board, name, family, start, kilobytes, drive, micropython
):
    said = moontower("uf2", "--firmware-only", *(["--board", board] if board else [])).output
    assert "erases saved games" in said and site.requests == 0
    assert f"onto {drive}." in said and f"/{micropython}-20251209-v1.27.0.uf2" in said
    program = random.Random(4).randbytes(start)
    used = {f"saves/{number}/vault.a": bytes(9000) for number in range(20)}
    flash = bytearray(program + littlefs_image(used, kilobytes * 1024))
    last_sector = flash[-4096:] = bytes(4096)
    assert drag_onto_pico((here / f"moontower-firmware{name}.uf2").read_bytes(), flash, family)
    assert flash.startswith(program) and flash.endswith(last_sector)
    assert files_in(flash[start:]) == FILES

    # MicroPython reformats a file system of any size but its own. All of it can be filled.
    context = UserContext(buffer=flash[start:])
    mounted = LittleFS(context, False, block_size=4096, prog_size=256, block_count=kilobytes // 4)
    mounted.mount()
    filling = {f"more/{number}/a": bytes([number]) * 20_000 for number in range(kilobytes // 32)}
    for path, data in filling.items():
        mounted.makedirs(path.removesuffix("/a"))
        with mounted.open(path, "wb") as file:
            file.write(data)
    assert files_in(context.buffer) == FILES | filling


def test_a_pico_w_gets_no_file_that_would_damage_its_own_micropython(here):
    result = moontower("uf2", "--firmware-only", "--board", "pico-w")
    assert result.exit_code == 2 and not list(here.iterdir())
    assert "`moontower uf2`" in result.output and "`moontower flash`" in result.output
    moontower("uf2", "w.uf2", "--board", "pico-w")
    moontower("uf2", "plain.uf2")
    assert (here / "w.uf2").read_bytes() == (here / "plain.uf2").read_bytes()


def test_a_site_has_micropython_inside_a_download_only_when_asked(here, site):
    plain = downloads.download_files()
    assert site.requests == 0 and b"moontower.uf2" not in plain[downloads.PAGE]
    files = downloads.download_files(one_file=True)
    moontower("uf2")
    assert files.keys() - plain.keys() == {"moontower.uf2"}
    assert files["moontower.uf2"] == (here / "moontower.uf2").read_bytes()
    cards = files[downloads.PAGE].decode().split("aria-labelledby=")[1:]
    offered = [card.split('"')[1] for card in cards if "moontower.uf2" in card]
    assert offered == ["pico", "pico-w"]


def test_one_file_is_for_an_rp2040_alone(here, site):
    result = moontower("uf2", "--board", "pico2")
    assert result.exit_code == 2 and "--firmware-only" in result.output
    assert "RPI_PICO2-" in result.output and not site.requests and not list(here.iterdir())
    assert "'pico2-w'" in moontower("uf2", "--firmware-only", "--board", "pico3").output


def test_firmware_only_does_not_overwrite_micropython_named_by_mistake(here):
    for stock in (here / stock_image.NAME, here / "RPI_PICO2_W-v1.26.0.uf2", stock_image.fetch()):
        stock.write_bytes(STOCK)
        assert "stock image itself" in moontower("uf2", "--firmware-only", stock).output
        assert stock.read_bytes() == STOCK


def test_the_rom_model_spoils_a_uf2_that_ignores_e14():
    pages = {FLASH: b"a" * 256, FLASH + 0xA0000: b"b" * 256}
    uf2 = b"".join(block(address, n, 2, page) for n, (address, page) in enumerate(pages.items()))
    flash = bytearray(2 << 20)
    assert drag_onto_pico(uf2, flash)
    assert (flash[:1], flash[0xA0000:][:1]) in [(b"a", b"\0"), (b"\0", b"b")]


def test_files_that_do_not_fit_are_refused():
    with pytest.raises(click.ClickException, match=r"film\.bin does not fit"):
        littlefs_image({"film.bin": bytes(1_500_000)})


def test_only_a_uf2_other_than_the_stock_image_is_overwritten(here):
    (here / "notes.txt").write_text("mine")
    assert moontower("uf2", "notes.txt").exit_code == 2
    assert (here / "notes.txt").read_text() == "mine"
    assert moontower("uf2", stock_image.fetch()).exit_code == 2
    assert stock_image.find().read_bytes() == STOCK


def test_the_image_is_downloaded_once_and_only_by_fetch(site):
    assert stock_image.find() is None and site.requests == 0
    assert stock_image.fetch().read_bytes() == STOCK
    assert stock_image.fetch() == stock_image.find() and site.requests == 1


def test_a_damaged_cache_is_downloaded_again():
    stock_image.fetch().write_bytes(b"rot")
    assert stock_image.find() is None
    assert stock_image.fetch().read_bytes() == STOCK


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [(404, b"", "404"), (200, STOCK[::-1], "wrong SHA-256"), (200, STOCK[:999], "wrong SHA-256")],
    ids=["missing", "different", "cut short"],
)
def test_a_bad_download_leaves_nothing_behind(site, here, tmp_path, status, body, cause):
    site.status, site.body = status, body
    result = moontower("uf2")
    assert result.exit_code == 1 and cause in result.output and "MOONTOWER_UF2" in result.output
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_the_variable_names_the_image_and_is_checked_too(site, monkeypatch, tmp_path):
    mine = tmp_path / "mine.uf2"
    monkeypatch.setenv("MOONTOWER_UF2", str(mine))
    with pytest.raises(click.ClickException, match="No such file"):
        stock_image.fetch()
    mine.write_bytes(STOCK[512:])
    with pytest.raises(click.ClickException, match="SHA-256 differs"):
        stock_image.fetch()
    mine.write_bytes(STOCK)
    assert stock_image.fetch() == mine and site.requests == 0
