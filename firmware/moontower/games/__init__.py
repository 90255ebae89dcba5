"""The one table of games. Home's keys, the saves, the settings and tower.toml follow from it."""

from moontower.words import later, tr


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
    Game("haunted", later("Haunted Halloween"), later("Board game", "key")),
    Game(
        "ghost_hunt",
        later("Ghost Hunt"),
        later("Ghost Hunt", "key"),
        party=True,
        variant=("ghost_hunt_target", (13, 21), "The score to reach in Ghost Hunt"),
    ),
    Game(
        "vault",
        later("Monster's Vault"),
        later("Vault", "key"),
        party=True,
        variant=("vault_turns", (5, 3), "Turns each in Monster's Vault"),
    ),
    Game(
        "showdown",
        later("Midnight Showdown"),
        later("Show\xaddown", "key"),
        party=True,
        variant=("showdown_wins", (3, 2), "Duels to win a match of Midnight Showdown"),
    ),
    Game(JUST_DICE, later("Just Dice"), later("Just Dice", "key")),
)

NAMES = tuple([game.name for game in GAMES])
PARTY_GAMES = tuple([game.name for game in GAMES if game.party])
RECORDS = NAMES + ("settings", DOORSTEP)  # the saves that power-on reads
VARIANTS = {game.name: game.variant for game in GAMES if game.variant}


def title(name: str) -> str:
    """What players call a game, or any other record."""
    if name in NAMES:
        return tr(GAMES[NAMES.index(name)].title)
    return tr("Doorstep") if name == DOORSTEP else tr("Settings")
