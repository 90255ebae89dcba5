"""The party view in Chromium, over `moontower play`."""

import contextlib
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import party
from support.party import begin, hand, throw
from support.phone import PHONE, Phone, until
from support.served import served
from support.towers import new_tower

pytestmark = pytest.mark.site

TELEVISION = {"viewport": {"width": 1920, "height": 1080}, "has_touch": True}

# A headless browser has no voices, and no phone to shake.
DEVICE = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{name: "own", lang: "en-GB", localService: true}];
    speechSynthesis.speak = (words) => words.text && (said.push(words.text), words.onend({}));
    delete Element.prototype.requestFullscreen;
    window.rolls = 0;
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        rolls += JSON.parse(text).down === "roll";
        send.call(this, text);
    };
    window.answer = "granted";
    if (window.DeviceMotionEvent) DeviceMotionEvent.requestPermission = async () => answer;
    let now = 0;
    window.move = (strength, hz, seconds) => {
        for (let at = -2; at < seconds; at += 1 / 60) {
            const x = at < 0 ? 0 : strength * Math.sin(2 * Math.PI * hz * at);
            const event = new DeviceMotionEvent("devicemotion", {
                accelerationIncludingGravity: {x, y: 0, z: 9.8},
            });
            dispatchEvent(Object.defineProperty(event, "timeStamp", {value: now += 1000 / 60}));
        }
        return rolls;
    };
"""


@pytest.fixture
def visit(browser):
    """Opens the page on a tower, and fails the test if any script in it throws."""
    errors = []
    with contextlib.ExitStack() as stack:

        def visit(tower, device=TELEVISION, script=""):
            address = stack.enter_context(served(tower))
            context = stack.enter_context(browser.new_context(**device))
            context.on("weberror", lambda error: errors.append(error.error))
            context.add_init_script(DEVICE + script)
            return Phone(context, address)

        yield visit
    assert errors == []


def playing(game, players, mode=""):
    tower = new_tower(skip_frames=True, quick_roll=True)
    begin(tower, game, players, mode)
    return tower


def rows(phone):
    return phone.page.get_by_role("table", name="Scoreboard").locator("tbody tr")


def tap(phone, *names):
    for name in names:
        phone.button(name).last.tap()


def name_guests(phone, **names):
    tap(phone, "Names")
    for monster, name in names.items():
        phone.page.get_by_label(f"Name for {monster}").fill(name)
    phone.page.keyboard.press("Escape")


def past_games(phone):
    tap(phone, "Past games")
    listed = phone.page.locator("#results li").all_text_contents()
    phone.page.keyboard.press("Escape")
    return listed


def test_eight_players_both_hands_and_the_bracket_are_large_and_whole_on_a_television(visit):
    tower = playing("Showdown", 8, "Bracket")
    hand(tower, "44466")
    throw(tower, "33516")
    phone = visit(tower)
    page = phone.page
    expect(rows(phone)).to_have_text([re.compile(guest) for guest in party.GUESTS])
    expect(page.locator("tr[aria-current]")).to_contain_text("Vampire")
    expect(page.get_by_role("group", name="Hand of Witch")).to_contain_text("Full house")
    expect(page.get_by_role("group", name="Hand of Vampire")).to_contain_text("One pair")
    expect(page.get_by_role("group", name="Bracket").get_by_role("img")).to_have_count(8)

    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(page.locator("tbody :is(.name, td), #stake").evaluate_all(sizes)) >= 42
    assert page.locator("#board-room").evaluate("room => room.scrollHeight <= room.clientHeight")
    tower_box, board = (page.locator(each).bounding_box() for each in ("#tower", "#board"))
    assert tower_box["height"] > 1065
    assert tower_box["x"] + tower_box["width"] < board["x"] < board["x"] + board["width"] < 1920

    tap(phone, "Full screen")
    expect(rows(phone)).to_have_count(0)
    tap(phone, "Scores")
    expect(rows(phone)).to_have_count(8)


def test_on_a_phone_it_is_one_tap_away_and_follows_the_game(visit):
    tower = playing("Vault", 2)
    phone = visit(tower, PHONE)
    expect(rows(phone)).to_have_count(0)
    tower.rig(6, 6, 4, 2, 3)
    phone.press("roll")
    tap(phone, "Scores")
    expect(rows(phone)).to_have_count(2)
    expect(phone.page.locator("#stake")).to_have_text("Witch has 10 at stake")
    tap(phone, "Close")
    phone.press("1")
    phone.page.set_viewport_size({"width": 740, "height": 360})
    tap(phone, "Scores")
    expect(rows(phone).first.get_by_role("cell")).to_have_text("10")


def test_a_name_stays_text_presses_no_key_is_spoken_and_outlasts_a_reload(visit):
    tower = playing("Ghost Hunt", 3)
    phone = visit(tower)
    names = {"Witch": "<img src=x> $& {frank}", "Vampire": "さくら 👩‍👩‍👧‍👦", "Frank": "AJ Witch"}
    name_guests(phone, **names)
    tap(phone, "Names")
    phone.page.get_by_label("Name for Cat").press_sequentially("1 2")
    tap(phone, "Close")
    assert phone.page.evaluate("rolls") == 0
    phone.reload()
    expect(rows(phone).locator(".name")).to_have_text(list(names.values()))
    expect(phone.page.locator("#stake")).to_contain_text(names["Witch"])
    assert phone.page.locator("img").count() == 0

    tap(phone, "Voice")
    tower.rig(4, 4, 4, 4, 4)
    phone.press("roll")
    phone.press("roll")
    assert phone.page.evaluate("said") == [
        f"{names['Witch']} threw highest. Press Roll.",
        "Press Roll to take the 4.",
        f"{names['Witch']} takes 4. {names['Vampire']} needs 13.",
    ]
    assert "Witch 4, Vampire 0" in phone.text  # a screen reader has it all

    tap(phone, "Names", "Clear names")
    expect(phone.page.locator("tbody .name")).to_have_text(list(names))
    tap(phone, "Undo")
    expect(phone.page.get_by_label("Name for Frank")).to_have_value("AJ Witch")


def test_names_that_the_browser_will_not_keep_still_show_and_the_page_says_so(visit):
    refusal = "Storage.prototype.setItem = () => { throw new DOMException('No room') };"
    phone = visit(playing("Vault", 2), script=refusal)
    name_guests(phone, Witch="Ada")
    expect(rows(phone).first).to_contain_text("Ada")
    expect(phone.page.locator("#warning")).to_contain_text("not being kept")


def test_a_game_is_listed_once_however_often_its_end_is_shown_and_can_be_cleared(visit):
    tower = playing("Ghost Hunt", 2)
    for faces in ("66666", "11111", "66666", "11111"):
        throw(tower, faces)
        tower.press("1")
    throw(tower, "11111")
    phone = visit(tower)
    name_guests(phone, Witch="Ada")
    assert past_games(phone) == []
    phone.press("1")
    phone.reload()
    phone.choose("Again")
    phone.press("back")
    (listed,) = past_games(phone)
    assert re.fullmatch(r"Ghost Hunt \w+ \d+, 20\d\d.*Ada 13Vampire 2", listed)
    phone.press("back")
    assert past_games(phone) == []
    phone.press("2")
    assert len(past_games(phone)) == 1

    tap(phone, "Past games", "Clear past games", "Close")
    phone.reload()
    assert past_games(phone) == []


def follow(phone, *steps, tower="real"):
    """The scores that are listed after saves with these (number, score)s. None is no save."""
    return phone.page.evaluate(
        """async ([steps, tower]) => {
            const book = await import("./guestbook.js");
            for (const step of steps) {
                const rows = step?.[0] ? [{who: "cat", cells: [step[1]], state: "won"}] : [];
                const vault = step && {title: "Vault", number: step[0], rows};
                book.follow({vault}, {board: tower, counter: 0});
            }
            return book.games().map((game) => Number(game.players[0].score));
        }""",
        [steps, tower],
    )


def test_a_corrected_result_replaces_its_line_and_other_saves_take_none_away(visit):
    phone = visit(new_tower())
    assert follow(phone, (1, 5)) == []  # it ended somewhere else
    assert follow(phone, (2, 7), (3, 7)) == [7, 7]
    assert follow(phone, (3, 9)) == [9, 7]  # Back, unseen, to correct a real die
    assert follow(phone, (2, 1), tower="another") == [9, 7]
    assert follow(phone, None, (1, 4)) == [4, 9, 7]  # the tower was erased
    assert follow(phone, *[(n, n) for n in range(2, 27)]) == list(range(26, 6, -1))
    assert follow(phone, (25, 25)) == list(range(25, 5, -1))
    assert follow(phone, (3, 3)) == list(range(25, 5, -1))  # an old backup
    assert follow(phone, (254, 1), (255, 2), (1, 3), tower="worn")[:2] == [3, 2]


def test_a_name_is_forty_whole_characters_and_keeps_clear_of_its_note(visit):
    phone = visit(playing("Ghost Hunt", 6))
    family, arabic = "👩‍👩‍👧‍👦", "عبد الرحمن بن محمد بن عبد الله الهاشمي"
    name_guests(phone, Witch=family * 41, Vampire=arabic)
    expect(rows(phone).locator(".name").first).to_have_text(family * 40)
    gap = """words => {
        const [name, note] = [...words.children].map((each) => each.getBoundingClientRect());
        const middle = (name.top + name.bottom) / 2;
        const em = parseFloat(getComputedStyle(words.firstChild).fontSize);
        return Math.max(note.left - name.right, note.top - middle - 0.65 * em);
    }"""
    for size in ((1920, 1080), (1024, 1366)):
        phone.page.set_viewport_size({"width": size[0], "height": size[1]})
        if size[0] < size[1]:
            tap(phone, "Scores")
        until(phone.page, lambda: rows(phone).nth(1).locator(".words").evaluate(gap) > 0)


def test_the_dice_are_large_on_a_television_and_all_shows_in_forced_colours(visit):
    tower = playing("Vault", 6)
    throw(tower, "64123")
    phone = visit(tower, TELEVISION | {"forced_colors": "active"})
    page = phone.page
    dice = page.get_by_role("group", name="Dice of Witch")
    expect(dice).to_contain_text("6 at stake")
    assert dice.get_by_role("img", name="gold").bounding_box()["width"] >= 85

    def style(selector, name):
        return page.locator(selector).first.evaluate(f"each => getComputedStyle(each).{name}")

    paper, ink = style("body", "backgroundColor"), style("#stake", "color")
    assert ink != paper and style("tbody .picture", "fill") == ink
    assert style("#keys button", "borderTopColor") != style("#keys button", "backgroundColor")
    assert style("tr[aria-current]", "outlineWidth") == "4px"
    assert style("tr[aria-current]", "outlineColor") != paper


def test_names_and_results_travel_in_a_file_and_an_unfit_one_changes_nothing(visit):
    def offer(data):
        file = {"name": "party.json", "mimeType": "application/json", "buffer": data}
        other.page.locator("#party-file").set_input_files(file)
        return other.page.locator("#past .told")

    phone, other = map(visit, [playing("Vault", 2), playing("Ghost Hunt", 2)])
    name_guests(phone, Witch="Zoë 🎃")
    follow(phone, (0, 0), (1, 7))
    with phone.page.expect_download() as download:
        tap(phone, "Past games", "Export")
    data = Path(download.value.path()).read_bytes()

    tap(other, "Past games")
    expect(offer(b"\xef\xbb\xbf" + data)).to_contain_text("Imported 1 name and 1 past game.")
    book = json.loads(data)
    for unfit, cause in [
        (data[:-9], "is damaged"),
        (b"\x89PNG", "not a file of names and past games"),
        (json.dumps(book | {"format": 2}).encode(), "newer Moontower"),
        (json.dumps(book | {"games": [{"players": [None]}]}).encode(), "is damaged"),
        (data + b" " * 2_000_000, "far too large"),
    ]:
        expect(offer(unfit)).to_contain_text(cause)
    tap(other, "Close")
    expect(rows(other).first).to_contain_text("Zoë 🎃")
    assert len(past_games(other)) == 1


def test_rules_open_at_the_game_in_hand_and_each_is_short_with_pictures_and_a_card(visit):
    tower = new_tower(ghost_hunt_target=21)
    begin(tower, "Ghost Hunt", 2)
    phone = visit(tower, PHONE)
    tap(phone, "Rules")
    rules = phone.page.get_by_role("dialog", name="Ghost Hunt")
    expect(rules).to_contain_text("Land on 21 exactly")

    rules, cards = phone.page.get_by_role("dialog"), set()
    for tab in rules.get_by_role("group", name="Games").get_by_role("button").all():
        tab.tap()
        assert 60 < len(rules.inner_text().split()) <= 260  # two minutes, at a slow 130 a minute
        assert rules.locator("li:has(svg)").count() == rules.locator("li").count() > 3
        assert rules.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
        card = phone.page.request.get(rules.get_by_role("link").evaluate("link => link.href"))
        assert card.body().startswith(b"%PDF")
        cards.add(card.url)
    assert len(cards) == 5


def test_a_shake_rolls_once_where_it_is_switched_on_and_a_bump_does_not(visit):
    def rolls_after(strength, hz, seconds):
        return phone.page.evaluate(f"move({strength}, {hz}, {seconds})")

    phone = visit(new_tower(), PHONE)
    home = phone.text
    assert rolls_after(20, 4, 1) == 0
    phone.more("Shake to roll")
    assert rolls_after(20, 4, 1) == 0  # More is still open
    phone.reload()
    assert rolls_after(6, 2, 5) == 0  # carried about
    assert rolls_after(30, 6, 0.16) == 0  # set down hard
    assert rolls_after(20, 4, 3) == 1
    until(phone.page, lambda: phone.text not in ("", home))
    assert rolls_after(20, 4, 1) == 2

    phone.reload()
    phone.page.evaluate("answer = 'denied'")
    tap(phone, "More")  # the first touch of a visit, at which an iPhone is asked again
    expect(phone.page.locator("#warning")).to_contain_text("feel a shake")
    assert rolls_after(20, 4, 1) == 0
