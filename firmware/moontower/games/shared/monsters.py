"""The players' monsters. A name is also that of its pictures and of its jingle."""

from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.show.view import Colour

COLOURS: "dict[str, Colour]" = {
    "witch": (150, 0, 255),
    "vampire": (255, 0, 10),
    "frank": (0, 255, 20),
    "mummy": (255, 200, 70),
    "werewolf": (0, 70, 255),
    "bones": (150, 220, 255),
    "jack": (255, 80, 0),
    "cat": (255, 20, 130),
    "phantom": (0, 255, 190),
}

_NAMES = {
    "witch": later("Witch"),
    "vampire": later("Vampire"),
    "frank": later("Frank"),
    "mummy": later("Mummy"),
    "werewolf": later("Werewolf"),
    "bones": later("Bones"),
    "jack": later("Jack"),
    "cat": later("Cat"),
    "phantom": later("Phantom"),
}
# Translators: a key is six letters wide, and \xad is where its label may break
_LABELS = {
    "vampire": later("Vam\xadpire", "key"),
    "werewolf": later("Were\xadwolf", "key"),
    "phantom": later("Phan\xadtom", "key"),
}
# Face and badge by name, each made once: nearly every screen needs them, and a new str is slow.
_WORDS: "dict[str, tuple[str, str]]" = {}


def name(monster: str) -> str:
    return tr(_NAMES[monster])


def face(monster: str) -> str:
    """The small portrait, to set in a line of text."""
    return _words(monster)[0]


def badge(monster: str) -> str:
    """The small portrait and the name."""
    return _words(monster)[1]


def label(monster: str) -> str:
    """The name, short enough for a key."""
    return trc("key", _LABELS[monster]) if monster in _LABELS else name(monster)


def _words(monster: str) -> "tuple[str, str]":
    called = tr(_NAMES[monster])
    if called not in _WORDS:
        picture = b"{" + monster.encode() + b"}"
        _WORDS[called] = (picture.decode(), (picture + b" " + called.encode()).decode())
    return _WORDS[called]
