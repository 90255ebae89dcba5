"""What a voice says for a text on the screen. The tower itself never loads this."""

from moontower import words
from moontower.words.reader import key_of

# The contexts, in a catalogue, of a text's spoken form and of a shortened text in full.
SPOKEN = "spoken"
IN_FULL = "in full"


def aloud(line: str) -> str:
    """`line` with the spoken form of each text in it that has one. Its pictures are left."""
    for spoken, (shown, places) in sorted(words.said.items(), key=_longest_first):
        if shown in line:
            line = line.replace(shown, words.trc(SPOKEN, spoken, **places))
    in_full = words.catalogue.forms(key_of(line, IN_FULL)) if words.catalogue else ()
    return (in_full[0] if in_full else line).replace("\xad", "").replace("\xa0", " ")


def _longest_first(entry: "tuple[str, tuple[str, object]]") -> "tuple[int, str]":
    return -len(entry[1][0]), entry[0]
