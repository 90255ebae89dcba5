"""Seating a party and playing its games through the buttons. Runs on both interpreters."""

from moontower_host.portable.sim.tower import Tower
from support.replay import digest, read_assets

GUESTS = ("Witch", "Vampire", "Frank", "Mummy", "Werewolf", "Bones", "Jack", "Cat")
FORMATS = ("Winner stays", "Bracket", "League")
# (Home's key, players, format)
EVERY_GAME = (
    [(game, players, "") for game in ("Ghost Hunt", "Vault") for players in range(2, 7)]
    + [("Showdown", 2, "")]
    + [("Showdown", players, mode) for mode in FORMATS for players in range(3, 9)]
)
_MOST_PRESSES = 3000


def pick(tower, label, hold=False):
    """Press, or hold, the key with this label, on whichever page it is."""
    for _ in range(2):
        if label not in tower.labels:
            tower.choose("More")
    key = str(tower.labels.index(label) + 1)
    (tower.hold if hold else tower.press)(key)


def seat(tower, game, players, mode=""):
    """From Home on a new tower to the game's lobby."""
    tower.choose(game)
    for guest in GUESTS[:players]:
        pick(tower, guest)
    tower.press("roll")
    for _ in range(FORMATS.index(mode) if mode else 0):
        tower.choose("Mode")


def begin(tower, game, players, mode=""):
    """From Home on a new tower to the Witch's first throw. Any draw is in seat order."""
    seat(tower, game, players, mode)
    tower.rig(6, *[1] * (players - 1))
    if mode in FORMATS[1:]:
        tower.rig(*[1] * (players - 1))
    tower.press("roll")
    if game == "Showdown" and players > 2:
        tower.press("roll")


def standings(tower):
    """The cup, as (monster, place, points, reason)."""
    from moontower.games.party.side.cup import standings as ranked

    return ranked(tower.app.stage.flow.table.evening)


def throw(tower, faces):
    tower.rig(*[int(face) for face in faces])
    tower.press("roll")


def fix(tower, *labels):
    tower.hold("back")
    tower.choose("Fix")
    for label in labels:
        pick(tower, label)


def hand(tower, faces, hold="", fresh=None):
    """Throw a Showdown hand, hold just the dice at these keys, and throw the rest."""
    throw(tower, faces)
    for key, label in zip("12345", tower.labels):  # noqa: B905 - MicroPython has no `strict`
        if (label == "Held") != (key in hold):
            tower.press(key)
    throw(tower, faces if fresh is None else fresh)


def says(tower, *phrases):
    for words in phrases:
        assert words.lower() in tower.text.lower(), tower.text


def go_to(tower, game):
    tower.hold("back")
    tower.choose("Leave")
    tower.choose(game)


def guests_change(tower, joining=(), leaving=()):
    tower.hold("back")
    tower.choose("Fix")
    tower.choose("Who?")
    for guest in joining:
        pick(tower, guest)
    for guest in leaving:
        pick(tower, guest, hold=True)
    said = tower.text
    if tower.labels[0] != "Again":
        tower.press("roll")
    return said


def witch_wins_a_hunt(tower):
    for faces in ("66666", "11111", "66666", "11111", "11111"):
        throw(tower, faces)
        tower.press("1")


def match(tower, leader_wins=True):
    """A race to two, won 2-0."""
    strong, weak = ("66666", "12346") if leader_wins else ("12346", "66666")
    for faces in (strong, weak, weak, strong):
        hand(tower, faces)
    tower.press("roll")


def play_on(tower, seed, after_press):
    """Play to the finale with no plan, keeping off the keys that open other screens."""
    for _ in range(_MOST_PRESSES):
        labels = tower.labels
        if labels[0] == "Again":
            return
        # MicroPython's `random` gives other numbers than CPython's.
        seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF
        keys = [
            str(at + 1) for at, label in enumerate(labels) if label not in ("", "Who?", "Table")
        ]
        buttons = keys + ["roll"] * (12 if "Hold" in labels else 3)
        tower.press(buttons[(seed >> 16) % len(buttons)])
        after_press()
    raise AssertionError("the game did not end; the screen says " + tower.text)


def trace(folder, index, note=print):
    """Play one of EVERY_GAME, noting each settled screen. Returns the tower."""
    game, players, mode = EVERY_GAME[index]
    tower = Tower(read_assets(folder), index, skip_frames=True)
    seat(tower, game, players, mode)
    if mode or index % 2:
        tower.press("2")  # the other variant
    tower.press("roll")
    play_on(tower, index, lambda: note(f"{digest(tower.frame)} {tower.leds}"))
    return tower
