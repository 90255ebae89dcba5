import pytest

from moontower_host import build
from moontower_host.pictures import frame_image
from moontower_host.portable.sim.hardware import BUTTONS, Hardware
from moontower_host.portable.sim.oled import Oled
from moontower_host.portable.sim.tower import Tower
from support.towers import new_flash, new_tower

RED, GREEN, BLUE = (100, 0, 0), (0, 100, 0), (0, 0, 100)
CONTROLLER_KEYS = {"ssd1309": "1", "ssd1306": "2", "sh1106": "3"}
ORDER_KEYS = {"GRB": "1", "RGB": "2", "GRBW": "3"}


def built_with(controller="ssd1309", upside_down=False, order="GRB", screen="spi", **settings):
    files = new_flash(**settings)
    hardware = Hardware(files, screen=screen)
    hardware.cable.oled = Oled(controller, upside_down=upside_down, strict=False)
    hardware.chain.order = order
    return Tower(files, hardware=hardware)


def open_self_test(tower, rolls=0):
    tower.down("back")
    tower.power_cycle()
    tower.wait(1000)
    tower.up("back")
    tower.wait(100)
    for _ in range(rolls):
        tower.press("roll")
    return tower


def open_report(tower, buttons=BUTTONS):
    open_self_test(tower, rolls=3)
    for name in (*buttons, "roll", "roll", "roll"):
        tower.press(name)
    return tower


def has_border(tower):
    image = frame_image(tower.frame)
    sides = [(0, 0, 128, 1), (0, 63, 128, 64), (0, 0, 1, 64), (127, 0, 128, 64)]
    return all(image.crop(side).getextrema()[0] for side in sides)


def changes(tower, ms, look):
    seen = [look()]

    def watch():
        if look() != seen[-1]:
            seen.append(look())

    tower.watcher = watch
    tower.wait(ms)
    return seen


def test_it_starts_on_letting_go_of_back_and_leaves_the_game_alone():
    tower = new_tower()
    tower.press("roll")
    text = tower.text
    assert "Test 1/7: Screen" in open_self_test(tower).text
    for _ in range(8):  # the button test takes one Roll for itself
        tower.press("roll")
    assert tower.text == text


def test_back_still_down_after_five_seconds_is_stuck_and_the_games_start():
    tower = new_tower()
    tower.down("back")
    tower.power_cycle()
    tower.wait(4800)
    assert "Let go of Back" in tower.text
    tower.wait(400)
    assert "MOONTOWER" in tower.text
    assert "Back is stuck" in tower.text


@pytest.mark.parametrize("fitted", CONTROLLER_KEYS)
@pytest.mark.parametrize("chosen", CONTROLLER_KEYS)
def test_the_border_is_whole_only_with_a_controller_that_works(fitted, chosen):
    tower = open_self_test(built_with(fitted))
    tower.press(CONTROLLER_KEYS[chosen])
    assert has_border(tower) == ((chosen == "sh1106") == (fitted == "sh1106"))


@pytest.mark.parametrize("controller", CONTROLLER_KEYS)
@pytest.mark.parametrize("order", ORDER_KEYS)
def test_any_build_is_fixed_for_good_without_reading_the_screen(controller, order):
    tower = open_self_test(built_with(controller, upside_down=True, order=order))
    for name in (CONTROLLER_KEYS[controller], "5", "roll", ORDER_KEYS[order]):
        tower.press(name)
    tower.hardware.cable.oled.strict = True
    tower.power_cycle()
    reference = new_tower()
    assert (tower.frame, tower.leds) == (reference.frame, reference.leds)


@pytest.mark.parametrize("key", [1, 2, 3])
def test_a_choice_is_answered_by_its_light_and_its_number_of_beeps_even_when_muted(key):
    tower = built_with(mute=True)
    tower.hardware.cable.unplug()
    open_self_test(tower).wait(1000)
    tower.down(str(key))
    assert sum(map(bool, changes(tower, 900, lambda: tower.tone))) == key
    assert tower.leds.index(max(tower.leds)) == key - 1


def test_a_screen_that_never_acknowledges_works_for_good_after_key_4():
    tower = open_self_test(built_with(screen="i2c-no-ack"))
    tower.hardware.cable.oled.strict = True
    assert not any(tower.frame)
    tower.press("4")
    assert has_border(tower)
    tower.power_cycle()
    assert tower.frame == new_tower().frame


def test_the_motion_page_follows_the_sensor_in_words_light_and_sound():
    tower = open_report(new_tower())
    tower.press("back")
    assert "All still" in tower.text
    tower.wait(1500)
    tower.hardware.sensor.trigger(1000)
    assert changes(tower, 500, lambda: tower.tone) == [0, 1568, 2349, 0]
    assert "MOTION!" in tower.text
    assert all(map(any, tower.leds[:5]))
    tower.wait(600)
    assert "All still" in tower.text


def test_each_pixel_lights_in_turn_in_red_then_green_then_blue():
    tower = open_self_test(new_tower(), rolls=1)
    expected = [
        [colour] * lit + [(0, 0, 0)] * (25 - lit)
        for colour in (RED, GREEN, BLUE)
        for lit in range(1, 26)
    ]
    assert changes(tower, 9500, lambda: tower.leds) == expected


def test_a_ring_alone_is_counted_in_on_the_tower_and_then_shows_the_moon():
    tower = built_with()
    tower.hardware.chain.count = 16
    open_self_test(tower, rolls=2)
    assert [min(colour) > 50 for colour in tower.leds] == [True] * 5 + [False] * 11
    for key in "444444" + "2" + "4" * 8 + "3" + "5555":
        tower.press(key)
    assert "Keys 0, tower 0, moon 16" in tower.text
    assert all(min(colour) > 30 for colour in tower.leds)
    tower.power_cycle()
    assert tower.leds == [new_tower().leds[-1]] * 16


def test_the_sound_page_plays_eight_rising_notes():
    tower = open_report(new_tower())
    tower.press("back")
    tower.press("back")
    notes = [hz for hz in changes(tower, 2000, lambda: tower.tone) if hz]
    assert len(notes) == 8
    assert notes == sorted(notes)


@pytest.mark.parametrize("screen", ["spi", "i2c"])
def test_a_sound_tower_passes_with_no_pixels_and_no_sensor(screen):
    tower = built_with(screen=screen)
    tower.hardware.chain.bitstream = lambda *_: None
    checks = [f"Screen OK ({screen.upper()})", "Buttons OK", "Noise OK", "Flash OK"]
    assert open_report(tower).text.splitlines()[1:5] == checks
    assert 1245 not in changes(tower, 1000, lambda: tower.tone), "the groan"


def test_the_report_names_the_build():
    tower = built_with()
    tower.files[build.BUILD_ID] = b"abc1234\n"
    assert "Build abc1234" in open_report(tower).text


def test_key_1_is_bright_only_if_a_screen_answers():
    tower = open_report(built_with(screen="i2c"))
    assert tower.leds[:5] == [(100, 100, 100)] * 4 + [(0, 0, 0)]
    tower.hardware.cable.unplug()
    assert 0 < open_report(tower).leds[0][0] < 20


def test_a_dead_button_is_named():
    tower = open_report(new_tower(), buttons=("1", "2", "4", "5", "roll"))
    assert "No key 3 Back" in tower.text
    assert not any(tower.leds[1])


@pytest.mark.parametrize(
    ("part", "attribute", "value", "verdict", "dark_key"),
    [
        ("oscillator", "pattern", b"\0", "Noise is stuck", 2),
        ("flash", "full", True, "Flash is full or broken", 3),
        ("flash", "write", lambda path, data: None, "Flash reads back wrong", 3),
    ],
)
def test_a_fault_is_told_in_words_and_by_a_dark_key(part, attribute, value, verdict, dark_key):
    tower = new_tower()
    setattr(getattr(tower.hardware, part), attribute, value)
    assert verdict in open_report(tower).text
    assert [key for key in range(4) if not any(tower.leds[key])] == [dark_key]


def test_a_fix_that_could_not_be_saved_says_so():
    tower = open_self_test(new_tower())
    tower.hardware.flash.full = True
    tower.choose("Flip")
    assert "NOT SAVED" in tower.text


def test_the_simulated_tower_survives_a_change_of_controller():
    tower = new_tower()
    home = tower.frame
    open_self_test(tower)
    tower.press(CONTROLLER_KEYS["sh1106"])
    tower.power_cycle()
    assert tower.frame == home


def test_a_double_tap_out_of_the_report_does_not_play_the_game():
    tower = new_tower()
    tower.press("roll")
    before = tower.text
    open_self_test(tower, rolls=6)
    for _ in range(2):
        tower.down("roll")
        tower.wait(60)
        tower.up("roll")
        tower.wait(60)
    tower.settle()
    assert tower.text == before
    assert "saves/just_dice.b" not in tower.files
