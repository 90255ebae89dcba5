import io
import json
import zipfile

import click
import pytest

from moontower.store import slots
from moontower_host import build
from moontower_host.assets import assets
from moontower_host.pico import backups, device
from moontower_host.portable import save_files
from moontower_host.portable.sim.tower import Tower
from moontower_host.settings_file import layout, saving
from support.pretend_pico import moontower
from support.releases import BACKUP

FIRMWARE = {"main.py": b"run", "log.txt": b"oops"}
EARLIER = {
    "saves/vault.a": slots.seal(1, 0, b"turn 1"),
    "saves/settings.a": slots.seal(2, 0, b"{}"),
    "saves/future.a": bytes(range(256)) * 9,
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


@pytest.mark.parametrize("boot", [{}, {"boot.py": b"fog_machine = True"}], ids=["", "boot.py"])
def test_a_power_cut_at_any_write_leaves_the_old_saves_or_the_new(pico, here, boot):
    def seen():
        return {path: data for path, data in pico.files.items() if path[0] != "."}

    backup = EARLIER | {"saves/vault.a": slots.seal(7, 0, b"other"), "saves/set1.b": b"a set"}
    old, new = FIRMWARE | boot | LATER, FIRMWARE | boot | backup
    (here / "b.zip").write_bytes(backups.pack(backup))
    pico.files = old
    pico.run("restore", "b.zip")
    outcomes = []
    for cut in range(pico.count("write")):
        pico.files = old
        assert pico.run("restore", "b.zip", cut_after=cut).exit_code == 1
        # The power fails again and again as the Pico starts, one write later each time.
        for again in range(99):
            pico.switch_on(cut_after=again)
            if pico.count("write") < again:
                break
        outcomes.append(seen())
        assert outcomes[-1] in (old, new), cut
    assert outcomes == sorted(outcomes, key=[old, new].index) and outcomes[0] != outcomes[-1]

    pico.files = old
    pico.run("restore", "b.zip", cut_after=outcomes.index(new) - 1)
    assert pico.run("restore", "b.zip").exit_code == 0
    assert (pico.files, pico.empty_folders) == (new, [])


def test_a_flash_too_full_to_finish_a_restore_keeps_the_old_saves(pico, here):
    (here / "b.zip").write_bytes(backups.pack(LATER))
    pico.files = (full := EARLIER | {"video.bin": bytes(1_396_000)})
    assert "flash is full" in pico.run("restore", "b.zip").output
    pico.switch_on()
    assert {path: data for path, data in pico.files.items() if path[0] != "."} == full


def settings_slot(counter, version=3, **values):
    return slots.seal(counter, 0, json.dumps(values).encode(), version)


@pytest.mark.parametrize(
    ("on_tower", "in_backup", "after"),
    [
        ({"flip": True, "brightness": 1}, {"mute": True}, {"flip": True, "mute": True}),
        ({"flip": True}, {"controller": "sh1106"}, {"flip": True}),
        ({"flip": True, "mute": True}, None, {"flip": True}),
        ({"mute": True}, {"controller": "sh1106"}, {"controller": "sh1106"}),
    ],
)
def test_a_tower_keeps_its_own_hardware_unless_it_has_none(pico, here, on_tower, in_backup, after):
    backup = {"saves/vault.a": EARLIER["saves/vault.a"]}
    if in_backup:
        backup["saves/settings.a"] = settings_slot(2, **in_backup)
    (here / "b.zip").write_bytes(backups.pack(backup))
    pico.files = {
        "saves/settings.a": settings_slot(8, led_cap_ma=50),
        "saves/settings.b": settings_slot(9, **on_tower),
    }
    said = pico.run("restore", "b.zip").output
    assert ("kept its own [hardware]" in said) == ("flip" in on_tower)
    assert set(pico.files) == {"saves/vault.a", "saves/settings.a"}
    *_, payload, version = slots.unseal(pico.files["saves/settings.a"])
    assert (json.loads(payload), version) == (after, 3)  # which a released tower can read


def test_a_released_towers_backup_comes_back_whole_on_other_hardware(pico):
    pico.files = {"saves/settings.a": settings_slot(1, slots.VERSION, moon_pixels=3)}
    pico.run("restore", str(BACKUP))
    values = saving.read_saved(saving.MemoryFiles(pico.files))
    names = [lines[0] for lines in values.pop(layout.SETS)]
    assert names == ["Dungeon", "Coin", "Battle", "Orchard", "Chores", "Ten"]
    assert values == {"pumpkin_die": [1, 2, 2, 3], "moon_pixels": 3}
    assert "Dice: 17 3 5\nHeld: 17" in Tower(pico.files | assets()).text


def test_all_of_hardware_belongs_to_the_board():
    assert set(save_files.HARDWARE) == set(layout.TABLES["hardware"])


def test_a_file_whose_name_is_not_utf_8_is_left_alone(pico, here, monkeypatch):
    monkeypatch.setattr(build, "firmware_files", lambda: {"main.py": b"run"})
    # Latin-1, and a form of "/" that only MicroPython takes for UTF-8.
    strange = [b"caf\xe9", b"saves/caf\xe9", b"saves/\xc0\xaf.a", b"moontower/\xff", b"assets/\xff"]
    pico.files = EARLIER | {"moontower/old.mpy": b"", "assets/theirs": b""}
    with pico.plugged_in() as port, device.connect(port) as board:
        board.exec(f"for path in {strange}: open(path, 'w').close()")
    for command in (["backup", "b.zip"], ["flash"], ["restore", "b.zip"]):
        result = pico.run(*command)
        assert result.exit_code == 0, result.output
    assert backups.unpack(here / "b.zip") == EARLIER
    with pico.plugged_in() as port, device.connect(port) as board:
        assert board.exec(f"print(sum(_mode(path) == 0x8000 for path in {strange}))") == "5\n"


def test_a_backup_goes_into_a_folder_that_is_named(pico, here):
    pico.files = EARLIER
    for folder in ("new/", "new"):
        assert pico.run("backup", folder).exit_code == 0
    assert [backups.unpack(file) for file in (here / "new").iterdir()] == [EARLIER] * 2


def test_saves_garbled_on_the_way_are_not_used(pico, here):
    (here / "b.zip").write_bytes(backups.pack(EARLIER))
    pico.files = (before := LATER | {"saves/future.a": b"other"})
    result = pico.run("restore", "b.zip", garble=("AAECAwQF", "AAAAAAAA"))
    assert result.exit_code == 1 and "damaged on its way" in result.output
    assert pico.files.items() >= before.items()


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
        (backups.pack(EARLIER | {"saves/vault.b": bytes(2 << 20)}), "too large"),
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


@pytest.mark.parametrize("folder", ["", "Halloween/", "saves/"])
def test_slots_are_restored_without_the_files_around_them(pico, here, folder):
    others = {"saves/us.jpg": b"photo", "saves/old/notes.a": b"x", "saves/lib.a": bytes(20_000)}
    (here / "b.zip").write_bytes(zipped(moved(LATER | others, folder)))
    pico.files = (theirs := {"saves/notes.txt": b"mine"})
    assert pico.run("restore", "b.zip").exit_code == 0
    assert pico.files == LATER | theirs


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
