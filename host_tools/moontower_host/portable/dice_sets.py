"""Sets of dice as people type them, to and from the tower's form.

What is typed is a table ("dice" or "spinners"), a name and a value, as tower.toml gives them.
`moontower.store.side.sets` describes the tower's form.
"""

from moontower.store import LOST, NEWER, OLDER
from moontower.store.side import sets
from moontower.store.side.sets import DICE, LONGEST_NAME, SPINNERS
from moontower_host.portable import dice_notation
from moontower_host.portable.dice_notation import DIGITS, HOW, LARGEST_NUMBER
from moontower_host.portable.quoting import quote
from moontower_host.portable.sim.typography import LETTERS, straighten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from moontower.store import Store

    Set = list[str]
    Typed = tuple[str, str, object]

TABLES = (DICE, SPINNERS)
MOST_SETS = len(sets.RECORDS)
MOST_FACES = 20
MOST_THROWS = 9
LONGEST_WORD = 12

_MARKS = "+-!?.:'/"
_NAME_MARKS = _MARKS + "&(),_%"
_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ " + DIGITS + LETTERS
_SPINNER = "spinner"
_SWITCH = {"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}


def read_all(typed: "Iterable[Sequence[object]]") -> "list[Set]":
    """The set for each (table, name, value). A ValueError names the set and the cause."""
    found: list[Set] = []
    for table, name, value in typed:
        try:
            lines = [_name(str(name))] + _read(value, table == SPINNERS)
            if sets.key(lines[0]) in [sets.key(other[0]) for other in found]:
                raise ValueError("another set has this name")
            if len(found) == MOST_SETS:
                raise ValueError(f"the tower keeps {MOST_SETS} sets, and this is one more")
        except ValueError as error:
            called = quote(str(name).strip()) or "a set"
            raise ValueError(f"[{table}] {called}: {error}") from None
        found.append(lines)
    return found


def as_typed(lines: "Set") -> "Typed":
    """The table, name and value that `read_all` turns into this set."""
    chosen = sets.Set(lines)
    pieces = [
        [int(face) if _is_number(face) else face for face in piece.split(",")]
        if "," in piece
        else piece
        for piece in chosen.pieces()
    ]
    bare = len(pieces) == 1 and (chosen.spinner or isinstance(pieces[0], str))
    value: dict[str, object] = {DICE: pieces[0] if bare else pieces}
    if chosen.throws:
        value["throws"] = chosen.throws
    if not chosen.total:
        value["total"] = False
    return SPINNERS if chosen.spinner else DICE, lines[0], value if len(value) > 1 else value[DICE]


def as_written(wanted: "list[Set]") -> "list[Typed]":
    """`as_typed` for a file with [dice] and then [spinners], in which the sets keep their order."""
    typed = [as_typed(lines) for lines in wanted]
    last = max([0] + [place for place, each in enumerate(typed) if each[0] == DICE])
    return [
        (DICE, name, {_SPINNER: value}) if table == SPINNERS and place < last else typed[place]
        for place, (table, name, value) in enumerate(typed)
    ]


def split_faces(text: str) -> "list[str]":
    """The faces in "yes, no". Raises ValueError if a comma may be part of a number."""
    faces = text.strip(" ,").split(",")
    spaced = ", " in text
    for index in range(1, len(faces)):
        left, right = faces[index - 1].strip().lstrip("+-"), faces[index].rstrip()
        thousands = 0 < len(left) < 4 and len(right) == 3 and not (left + right).strip(DIGITS)
        if thousands and (spaced or right[0] == "0"):
            raise ValueError(
                f"{left},{right} is ambiguous: write {left}{right} for one face, "
                + "or put a space after the comma for two"
            )
    return faces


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
    return payload.decode().split("\n") if payload else []


def _name(typed: str) -> str:
    name = " ".join(straighten(typed).split())
    if not name:
        raise ValueError("it needs a name")
    _check("the name", name, _NAME_MARKS, LONGEST_NAME)
    return name


def _check(what: str, text: str, marks: str, longest: int) -> None:
    if len(text) > longest:
        raise ValueError(f"{what} is too long: it has {len(text)} letters, and {longest} fit")
    for letter in text:
        if letter not in _LETTERS + marks:
            lacks = "only a name may have" if letter in _NAME_MARKS else "the screen cannot show"
            raise ValueError(
                f'{what} has "{quote(letter)}", which {lacks}; '
                + f"use letters, digits, spaces and {marks}"
            )


def _read(value: object, spinner: bool) -> "list[str]":
    """A set's lines, after its name."""
    rules: dict[str, int] = {}
    if isinstance(value, dict):
        given = {str(key).lower(): value[key] for key in value}
        for key in sorted(given):
            if key not in (DICE, _SPINNER, "throws", "total"):
                raise ValueError(f"a set has no {quote(key)}; it has dice, throws and total")
        if (DICE in given) == (_SPINNER in given):
            raise ValueError('give its dice once, as in { dice = "5d6", throws = 3 }')
        spinner = spinner or _SPINNER in given
        value = given.get(DICE, given.get(_SPINNER))
        rules = _options(given)
    dice = _dice(value, spinner, rules)
    if spinner and len(dice) > 1:
        raise ValueError("a spinner is one list of faces, with commas between")
    if spinner and any(rules.values()):
        raise ValueError("a spinner has no modifier, throws or total")
    if "versus" in rules:
        if not 0 < rules["versus"] < len(dice) or any("," in die for die in dice):
            raise ValueError("a battle has numbered dice on each side, as in 3d6 v 2d6")
        if any(rules.get(name) for name in ("bonus", "keep", "throws", "total")):
            raise ValueError("a battle has no modifier, kh, kl, throws or total")
    if rules.get("bonus") and rules.get("total") == 0:
        raise ValueError("a modifier is added to the total, so it needs one")
    stored = [name for name in sets.RULES if name in rules]
    words = [f"{name}={rules[name]}" for name in stored if rules[name] != getattr(sets.Set, name)]
    return [SPINNERS if spinner else " ".join([DICE] + words)] + dice


def _options(given: "dict[str, object]") -> "dict[str, int]":
    rules = {}
    if "throws" in given:
        throws = given["throws"]
        if isinstance(throws, str) and _is_number(throws.strip()):
            throws = int(throws)
        if type(throws) is not int or not 1 <= throws <= MOST_THROWS:
            raise ValueError(f"throws is a whole number from 1 to {MOST_THROWS}")
        rules["throws"] = throws
    if "total" in given:
        total = given["total"]
        word = str(total).strip().lower() if isinstance(total, (bool, str)) else ""
        if word not in _SWITCH:
            raise ValueError("total is true or false")
        rules["total"] = _SWITCH[word]
    return rules


def _dice(value: object, spinner: bool, rules: "dict[str, int]") -> "list[str]":
    if not isinstance(value, (str, list)):
        raise ValueError(HOW + ", or faces with commas between")
    pieces = value if isinstance(value, list) else [value]
    # With no die in it, a list is one die's faces. A spinner has only one, so D4 may be a face.
    if isinstance(value, list) and not any(isinstance(piece, list) for piece in pieces):
        several = len([piece for piece in pieces if not _is_empty(piece)]) > 1
        if (spinner and several) or not any(map(_has_dice, pieces)):
            pieces = [value]
    dice: list[str] = []
    for piece in pieces:
        if isinstance(piece, list):
            dice_notation.add(dice, _own_die(piece))
        elif isinstance(piece, str) and "," in piece and _is_faces(piece, spinner):
            dice_notation.add(dice, _own_die(split_faces(piece)))
        elif isinstance(piece, str) and (len(pieces) == 1 or not _is_word(piece)):
            dice_notation.read(piece, dice, rules)
        else:
            raise ValueError("a face is loose among the dice; put each die's faces inside [ ]")
    if not dice:
        raise ValueError("it has no faces or dice")
    return dice


def _has_dice(piece: object) -> bool:
    return isinstance(piece, str) and any(map(dice_notation.begins_with_dice, piece.split(",")))


def _is_faces(text: str, spinner: bool) -> bool:
    return not _has_dice(text) or (spinner and "," in text.strip(" ,+"))


def _is_empty(piece: object) -> bool:
    return isinstance(piece, str) and not piece.strip(" +")


def _is_word(text: str) -> bool:
    """Whether it does not even begin as notation does."""
    start = text.lstrip(" ,").lower().lstrip(DIGITS)
    die = start[:1] in ("d", "w") and start[1:2] in list(DIGITS + "%f")
    return not (die or _is_empty(text) or start[:1] in ("+", "-") or start in ("v", "vs"))


def _own_die(faces: "Sequence[object]") -> str:
    if not 2 <= len(faces) <= MOST_FACES:
        has = {0: "no faces", 1: "only one face"}.get(len(faces), f"{len(faces)} faces")
        raise ValueError(f"it has {has}; give 2 to {MOST_FACES}, with commas between")
    return ",".join([_face(face) for face in faces])


def _is_number(text: str) -> bool:
    digits = text[1:] if text[:1] == "-" else text
    return 0 < len(digits) < 10 and not digits.strip(DIGITS) and str(int(text)) == text


def _face(typed: object) -> str:
    sign = ""
    if isinstance(typed, bool):
        return str(typed).lower()
    if isinstance(typed, str):
        word = " ".join(straighten(typed).split()) or "blank"
        _check(f'the face "{quote(word)}"', word, _MARKS, LONGEST_WORD)
        digits = word[1:] if word[0] in "+-" else word
        if not digits or digits.strip(DIGITS):
            return word
        sign, typed = "+" * (word[0] == "+"), int(word)
    if not isinstance(typed, int):
        raise ValueError('a face is a whole number or a word; for any other, use quotes: "1.5"')
    if abs(typed) > LARGEST_NUMBER:
        raise ValueError(f"a number on a face is from -{LARGEST_NUMBER} to {LARGEST_NUMBER}")
    return sign + str(typed)
