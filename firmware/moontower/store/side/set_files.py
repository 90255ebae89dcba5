"""Reads and writes the owner's sets, keeping none in memory, and holds the ready-made ones."""

from moontower.store import Store
from moontower.store.side.sets import RECORDS
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.board.ports import Storage

# They take the places after the owner's. A save names one in English, whatever the screen says.
_READY_MADE = (
    # Translators: the names of sets of dice, in 16 letters at most.
    [later("Two dice"), "dice"] + ["6"] * 2,
    [later("Five dice"), "dice throws=3 total=0"] + ["6"] * 5,
    [later("Six dice"), "dice total=0"] + ["6"] * 6,
    [later("Picture dice"), "dice total=0"] + ["witch,ghost,pumpkin,moon,star,cat"] * 6,
    [later("Battle"), "dice versus=3"] + ["6"] * 5,
    # Translators: a die with twenty sides.
    [later("d20"), "dice", "20"],
    [later("Colour"), "dice", "red,orange,yellow,green,blue,purple"],
    [later("Coin"), "dice", "heads,tails"],
)
OWN = len(RECORDS)
PLACES = OWN + len(_READY_MADE)


def load(files: "Storage", place: int) -> "tuple[list[str], str | None]":
    """The set at this place, or [] if there is none, and the store's notice of any trouble."""
    if place >= OWN:
        return _READY_MADE[place - OWN], None
    store = Store(files)  # the tower's own would keep every set that it had read
    payload = store.load(RECORDS[place])
    return payload.decode().split("\n") if payload else [], store.take_notice(RECORDS[place])


def save(files: "Storage", place: int, lines: "list[str]") -> bool:
    """Whether it is safe on the flash. [] erases the set."""
    return Store(files).save(RECORDS[place], "\n".join(lines).encode())
