"""The file's tables and words. Defaults and limits are the firmware's own."""

from typing import Any

from moontower import games
from moontower.rules import parts
from moontower.store.settings import OPTIONS, PARTS, WIRING_CAP_MA
from moontower.store.side.sets import MOST_DICE, MOST_SIDES
from moontower_host.portable import dice_sets
from moontower_host.portable.light_cap import USB_PORT_CAP_MA

Values = dict[str, Any]  # by the firmware's names, in the firmware's form
SETS = "sets"  # among the values: the owner's sets of dice, in order
REPLACE_HELP = "Make the tower match the file: reset the settings and erase the sets it lacks."

# Each table's keys, and what each one means.
TABLES = {
    "haunted": {
        "pumpkin_die": "The faces of the die that moves a player",
        "ghost_die": "The faces of the die that moves a ghost",
        "house_die": "The faces of the Haunted House Die",
        "spinner": "The spinner's equal segments, in order; list a double one twice",
        "tracker_spaces": "Spaces on the Full Moon Tracker, from the Banshee's first to her last",
        "cloudless_space": "The space that summons Ghost 2; the next one summons Ghost 3",
        "banshee_bites_each": "The Banshee bites once a player, not once a game",
    },
    "games": {
        **{name: meaning for name, _, meaning in games.VARIANTS.values()},
        "real_dice": "Players throw their own dice, and the tower asks what came up",
        "lost_pumpkin_die": "With real_dice, the tower still throws the Pumpkin Die",
        "lost_ghost_die": "With real_dice, the tower still throws the Ghost Die",
        "lost_house_die": "With real_dice, the tower still throws the Haunted House Die",
        "lost_spinner": "With real_dice, the tower still spins the spinner",
    },
    "show": {
        "language": "The language of the screen, the page and the voice",
        "brightness": "How bright the screen and lights are",
        "mute": "No sound",
        "quick_roll": "Shorter rolls",
        "gentle_scares": "Softer ghosts, for small children",
    },
    "decoration": {
        "idle_seconds": "Seconds without a press before it haunts the room; 0 is never",
        "sleep_minutes": "Minutes of haunting before it sleeps; 0 is never",
        "decoration_sound": "It makes sounds while it haunts",
        "keep_awake": "While haunting or asleep, it glows enough that a power bank stays on",
        "start_haunting": "It haunts from power-on",
        "repeat_daily": "After it sleeps, it haunts again 24 hours after it began",
        "motion_sensor": "A motion sensor is fitted, and a visitor sets off a scare",
        "decoration_locked": "A press gets a small scare, and only Back held alone for 3 s leaves",
        "scene_candle": "It shows the candle",
        "scene_moonrise": "It shows the moonrise",
        "scene_ghosts": "It shows the floating ghosts",
        "scene_eyes": "It shows the eyes in the dark",
        "scene_lantern": "It shows the jack-o'-lantern",
        "scene_storm": "It shows the storm",
    },
    "hardware": {
        "controller": "The display's controller",
        "flip": "The display is mounted upside down",
        "screen_without_ack": "The display is an I2C module that never acknowledges",
        "colour_order": "The order in which the lights take their colours",
        "led_cap_ma": (
            f"The most current for the lights, in mA. Over {USB_PORT_CAP_MA} needs a charger, "
            f"and the wiring cannot carry over {WIRING_CAP_MA}"
        ),
        "key_pixels": "Lights under the five keys, which come first on the chain",
        "tower_pixels": "Lights down the tower, which come next. With 0, dice tumble on the moon",
        "moon_pixels": "Lights round the moon, which come last. With 0, the tower shows the moon",
    },
}
RETIRED = "slow_led_timing"  # it never did anything, and every file that was pulled has it

# The tables that have a line for each set of dice: what each one means, and examples.
SET_TABLES = {
    "dice": (
        f"Your own sets for Just Dice, besides its ready-made ones: up to {dice_sets.MOST_SETS} "
        f"with the spinners, each of up to {MOST_DICE} dice. A die has 2 to {MOST_SIDES} sides, or "
        f"up to {dice_sets.MOST_FACES} faces of its own: numbers, colours, pictures, or words of "
        f"up to {dice_sets.LONGEST_WORD} letters",
        [
            'Sword = "2d6+3"',
            'Siege = "3d6 v 2d6"',
            'Yacht = { dice = "5d6", throws = 3, total = false }',
            'Tangle = [["hand", "foot"], ["red", "blue", "green"]]',
        ],
    ),
    "spinners": ("The same faces, shown as a spin", ['Chores = ["dishes", "bins", "free"]']),
}

# On these parts a number is that many candies, and the other faces have names.
FACE_WORDS = {
    "house_die": {
        "candy and roll again": parts.CANDY_AND_AGAIN,
        "boo": parts.BOO,
        "portal": parts.PORTAL,
        "boost": parts.BOOST,
    },
    "spinner": {
        "no one home": parts.NO_ONE_HOME,
        "out of candy": parts.OUT_OF_CANDY,
        "spin again": parts.SPIN_AGAIN,
    },
}


def default(name: str) -> object:
    return getattr(parts.Parts(), name) if name in PARTS else OPTIONS[name].default


def spell(name: str, value: object) -> str:
    """A firmware value as the file writes it."""
    if isinstance(value, list | tuple):
        words = {face: f'"{word}"' for word, face in FACE_WORDS.get(name, {}).items()}
        return "[" + ", ".join(words.get(face, str(face)) for face in value) + "]"
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def face_choices(name: str) -> str:
    if name in FACE_WORDS:
        words = [f'"{word}"' for word in FACE_WORDS[name]]
        return _one_of([f"1 to {parts.MOST_CANDIES} (candies)", *words])
    return f"a whole number from 1 to {parts.MOST_PIPS}"


def choices(name: str) -> str:
    """What the key may be, in words."""
    if name in parts.POSSIBLE_FACES:
        return f"a list of 1 to {parts.MOST_FACES} faces, each {face_choices(name)}"
    if name == "tracker_spaces":
        return f"a whole number from {parts.FEWEST_SPACES} to {parts.MOST_SPACES}"
    if name == "cloudless_space":
        return "a whole number from 2 to tracker_spaces - 2"
    allowed = OPTIONS[name].choices
    if isinstance(allowed, range):
        return f"a whole number from {allowed[0]} to {allowed[-1]}"
    return _one_of([spell(name, choice) for choice in allowed])


def _one_of(words: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
