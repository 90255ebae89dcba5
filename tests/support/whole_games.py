"""A whole game of each kind, played through the buttons."""

from pathlib import Path

from moontower_host.portable.sim.script import Script
from support.party import play_on, seat

SCRIPTS = Path(__file__).parents[1] / "scripts"


def from_script(name):
    def play(tower):
        for _ in Script(name, (SCRIPTS / name).read_text()).play(tower):
            pass

    return play


def press_any(tower, chooser):
    """Press Roll or a lit key, as a player with no plan would, but send nobody home."""
    keys = [str(key + 1) for key, label in enumerate(tower.labels) if label not in ("", "Who?")]
    tower.press(chooser.choice(keys + ["roll"] * 4))


def dice_game(game, players, mode=""):
    def play(tower):
        seat(tower, game, players, mode)
        tower.press("roll")
        play_on(tower, 0, lambda: None)

    return play


def an_evening_at_the_door(tower):
    tower.hold("back")
    tower.choose("Treats")
    for _ in range(15):
        tower.press("roll")
        tower.wait(5000)
    tower.hold("back", 3100)


WHOLE_GAMES = {
    "haunted": from_script("haunted.txt"),
    "ghost_hunt": dice_game("Ghost Hunt", 4),
    "vault": dice_game("Vault", 3),
    "showdown": dice_game("Showdown", 8, "League"),
    "just_dice": from_script("just-dice.txt"),
    "doorstep": an_evening_at_the_door,
}
