import io
import zipfile

import click
import pytest

from moontower.store import slots
from moontower_host.pico import backups
from support.pretend_pico import moontower

FIRMWARE = {"main.py": b"run", "log.txt": b"oops"}
EARLIER = {
    "saves/vault.a": slots.seal(1, 0, b"turn 1"),
    "saves/settings.a": slots.seal(2, 0, b"{}"),
    "saves/future/thing": bytes(range(256)) * 9,
}
LATER = EARLIER | {
    "saves/vault.b": slots.seal(3, slots.PAIRED, b"turn 2"),
    "saves/haunted.a": slots.seal(4, 0, b"a new game"),
}

pytestmark = pytest.mark.usefixtures("here")


def moved(saves, folder):
    return {folder + path.removeprefix("saves/"): data for path, data in saves.items()}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", compression) as again:
        for path, data in files.items():
            again.writestr(path, data)
    return archive.getvalue()


def test_a_backup_carries_everything_to_another_pico(pico):
    pico.files = FIRMWARE | EARLIER
    assert pico.run("backup", "b.zip").output == "Backed up to b.zip:\n  vault\n  settings\n"
    assert (pico.count("write"), pico.count("restart")) == (0, 1)
    pico.files = {}
    assert pico.run("restore", "b.zip").exit_code == 0
    assert pico.files == EARLIER


def test_a_restore_leaves_no_later_slot_and_can_itself_be_undone(pico, here):
    (here / "b.zip").write_bytes(backups.pack(EARLIER))
    pico.files = FIRMWARE | LATER
    said = pico.run("restore", "b.zip").output
    assert pico.files == FIRMWARE | EARLIER
    pico.run("restore", "b.zip")  # nothing is replaced, so nothing more is kept

    [kept] = here.glob("moontower-before-restore-*.zip")
    assert kept.name in said
    pico.run("restore", kept)
    assert pico.files == FIRMWARE | LATER


def test_a_power_cut_never_mixes_two_sets_of_saves(pico, here):
    (here / "b.zip").write_bytes(backups.pack(EARLIER))
    pico.files = FIRMWARE | LATER
    pico.run("restore", "b.zip")
    for cut in range(pico.count("write")):
        pico.files = FIRMWARE | LATER
        assert pico.run("restore", "b.zip", cut_after=cut).exit_code == 1
        saves = {path: data for path, data in pico.files.items() if path.startswith("saves/")}
        assert saves in (LATER, {}, EARLIER), cut
        assert pico.files.items() >= FIRMWARE.items(), cut
        assert pico.run("restore", "b.zip").exit_code == 0
        assert pico.files == FIRMWARE | EARLIER, cut


def test_saves_garbled_on_the_way_are_not_used(pico, here):
    (here / "b.zip").write_bytes(backups.pack(EARLIER))
    pico.files = LATER
    result = pico.run("restore", "b.zip", garble=("AAECAwQF", "AAAAAAAA"))
    assert result.exit_code == 1 and "damaged on its way" in result.output
    assert pico.files.items() >= LATER.items()


def test_a_backup_never_overwrites_a_file(pico, here):
    pico.files = EARLIER
    pico.run("backup")
    pico.run("backup")
    first, _second = here.iterdir()
    result = pico.run("backup", first)
    assert result.exit_code == 1 and "already exists" in result.output


def test_a_pico_without_saves_gives_no_backup(pico, here):
    result = pico.run("backup")
    assert result.exit_code == 1 and "no saves" in result.output
    assert not list(here.iterdir())


def test_damaged_and_newer_saves_are_pointed_out():
    saves = LATER | {
        "saves/vault.b": b"scrambled",
        "saves/haunted.a": b"scrambled",
        "saves/showdown.a": slots.seal(9, 0, b"?", version=slots.VERSION + 1),
    }
    haunted, vault, showdown, settings = backups.describe(saves)
    assert "cannot read" in haunted and "one copy" in vault and "newer" in showdown
    assert settings == "  settings"


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "not a zip"),
        (backups.pack(EARLIER)[:-30], "not a zip"),
        (backups.pack(EARLIER).replace(b"turn 1", b"turn 9"), "Bad CRC"),
        (backups.pack({}), "no readable save"),
        (backups.pack({"saves/vault.a": b"scrambled"}), "no readable save"),
        (backups.pack({"saves/notes": EARLIER["saves/vault.a"]}), "no readable save"),
        (backups.pack(EARLIER | moved(LATER, "old/saves/")), "in old/saves/ and saves/"),
        (backups.pack(EARLIER | moved(LATER, "saves/saves/")), "two sets"),
        (backups.pack(EARLIER | {"saves/VAULT.A": b""}), "two sets"),
        (backups.pack(EARLIER).replace(b"\x14\0\0\0\0\0", b"\x14\0\1\0\0\0"), "password"),
        (backups.pack(EARLIER | {"saves/film": bytes(2 << 20)}), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_before_a_pico_is_looked_for(here, contents, cause):
    (here / "b.zip").write_bytes(contents)
    result = moontower("restore", "b.zip")
    assert result.exit_code == 1 and "b.zip" in result.output and cause in result.output


@pytest.mark.parametrize("folder", ["saves/", "saves/saves/", "./My backup/Saves/", "b\\saves\\"])
def test_a_backup_that_was_unzipped_and_zipped_again_is_good(here, folder):
    litter = ["", ".DS_Store", "._vault.a", "Thumbs.db", "future/desktop.ini", "../main.py"]
    others = ["__MACOSX/saves/._vault.a", "main.py", "notes.txt"]
    extras = dict.fromkeys([folder + name for name in litter] + others, b"")
    (here / "b.zip").write_bytes(zipped(moved(EARLIER, folder) | extras))
    assert backups.unpack(here / "b.zip") == EARLIER


@pytest.mark.parametrize("folder", ["", "Halloween/"])
def test_loose_slots_are_restored_without_the_files_around_them(pico, here, folder):
    loose = {path: data for path, data in LATER.items() if "future" not in path}
    (here / "b.zip").write_bytes(zipped(moved(loose | {"saves/us.jpg": b"photo"}, folder)))
    assert pico.run("restore", "b.zip").exit_code == 0
    assert pico.files == loose


@pytest.mark.parametrize(
    "compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
)
def test_damage_to_any_byte_does_no_harm_or_gets_one_line(here, compression):
    saves = {path: LATER[path] for path in ("saves/vault.a", "saves/haunted.a")}
    sound = zipped(saves, compression)
    for at, byte in enumerate(sound):
        (here / "b.zip").write_bytes(sound[:at] + bytes([byte ^ 0x41]) + sound[at + 1 :])
        try:
            assert backups.unpack(here / "b.zip") == saves, at
        except click.ClickException as refusal:
            assert refusal.message.isprintable()


def test_the_log_is_printed_as_plain_text(pico):
    assert "no errors" in pico.run("log").output
    pico.files = {"log.txt": b"Traceback:\r\n  ValueError: \xff\x1b[2J\n"}
    assert pico.run("log").stdout == "Traceback:\n  ValueError: \ufffd\\x1b[2J\n"
