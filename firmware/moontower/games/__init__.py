"""The one table of games. Home's keys, the saves, the settings and tower.toml follow from it."""


class Game:
    """`name` is also that of its save, and of its folder here, whose flow.py has `begin(stage)`.

    A `party` game shares its guests with the others. A `variant` is the game's own setting: its
    name, its values with the default first, and what it means.
    """

    def __init__(
        self,
        name: str,
        title: str,
        label: str,
        tile: str = "",
        party: bool = False,
        variant: "tuple[str, tuple[int, ...], str] | None" = None,
    ) -> None:
        self.name = name
        self.title = title
        self.label = label  # on its key
        self.tile = tile or name  # the picture over its key
        self.party = party
        self.variant = variant


JUST_DICE = "just_dice"
DOORSTEP = "doorstep"  # a mode that is saved and refereed like a game

# In the order of Home's keys.
GAMES = (
    Game("haunted", "Haunted Halloween", "Board\ngame"),
    Game(
        "ghost_hunt",
        "Ghost Hunt",
        "Ghost\nHunt",
        party=True,
        variant=("ghost_hunt_target", (13, 21), "The score to reach in Ghost Hunt"),
    ),
    Game(
        "vault",
        "Monster's Vault",
        "Vault",
        party=True,
        variant=("vault_turns", (5, 3), "Turns each in Monster's Vault"),
    ),
    Game(
        "showdown",
        "Midnight Showdown",
        "Show-\ndown",
        party=True,
        variant=("showdown_wins", (3, 2), "Duels to win a match of Midnight Showdown"),
    ),
    Game(JUST_DICE, "Just Dice", "Just\nDice"),
)

NAMES = tuple([game.name for game in GAMES])
PARTY_GAMES = tuple([game.name for game in GAMES if game.party])
RECORDS = NAMES + ("settings", DOORSTEP)  # the saves that power-on reads
VARIANTS = {game.name: game.variant for game in GAMES if game.variant}


def title(name: str) -> str:
    """What players call a game, or any other record."""
    return GAMES[NAMES.index(name)].title if name in NAMES else name[0].upper() + name[1:]
