"""A View as plain text, for scripts and screen readers. The tower itself never loads this."""

from moontower.controls import KEYS
from moontower.show.bodies import Card
from moontower.words import later, tr, trc, trn
from moontower.words.spoken import aloud

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.show.view import View

# How pictures in a row are read in any language. Each is replaced in this order.
_PHRASES = (
    ("!  {roll}", "! {roll}"),
    ("  {roll}", ". {roll}"),
    ("{crown} {crown}", "{crown}"),
    ("}{die", "} {die"),
)
# What each small picture says. One that only decorates the words beside it says nothing.
WORDS = {
    "roll": later("Roll:", "picture"),
    "back": later("Back", "picture"),
    "nosave": later("(not saving)", "picture"),
    "warn": later("(warning)", "picture"),
    "mute": later("(muted)", "picture"),
    "hand": later("(real dice)", "picture"),
    "fixed": later("(fixed)", "picture"),
    "crown": later("(crown)", "picture"),
    "lock": later("(held)", "picture"),
    "home": later("houses", "picture"),
    "boost": later("Boost token", "picture"),
    "glow": later("glow stick", "picture"),
    "secret": later("secret candy", "picture"),
    "candy": later("candy", "picture"),
    "moon": later("moon", "picture"),
    "ghost": later("Ghost", "picture"),
}
_NAMES = (
    later("Witch", "picture"),
    later("Vampire", "picture"),
    later("Frank", "picture"),
    later("Mummy", "picture"),
    later("Werewolf", "picture"),
    later("Bones", "picture"),
    later("Jack", "picture"),
    later("Cat", "picture"),
    later("Phantom", "picture"),
    later("Banshee", "picture"),
)
_SILENT = "next close down up pumpkin ghost_die same check cross coin danger star"
WORDS.update({"die%d" % face: str(face) for face in range(1, 7)})
WORDS.update({name.lower(): name for name in _NAMES})
WORDS.update(dict.fromkeys(_SILENT.split(), ""))


def spoken(line: str) -> str:
    """`line` with words for its pictures. A picture near its own word is not said twice."""
    line = aloud(line)
    for phrase, words in _PHRASES:
        line = line.replace(phrase, words)
    pieces = line.split("{")
    said = rest = pieces[0]
    for piece in pieces[1:]:
        before = rest.strip()
        name, _, rest = piece.partition("}")
        word = WORDS[name]
        if word and not word.isdigit():
            word = trc("picture", word)
        count = before.rpartition(" ")[2]
        if name == "candy" and count.isdigit():
            word = trn("%(n)d candy", "%(n)d candies", int(count))[len(count) + 1 :]
        stem = word.strip("(:").lower()[:5].rstrip(")")
        if name != "roll" and not word.isdigit() and stem in _near(said, name, rest):
            word = ""
        elif name == "star" and rest[:1].isalpha():
            word = tr("Power ready:")
        elif name == "phantom" and before in [trc("picture", each) for each in _NAMES]:
            word = tr("(played by the Phantom)")
        joined = rest[:1] in ",.?;:]'"
        said += ("" if said[-1:] == "[" else " ") + word + ("" if joined else " ") + rest
    return " ".join(said.split()).replace(" ,", ",").replace(" .", ".")


def _near(before: str, name: str, after: str) -> str:
    """The words that a picture may belong to: a monster's follow it, and a count's lead."""
    return (before + after if name in ("home", "fixed", "crown") else after[:24]).lower()


def key_labels(view: "View") -> "list[str]":
    """What each key does; "" where it does nothing."""
    keys = [view.key(index) for index in range(KEYS)]
    labels = [key.name or key.label if key else "" for key in keys]
    return [aloud(label).replace("-\n", "").replace("\n", " ").strip() for label in labels]


def describe(view: "View", marks: str, notice: str) -> str:
    top = [spoken(part) for part in (view.title, marks, view.corner)]
    keys = [f"[{number} {label}]" for number, label in enumerate(key_labels(view), 1) if label]
    lines = [spoken(line) for line in notice.split("\n")]
    lines += [" | ".join([part for part in top if part])]
    lines += [spoken(line) for line in view.body.words()] + [" ".join(keys)]
    return "\n".join([line for line in lines if line])


def news(view: "View", notice: str) -> str:
    """What the voice says: any notice, and on a line of its own the view's news or its gist."""
    if view.news:
        gist = aloud(view.news())
    else:
        body = view.body.words()[: 2 if isinstance(view.body, Card) else 1]
        gist = " | ".join([spoken(line) for line in [view.title] + body if line.strip()])
    return (spoken(notice.partition("\n")[0]) + "\n" + gist).strip()
