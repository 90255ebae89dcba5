"""A site's Export, Import and Undo."""

import io
import random
import zipfile

import click
import pytest
from playwright.sync_api import expect

from moontower_host.pico import backups
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from support.party import seat
from support.phone import Phone, saves_of, tower_with, until
from support.towers import new_tower

pytestmark = pytest.mark.site

# Gives the link a file of the page's own, in place of any that main.js gives it.
WITH_NOTES = b"""
import { connect as real } from "./real-link.js";
const extra = {
    name: "notes.json",
    read: () => localStorage.notes ?? "",
    write: (text) => (localStorage.notes = text),
    forget() {},
    describe: (text) => `${JSON.parse(text).length} notes`,
};
export const connect = (page) => real({ ...page, extra });
"""


def a_game(**settings):
    """The saves of a tower on which Ghost Hunt has begun."""
    tower = new_tower(**settings)
    seat(tower, "Ghost Hunt", 2)
    for _ in range(2):
        tower.press("roll")
    return saves_of(tower.files)


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as backup:
        for name, data in files.items():
            backup.writestr(name, data)
    return archive.getvalue()


def go(phone, button, saves):
    phone.more(button)
    expect(phone.page.locator("#backup-news")).to_contain_text("are back")
    until(phone.page, lambda: phone.text == tower_with(saves).text)
    assert phone.export() == saves


def test_imports_are_undone_one_by_one_even_after_a_reload_and_undo_loses_nothing(phone):
    phone.press("roll")
    mine, first, second = phone.export(), a_game(), a_game(mute=True)
    assert "ghost hunt" in phone.offer(backups.pack(first))
    phone.accept()
    until(phone.page, lambda: phone.text == tower_with(first).text)
    phone.restore(second)
    phone.reload()
    phone.press("1")
    played = phone.export()
    assert played != second

    go(phone, "Undo the import", first)
    go(phone, "Undo the import", mine)
    phone.reload()
    phone.button("More").tap()
    expect(phone.button("Undo the import")).to_be_hidden()
    go(phone, "Redo the import", first)
    go(phone, "Redo the import", played)


@pytest.mark.parametrize("trouble", ["refused = /undo/", "full = true"])
def test_an_import_that_cannot_be_stored_says_so_and_leaves_the_old_games(phone, trouble):
    phone.press("roll")
    mine, shown = phone.export(), phone.text
    phone.page.evaluate(trouble)
    phone.offer(backups.pack(a_game()))
    phone.more("Replace the games here with these")
    news = phone.page.locator("#backup-news")
    expect(news).to_contain_text("Nothing was changed")
    assert "storage" in news.text_content() and "Imported" not in news.text_content()
    until(phone.page, lambda: phone.text == shown)
    assert phone.export() == mine
    phone.reload()
    assert phone.export() == mine


def test_an_import_leaves_this_towers_own_hardware_unless_it_has_none(phone):
    phone.restore(a_game(flip=True))
    phone.restore(a_game(mute=True, controller="sh1106"))
    assert read_saved(MemoryFiles(phone.export())) == {"flip": True, "mute": True}


def test_only_saves_are_taken_and_the_rest_is_named(phone):
    game = a_game() | {"saves/later_game.a": b"of a newer Moontower"}
    photo = random.Random(0).randbytes(900_000)
    others = {"saves/photo.jpg": photo, "saves/photo.a": photo, "saves/.DS_Store": b"x"}
    news = phone.offer(zipped(game | others | {f"{n}.txt": b"x" for n in range(5)}))
    assert news.endswith("taken: saves/photo.jpg, saves/photo.a, 0.txt and 4 more.")
    phone.accept()
    assert phone.export() == game


def test_the_pages_own_file_travels_with_the_saves_and_a_pico_passes_it_over(
    context, host, tmp_path
):
    host.files |= {"real-link.js": host.files["link.js"], "link.js": WITH_NOTES}
    phone = Phone(context, host.address)
    notes = lambda: phone.page.evaluate("localStorage.notes")  # noqa: E731
    written = '["\U0001f383", "Zo\u00eb"]'
    phone.page.evaluate("text => localStorage.notes = text", written)
    phone.press("roll")
    with phone.page.expect_download() as download:
        phone.more("Export")
    download.value.save_as(file := tmp_path / "backup.zip")
    assert list(backups.unpack(file)) == ["saves/just_dice.a"]

    phone.page.evaluate("localStorage.notes = '[1]'")
    phone.restore(a_game())
    assert "cannot be read" in phone.offer(zipped(a_game() | {"notes.json": "{"}), "bad.zip")
    phone.accept()
    assert notes() == "[1]"
    assert "2 notes" in phone.offer(file.read_bytes())
    phone.accept()
    assert notes() == written
    phone.more("Undo the import")
    expect(phone.page.locator("#backup-news")).to_contain_text("are back")
    assert notes() == "[1]"


def test_import_takes_and_refuses_the_same_zips_as_restore(phone, tmp_path):
    game = a_game(mute=True)

    def moved(folder, name=str):
        return {folder + name(path.removeprefix("saves/")): data for path, data in game.items()}

    litter = {"old/saves/.DS_Store": b"x", "old/saves/Thumbs.db": b"x", "old/notes.txt": b"x"}
    litter |= {"__MACOSX/old/saves/._settings.a": b"x", "old/saves/": b""}
    good = [
        moved("old/saves/") | litter | {"old/saves/later.b": b"kept"},
        moved("", str.upper) | {"photo.jpg": bytes(2 << 20)},
        moved("backup\\saves\\"),
    ]
    bad = {
        zipped(game | moved("copy/")): "two sets",
        zipped(game | moved("saves/", str.upper)): "two sets",
        zipped({"saves/notes.txt": b"x"}): "no readable save",
        zipped(dict.fromkeys(game, b"scrambled")): "no readable save",
        zipped(game | {"saves/vault.a": bytes(2 << 20)}): "too large",
        zipped(game | {f"saves/{n}.a": b"" for n in range(100_000)}): "too many files",
        zipped({"mail/backup.zip": zipped(game)}): "another zip. Unpack it",
        zipped(game)[:-30]: "not a zip",
        random.Random(0).randbytes(5000): "not a zip",
        b"": "not a zip",
        backups.pack(game).replace(b"\x14\0\0\0\0\0", b"\x14\0\1\0\0\0"): "has a password",
    }
    file = tmp_path / "backup.zip"
    for files in good:
        file.write_bytes(zipped(files))
        phone.offer(file.read_bytes())
        phone.accept()
        assert phone.export() == backups.unpack(file)
    kept = phone.export()
    for number, (data, cause) in enumerate(bad.items()):
        file.write_bytes(data)
        with pytest.raises(click.ClickException, match=cause):
            backups.unpack(file)
        assert cause in phone.offer(data, f"<b>{number}.zip")
        expect(phone.page.locator("#restore")).to_be_hidden()
    for data in (b"\xff\xd8 a photo", zipped({"word/document.xml": b"a letter"})):
        said = phone.offer(data, f"{len(data)}.zip")
        assert "not a Moontower backup" in said and "damaged" not in said
    assert phone.export() == kept
