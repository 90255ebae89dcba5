"""The page in Chromium, over the real firmware. Tests wait for what they expect, never a time."""

import itertools
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from moontower.show.canvas import KEY_CENTRES
from support.phone import until
from support.served import TURN, served
from support.towers import new_tower

pytestmark = pytest.mark.site

READ_SCREEN = """canvas => {
    const scale = canvas.width / 128;
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const frame = Array(1024).fill(0);
    for (let y = 0; y < 64; y++) for (let x = 0; x < 128; x++)
        if (data[4 * scale * (y * canvas.width + x)]) frame[(y >> 3) * 128 + x] |= 1 << (y & 7);
    return frame;
}"""

MEASURE = """async () => {
    await new Promise(requestAnimationFrame);
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility())
        .map((each) => each.getBoundingClientRect().toJSON());
    const [[screen], [hints]] = ["canvas", "#hints"].map(boxes);
    return {screen, hints, buttons: boxes("button"), keys: boxes("#keys button")};
}"""

# A headless browser has no voices and grants no wake lock.
DEVICE = """
    window.said = [];
    window.voices = [
        {name: "far", lang: "en-US", default: true},
        {name: "own", lang: "en-GB", localService: true},
    ];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (words) => {
        if (words.text) said.push([words.voice.name, words.text]), words.onend({});
    };
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = new EventTarget();
        lock.release = () => {
            locks.splice(locks.indexOf(lock), 1);
            lock.dispatchEvent(new Event("release"));
        };
        return locks.push(lock), lock;
    };
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this) }
    };
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""

# Notes what the page asks of WebAudio and how often it paints, and lets both go ahead.
EAVESDROP = """
    window.scheduled = [];
    window.paints = 0;
    for (const [kind, name, note] of [
        [AudioParam, "setValueAtTime", (hz) => scheduled.push({hz})],
        [AudioParam, "setTargetAtTime", (volume) => scheduled.push({volume})],
        [OffscreenCanvasRenderingContext2D, "putImageData", () => paints++],
    ]) {
        const real = kind.prototype[name];
        kind.prototype[name] = function (...given) {
            note(given[0]);
            return real.apply(this, given);
        };
    }
"""


@pytest.fixture
def tower():
    return new_tower()


@pytest.fixture
def address(tower):
    with served(tower) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens a tab, and fails the test if any script in it throws."""
    pages, errors = [], []

    def visit(address, size=(360, 640), script="", **options):
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(EAVESDROP + script)
        page.goto(address)
        expect(words(page)).not_to_be_empty()
        return page

    yield visit
    for page in pages:
        page.close()
    assert errors == []


def words(page):
    return page.get_by_role("status")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def after(*presses, rig=(), hold=None):
    """What the page should show, by a tower with no browser."""
    with TURN:
        tower = new_tower()
        tower.rig(*rig)
        for name in presses:
            tower.press(name)
        if hold:
            tower.hold(hold)
        return SimpleNamespace(text=tower.text, frame=tower.frame, labels=tower.labels)


def shows(page, tower):
    expect(words(page)).to_have_text(tower.text)
    until(page, lambda: bytes(page.locator("canvas").evaluate(READ_SCREEN)) == tower.frame)


def is_down(tower, name):
    return not tower.hardware.switches[name].value()


def test_a_roll_is_seen_heard_and_spoken_in_every_tab_and_outlasts_a_reload(visit, address, tower):
    page, other = visit(address), visit(address)
    shows(page, after())
    tower.rig(4)
    button(page, "Roll").click()
    rolled = after("roll", rig=[4])
    shows(page, rolled)
    shows(other, rolled)

    scheduled = page.evaluate("scheduled")
    volumes = [change["volume"] for change in scheduled if "volume" in change]
    assert len({change["hz"] for change in scheduled if "hz" in change}) > 3
    assert max(volumes) > 0 == volumes[-1]

    page.reload()
    shows(page, rolled)


def test_keys_are_named_as_the_tower_has_them(visit, address):
    page = visit(address)
    page.keyboard.down("Backspace")
    menu = after(hold="back")
    shows(page, menu)
    page.keyboard.up("Backspace")
    for n, label in enumerate(menu.labels):
        expect(button(page, f"{n + 1}: {label or 'nothing'}")).to_be_enabled(enabled=bool(label))


def test_the_lamps_are_as_many_and_in_the_order_that_the_settings_say(visit, tower):
    lights = tower.board.lights
    lights.moon, lights.tower, lights.keys = range(14), range(14, 20), range(24, 19, -1)
    colours = [(0, 0, 0)] * 25
    colours[23], colours[15], colours[3] = (200, 0, 0), (0, 200, 0), (0, 0, 200)
    tower.hardware.chain.wire = bytes(value for r, g, b in colours for value in (g, r, b))
    with served(tower) as address:
        page = visit(address)
        lit = "glows => glows.map(({style}) => +style.opacity && style.backgroundColor)"
        keys, slits, moon = (
            page.locator(f"{lamps} span").evaluate_all(lit)
            for lamps in ("#keys", "#slits", "#moon i")
        )
    assert keys == [0, "rgb(255, 0, 0)", 0, 0, 0]
    assert slits == [0, "rgb(0, 255, 0)", *[0] * 4]
    assert moon == [0, 0, 0, "rgb(0, 0, 255)", *[0] * 10]


def test_keyboard_touch_and_a_screen_readers_click_all_press_buttons(visit, address, tower):
    page = visit(address, has_touch=True)
    tower.rig(2, 3, 4, 5)
    page.locator("[data-button='5']").tap()
    shows(page, after("5"))
    page.keyboard.press("1")
    shows(page, after("5", "1", rig=[2]))
    # The tap has not left key 5 in focus, to be pressed again by these.
    page.keyboard.press("Space")
    shows(page, after("5", "1", "roll", rig=[2, 3]))
    page.keyboard.press("Enter")
    shows(page, after("5", "1", "roll", "roll", rig=[2, 3, 4]))
    button(page, "Back").evaluate("button => button.click()")
    shows(page, after("5", "1", "roll", "roll", "back", rig=[2, 3, 4]))
    page.locator("[data-button='2']").focus()
    page.keyboard.press("Space")
    shows(page, after("5", "1", "roll", "roll", "back", "2", rig=[2, 3, 4, 5]))


def test_nothing_stays_down_when_the_pointer_the_focus_or_the_tab_goes(visit, address, tower):
    page = visit(address)
    button(page, "Back").hover()
    page.mouse.down()
    until(page, lambda: is_down(tower, "back"))
    page.mouse.move(1, 1)
    page.mouse.up()
    until(page, lambda: not is_down(tower, "back"))

    page.keyboard.down("5")
    until(page, lambda: is_down(tower, "5"))
    page.evaluate("dispatchEvent(new Event('blur'))")
    until(page, lambda: not is_down(tower, "5"))

    page.keyboard.down("1")
    until(page, lambda: is_down(tower, "1"))
    page.goto("about:blank")
    until(page, lambda: not is_down(tower, "1"))


def fits(page, width, height):
    """Checks the layout in a window of this size, and returns the screen's width."""
    page.set_viewport_size({"width": width, "height": height})
    found = page.evaluate(MEASURE)
    screen, hints, buttons = found["screen"], found["hints"], found["buttons"]
    boxes = [screen, hints, *buttons]
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height
    for one, other in itertools.combinations(boxes, 2):
        assert any(
            min(one[end], other[end]) - max(one[start], other[start]) < 0.5
            for start, end in [("left", "right"), ("top", "bottom")]
        ), (width, height, one, other)
    assert hints["width"] > 100 and hints["height"] > 12
    assert min(min(box["width"], box["height"]) for box in buttons) >= 44
    for key, centre in zip(found["keys"], KEY_CENTRES, strict=True):
        picture = screen["left"] + screen["width"] * centre / 128
        assert key["left"] + key["width"] / 2 == pytest.approx(picture, abs=1.5)
    return screen["width"]


def test_at_every_size_all_shows_and_can_be_touched_and_full_screen_fills_it(visit, address):
    # A window that is really full screen cannot be resized. This is how an iPhone behaves.
    page = visit(address, script="delete Element.prototype.requestFullscreen;")
    phones = [(320, 568), (360, 640), (430, 932), (568, 320), (740, 360), (932, 430)]
    larger = [(768, 1024), (1024, 768), (1366, 650), (1920, 1080)]
    for size in [*phones, *larger, (640, 480), (500, 500), (600, 570)]:
        assert fits(page, *size) >= 250
    assert fits(page, 740, 360) > 480
    button(page, "Full screen").click()
    for width, height in phones + larger:
        assert fits(page, width, height) >= 0.62 * width

    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert fetched
    assert all(name.startswith(address) for name in fetched)


def tap_screen(page, x, y):
    box = page.locator("canvas").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] * x / 128, box["y"] + box["height"] * y / 64)


def test_a_tap_on_a_keys_picture_presses_it_and_a_tap_on_a_result_does_not(visit, address, tower):
    page = visit(address, has_touch=True)
    tap_screen(page, KEY_CENTRES[0], 4)  # the title
    tap_screen(page, KEY_CENTRES[2], 34)  # Vault's tile
    shows(page, after("3"))
    tap_screen(page, KEY_CENTRES[1], 12)  # words
    tap_screen(page, KEY_CENTRES[0], 56)
    shows(page, after("3", "1"))


def test_the_self_test_and_the_motion_sensor_need_only_a_finger(visit, address, tower):
    page = visit(address, has_touch=True)
    button(page, "More").tap()
    button(page, "Start the self-test").tap()
    expect(words(page)).to_contain_text("Test 1/")
    button(page, "More").tap()
    assert not tower.board.motion()
    button(page, "Somebody walks up").tap()
    until(page, tower.board.motion)


def test_the_voice_tells_each_result_once_it_has_landed_with_the_devices_own_voice(
    visit, address, tower
):
    page = visit(address, script=DEVICE)
    assert page.evaluate("said") == []
    button(page, "Voice").click()
    tower.rig(4, 4)
    for screens in (2, 3):
        page.keyboard.press("Space")
        until(page, lambda screens=screens: len(page.evaluate("said")) == screens)
    voices, (home, first, second) = zip(*page.evaluate("said"), strict=True)
    assert set(voices) == {"own"}
    assert "Key 3: Vault" in home and "4" in first and "4" in second
    assert "Key 1" not in first and len(second.split()) <= 12

    page.reload()
    expect(button(page, "Voice")).to_have_attribute("aria-pressed", "true")
    expect(words(page)).not_to_be_empty()
    page.evaluate("voices.pop()")
    page.keyboard.press("Space")
    expect(page.locator("#warning")).to_contain_text("no voice of its own")
    assert {voice for voice, _ in page.evaluate("said")} <= {"own"}


def test_sound_comes_back_however_it_was_stopped(visit, address):
    page = visit(address, script=DEVICE)
    for stop in [
        "",
        "contexts.at(-1).suspend()",
        "contexts.at(-1).close()",
        "Object.defineProperty(contexts.at(-1), 'state', {value: 'interrupted'}), 0",
        "hide(true), contexts.at(-1).suspend().then(() => hide(false))",
    ]:
        page.evaluate(stop or "0")
        page.evaluate("scheduled.length = 0")
        page.keyboard.press("1")
        until(page, lambda: page.evaluate("contexts.at(-1).state") == "running")
        until(page, lambda: page.evaluate("scheduled.some(change => change.volume)"))
        expect(words(page)).not_to_be_empty()


def test_the_screen_stays_awake_while_somebody_plays_and_not_all_night(visit, address):
    page = visit(address, script=DEVICE)
    page.clock.install()

    def awake_after(script):
        return page.evaluate(f"async () => ({script}, await 0, await 0, await 0, locks.length)")

    page.keyboard.press("5")
    assert awake_after("0") == 1
    assert awake_after("hide(true)") == 0
    assert awake_after("hide(false)") == 1
    page.clock.fast_forward("20:00")
    assert awake_after("0") == 1
    page.clock.fast_forward("20:00")
    assert awake_after("0") == 0
    page.keyboard.press("5")
    assert awake_after("0") == 1


def test_the_screens_words_stay_text(visit, tower, monkeypatch):
    markup = "<b>Boo</b> &amp; <img>"
    monkeypatch.setattr(tower.app, "describe", lambda: markup)
    with served(tower) as address:
        expect(words(visit(address))).to_have_text(markup)


def test_with_reduced_motion_the_dice_do_not_tumble(visit, address, tower):
    still = visit(address, reduced_motion="reduce")
    moving = visit(address)
    tower.rig(6)
    still.keyboard.press("Space")
    shows(still, after("roll", rig=[6]))
    shows(moving, after("roll", rig=[6]))
    assert still.evaluate("paints") < moving.evaluate("paints")
    assert still.evaluate("paints") <= 6


def test_the_plug_and_a_lost_server_each_say_so_and_the_game_comes_back(visit, tower):
    tower.rig(3)
    tower.press("roll")
    rolled = after("roll", rig=[3])
    with served(tower) as address:
        page = visit(address)
        expect(button(page, "Pull the plug")).to_be_hidden()
        button(page, "More").click()
        button(page, "Pull the plug").click()
        expect(page.get_by_role("alert")).to_contain_text("Unplugged")
        expect(words(page)).to_be_empty()
        button(page, "Plug it in").click()
        shows(page, rolled)
    expect(page.get_by_role("alert")).to_contain_text("moontower play")
    page.keyboard.press("Space")
    with served(tower, urlsplit(address).port):
        expect(page.get_by_role("alert")).to_be_empty()
        shows(page, rolled)
        page.keyboard.press("5")
        shows(page, after("roll", "5", rig=[3]))
