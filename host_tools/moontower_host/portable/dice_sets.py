"""Sets of dice as people type them, to and from the tower's form.

What is typed is a table ("dice" or "spinners"), a name and a value, as tower.toml gives them.
`moontower.store.side.sets` describes the tower's form.
"""

from moontower.store import LOST, NEWER, OLDER
from moontower.store.side import sets
from moontower.store.side.sets import DICE, LONGEST_NAME, MOST_DICE, MOST_SIDES, SPINNERS
from moontower_host.portable.quoting import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from moontower.store import Store

    Set = list[str]

TABLES = (DICE, SPINNERS)
MOST_SETS = len(sets.RECORDS)
MOST_FACES = 20
LONGEST_WORD = 12
LARGEST_NUMBER = 9999
STARTERS = [text.split("\n") for text in sets.STARTERS]

_DIGITS = "0123456789"
_MARKS = "+-!?.:'/"
_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ " + _DIGITS + _MARKS
_NAME_LETTERS = _LETTERS + "&(),_"
_HOW = 'write dice as "d20 2d6", or faces as ["yes", "no"]'


def read_all(typed: "Iterable[Sequence[object]]") -> "list[Set]":
    """The set for each (table, name, value). A ValueError names the set and the cause."""
    found: list[Set] = []
    for table, name, value in typed:
        try:
            lines = [_name(str(name)), str(table)]
            lines += _dice(value, table == SPINNERS)
            if lines[0].lower() in [other[0].lower() for other in found]:
                raise ValueError("another set has this name")
            if len(found) == MOST_SETS:
                raise ValueError(f"the tower keeps {MOST_SETS} sets, and this is one more")
        except ValueError as error:
            called = quote(str(name).strip()) or "a set"
            raise ValueError(f"[{table}] {called}: {error}") from None
        found.append(lines)
    return found


def as_typed(lines: "Set") -> "tuple[str, str, object]":
    """The table, name and value that `read_all` turns into this set."""
    pieces: list[object] = []
    numbered: list[str] = []
    for die in lines[2:]:
        if "," not in die:
            numbered.append(die)
            continue
        if numbered:
            pieces.append(sets.notation(numbered))
            numbered = []
        pieces.append([int(face) if _is_number(face) else face for face in die.split(",")])
    if numbered:
        pieces.append(sets.notation(numbered))
    bare = len(pieces) == 1 and (lines[1] == SPINNERS or isinstance(pieces[0], str))
    return lines[1], lines[0], pieces[0] if bare else pieces


def trouble(store: "Store") -> "str | None":
    """The store's OLDER, LOST or NEWER, if that is true of any set. Ask before `saved`."""
    notices = [store.take_notice(record) for record in sets.RECORDS]
    for notice in (NEWER, LOST, OLDER):
        if notice in notices:
            return notice
    return None


def saved(store: "Store") -> "list[Set]":
    return [lines for lines in [_load(store, place) for place in range(MOST_SETS)] if lines]


def save(store: "Store", wanted: "list[Set]") -> bool:
    """Make these the tower's only sets. Returns whether they are safe on its flash."""
    if saved(store) == wanted:
        return True
    for place, record in enumerate(sets.RECORDS):
        lines = wanted[place] if place < len(wanted) else []
        if _load(store, place) != lines and not store.save(record, "\n".join(lines).encode()):
            return False
    return True


def _load(store: "Store", place: int) -> "Set":
    payload = store.load(sets.RECORDS[place])
    if payload is None:
        return sets.starter(place)
    return payload.decode().split("\n") if payload else []


def _name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise ValueError("it needs a name")
    _check("the name", name, _NAME_LETTERS, LONGEST_NAME)
    return name


def _check(what: str, text: str, letters: str, longest: int) -> None:
    for letter in text:
        if letter not in letters:
            lacks = f'{what} has "{quote(letter)}", which the font lacks; '
            raise ValueError(lacks + "use A to Z, 0 to 9, spaces and " + letters.partition("9")[2])
    if len(text) > longest:
        raise ValueError(f"{what} is too long: it has {len(text)} letters, and {longest} fit")


def _dice(value: object, spinner: bool) -> "list[str]":
    if not isinstance(value, (str, list)):
        raise ValueError(_HOW)
    pieces = value if isinstance(value, list) else [value]
    # With no die in it, a list is one die's faces.
    if isinstance(value, list) and not any(map(_has_dice, pieces)):
        pieces = [value]
    dice: list[str] = []
    for piece in pieces:
        if isinstance(piece, list):
            dice.append(_own_die(piece))
        elif not isinstance(piece, str):
            raise ValueError("a face is loose among the dice; put each die's faces inside [ ]")
        elif "," in piece and not _has_dice(piece):
            dice.append(_own_die(piece.strip(" ,").split(",")))
        else:
            dice += _numbered(piece)
        if len(dice) > MOST_DICE:
            raise ValueError(f"it has more than {MOST_DICE} dice, which is the limit")
    if not dice:
        raise ValueError("it has no faces; " + _HOW)
    if spinner and len(dice) > 1:
        raise ValueError('a spinner is one list of faces, as in ["yes", "no"]')
    return dice


def _words(text: str) -> "list[str]":
    return text.lower().replace(",", " ").replace("+", " ").split()


def _is_die(word: str) -> bool:
    count, d, sides = word.partition("d")
    return bool(d and sides) and not (count + sides).strip(_DIGITS)


def _has_dice(piece: object) -> bool:
    if isinstance(piece, str):
        return any(map(_is_die, _words(piece)))
    return isinstance(piece, list)


def _numbered(text: str) -> "list[str]":
    dice = []
    for word in _words(text):
        if not _is_die(word):
            raise ValueError(f'"{quote(word)}" is not a die; {_HOW}')
        count, _, sides = word.partition("d")
        if len(sides) > 9 or not 2 <= int(sides) <= MOST_SIDES:
            raise ValueError(f"{quote(word)} cannot be: a die has 2 to {MOST_SIDES} sides")
        if len(count) > 9 or not 1 <= int(count or "1") <= MOST_DICE:
            raise ValueError(f"{quote(word)} cannot be: a set has 1 to {MOST_DICE} dice")
        dice += [str(int(sides))] * int(count or "1")
    return dice


def _own_die(faces: "Sequence[object]") -> str:
    if not 2 <= len(faces) <= MOST_FACES:
        has = {0: "no faces", 1: "only one face"}.get(len(faces), f"{len(faces)} faces")
        raise ValueError(f"it has {has}; give 2 to {MOST_FACES}, with commas between")
    return ",".join([_face(face) for face in faces])


def _is_number(text: str) -> bool:
    digits = text[1:] if text[:1] == "-" else text
    return 0 < len(digits) < 10 and not digits.strip(_DIGITS) and str(int(text)) == text


def _face(typed: object) -> str:
    if isinstance(typed, bool):
        return str(typed).lower()
    if isinstance(typed, str):
        word = " ".join(typed.split()) or "blank"
        _check(f'the face "{quote(word)}"', word, _LETTERS, LONGEST_WORD)
        digits = word[1:] if word[0] in "+-" else word
        if not digits or digits.strip(_DIGITS):
            return word
        typed = int(word)
    if not isinstance(typed, int):
        raise ValueError('a face is a whole number or a word; for any other, use quotes: "1.5"')
    if abs(typed) > LARGEST_NUMBER:
        raise ValueError(f"a number on a face is from -{LARGEST_NUMBER} to {LARGEST_NUMBER}")
    return str(typed)
