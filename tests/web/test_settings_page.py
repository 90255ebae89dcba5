"""settings.html on a phone: the form, for the tower in the browser."""

import pytest
from playwright.sync_api import expect

from moontower.rules import parts
from moontower.store import slots
from moontower_host.settings_file import install, layout
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from support.phone import Phone, saves_of
from support.towers import new_flash

pytestmark = pytest.mark.site


def with_sets(*names):
    saves = {}
    install({layout.SETS: [[name, "dice", "6"] for name in names]}, saves)
    return saves


def open_form(phone):
    phone.button("More").tap()
    phone.page.get_by_role("link", name="Settings").tap()
    expect(phone.button("Save settings")).to_be_visible()
    for summary in phone.page.locator("summary").all():
        summary.tap()
    return phone.page


def save_and_play(phone):
    """The settings that the tower then has."""
    phone.button("Save settings").tap()
    expect(phone.page.get_by_role("status")).to_contain_text("Saved")
    with phone.page.expect_navigation():
        phone.page.get_by_role("link", name="Play").tap()
    phone.settle()
    return read_saved(MemoryFiles(phone.export()))


def test_the_form_works_offline_has_every_setting_and_keeps_the_game(phone, context, host):
    phone.press("roll")
    rolled = phone.text
    phone.wait_until_offline_ready()
    host.up = False
    context.set_offline(True)
    page = open_form(phone)
    ids = page.locator("#settings [id]").evaluate_all("all => all.map(each => each.id)")
    keys = {key for table in layout.TABLES.values() for key in table}
    assert keys <= set(ids)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.get_by_label("No sound").check()
    page.get_by_label("Turns each").select_option("3")
    page.get_by_label("Seconds without a press").fill(" 45 ")
    spinner = page.get_by_role("group", name="spinner")
    spinner.get_by_label("Face 1", exact=True).select_option("Out of candy")
    spinner.get_by_label("One face fewer").tap()
    page.get_by_role("group", name="moves a ghost").get_by_label("One face more").tap()
    assert save_and_play(phone) == {
        "mute": True,
        "vault_turns": 3,
        "idle_seconds": 45,
        "spinner": [parts.OUT_OF_CANDY, *parts.Parts().spinner[1:-1]],
        "ghost_die": [1, 2, 3, 4, 5, 6, 6],
    }
    assert phone.text == rolled


def test_a_part_can_be_confirmed_as_it_is_or_made_a_stand_in_again(phone):
    phone.restore(saves_of(new_flash(ghost_die=[1, 2])))
    page = open_form(phone)
    page.locator(".field:has(#pumpkin_die)").get_by_label("As in our box").check()
    page.locator(".field:has(#ghost_die)").get_by_label("As in our box").uncheck()
    expect(page.locator("#ghost_die select")).to_have_count(6)
    assert save_and_play(phone) == {"pumpkin_die": [1, 2, 3, 4, 5, 6]}


def test_the_owners_faces_come_back_with_the_tick(phone):
    phone.restore(saves_of(new_flash(ghost_die=[1, 2])))
    page = open_form(phone)
    own = page.locator(".field:has(#ghost_die)").get_by_label("As in our box")
    own.uncheck()
    own.check()
    expect(page.locator("#ghost_die select")).to_have_count(2)
    expect(phone.button("Save settings")).to_be_disabled()


def test_sets_that_changed_in_another_tab_stay_as_they_now_are(phone, context, host):
    phone.restore(with_sets("Erased", "Edited"))
    page = open_form(phone)
    page.locator(".set").last.get_by_label("Numbered dice").fill("d8")
    Phone(context, host.address).restore(with_sets("Edited", "Unseen"))
    page.bring_to_front()
    assert save_and_play(phone) == {layout.SETS: [["Edited", "dice", "8"], ["Unseen", "dice", "6"]]}


def test_what_the_firmware_refuses_is_said_at_its_field_and_never_saved(phone):
    page = open_form(phone)
    for name, typed, said, mended in [
        ("idle_seconds", "5000", "Use a whole number from 0 to 3600", "120"),
        ("idle_seconds", "<b>2", "Use a whole number", "120"),
        ("idle_seconds", "", "Use a whole number", "120"),
        ("led_cap_ma", "900", "from 50 to 500", "250"),
        ("cloudless_space", "5", "from 2 to 4", "4"),
    ]:
        page.locator(f"#{name}").fill(typed)
        expect(page.locator(f".field:has(#{name})")).to_contain_text(said)
        phone.button("Save settings").tap()
        expect(page.get_by_text("Not saved yet")).to_be_visible()
        page.locator(f"#{name}").fill(mended)
    page.locator("#led_cap_ma").fill("400")
    expect(page.locator(".field:has(#led_cap_ma)")).to_contain_text("Use a charger")
    assert save_and_play(phone) == {"cloudless_space": 4, "led_cap_ma": 400}


def test_sets_of_dice_are_made_changed_and_deleted(phone):
    phone.restore(with_sets("Old", "Older", "Kept"))
    page = open_form(phone)
    sets = page.locator(".set")
    expect(sets).to_have_count(3)
    while sets.count() > 1:
        sets.first.get_by_role("button", name="Delete").tap()
    phone.button("New set of dice").tap()
    mixed = sets.last
    mixed.get_by_label("Name").fill("Bob\u2019s")
    for typed, said in [("11d6", "Bob's: 11d6 cannot be"), ("2x6 3x6", '"2x6" is not a die')]:
        mixed.get_by_label("Numbered dice").fill(typed)
        expect(mixed).to_contain_text(said)
    mixed.get_by_label("Numbered dice").fill("2D6 + d4")
    mixed.get_by_role("button", name="Die with faces").tap()
    expect(mixed).to_contain_text("no faces")
    mixed.get_by_label("Faces").fill("Zo\u00eb\U0001f383, <b>")
    expect(mixed).to_contain_text('the face "Zo\u00eb\U0001f383" has')
    mixed.get_by_label("Faces").fill("red, ghost, -1, blank,")
    expect(page.locator(".remark:not(:empty)")).to_have_count(0)
    mixed.get_by_label("Throws in a turn").select_option("3")
    mixed.get_by_label("Show the total").uncheck()
    phone.button("New spinner").tap()
    sets.last.get_by_label("Faces").fill("d4, d6")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert save_and_play(phone)[layout.SETS] == [
        ["Kept", "dice", "6"],
        ["Bob's", "dice throws=3 total=0", "6", "6", "4", "red,ghost,-1,blank"],
        ["Spinner 1", "spinners", "d4,d6"],
    ]


def test_a_game_played_in_another_tab_meanwhile_is_kept(phone, context, host):
    page = open_form(phone)
    page.get_by_label("No sound").check()
    other = Phone(context, host.address)
    other.press("roll")
    rolled = other.text
    page.bring_to_front()
    assert save_and_play(phone) == {"mute": True}
    assert phone.text == rolled


def test_full_storage_or_newer_settings_are_never_called_saved(phone):
    page = open_form(phone)
    page.get_by_label("No sound").check()
    page.evaluate("full = true")
    phone.button("Save settings").tap()
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate("full = false")
    assert save_and_play(phone) == {"mute": True}

    newer = {"saves/settings.a": slots.seal(1, 0, b"?", slots.VERSION + 1)}
    phone.restore(newer)
    open_form(phone).get_by_label("No sound").check()
    phone.button("Save settings").tap()
    expect(page.get_by_role("alert")).to_contain_text("newer Moontower")
