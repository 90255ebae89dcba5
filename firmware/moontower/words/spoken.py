"""What a voice says for a text on the screen. The tower itself never loads this."""

from moontower import words
from moontower.words.reader import key_of

# The contexts, in a catalogue, of a text's spoken form and of a shortened text in full.
SPOKEN = "spoken"
IN_FULL = "in full"
# Stands for a place in a shortened text. All such texts are the forms of one entry of that name,
# each followed by its text in full.
GAP = "\2"


def aloud(line: str) -> str:
    """`line` with the spoken form of each text in it that has one. Its pictures are left."""
    for spoken, (shown, places) in sorted(words.said.items(), key=_longest_first):
        if shown in line:
            line = line.replace(shown, words.trc(SPOKEN, spoken, **places))
    return _in_full(line).replace("\xad", "").replace("\xa0", " ")


def _in_full(line: str) -> str:
    catalogue = words.catalogue
    if not catalogue:
        return line
    forms = catalogue.forms(key_of(GAP, IN_FULL))
    for at in range(1, len(forms), 2):
        places = _places(line, forms[at - 1])
        if places:
            return forms[at].format(*places)
    return (catalogue.forms(key_of(line, IN_FULL)) or [line])[0]


def _places(line: str, short: str) -> "list[str]":
    """What fills the gaps of `short` to make `line`; nothing, if it is another text."""
    first, *pieces = short.split(GAP)
    last = pieces.pop()
    if not (line.startswith(first) and line.endswith(last)):
        return []
    places = [line[len(first) : len(line) - len(last)]]
    for piece in pieces:
        places += places.pop().split(piece, 1)
    return places if len(places) > len(pieces) else []


def _longest_first(entry: "tuple[str, tuple[str, object]]") -> "tuple[int, str]":
    return -len(entry[1][0]), entry[0]
