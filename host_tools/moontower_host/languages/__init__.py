"""The translations. Each CODE.po here serves the tower, the page and the printable cards.

In a translation, "~" is where a word may break, and "Short|In full" gives the tower's screen the
first and everything else the second.
"""

import gettext
import json
import re
import struct
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from moontower.words import LANGUAGES
from moontower.words.reader import BUCKETS, COUNTS, HEAD, key_of, names
from moontower.words.spoken import GAP, IN_FULL
from moontower_host.portable.sim.typography import straighten

FOLDER = Path(__file__).parent
PLACE = re.compile(r"%\((\w+)\)([-+0-9]*)[sd]")


def catalogues() -> dict[str, Catalog]:
    """Those of the tower's languages, by their codes."""
    return {code: read(code) for code, _ in LANGUAGES if code != "en"}


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A message's `id` or `string`, plural or not."""
    return [text] if isinstance(text, str) else list(text or [""])


def is_for(message: Message, *endings: str) -> bool:
    """Whether it comes from a file whose name ends so."""
    return any(path.endswith(endings) for path, _ in message.locations)


def translated(catalogue: Catalog, *endings: str) -> Iterator[Message]:
    for message in catalogue:
        if is_for(message, *endings) and all(forms(message.string)) and not message.fuzzy:
            yield message


def shortened(translation: str) -> str:
    """As the tower's screen shows it."""
    short = translation.partition("|")[0].replace("\xad", "~")
    return _unbroken(straighten(short)).replace("~", "\xad")


def in_full(translation: str) -> str:
    return _unbroken(translation.rpartition("|")[2]).replace("~", "").replace("\xad", "")


def _unbroken(text: str) -> str:
    """No line begins with the mark that French sets a space before."""
    return re.sub(r"(?<=\S) (?=[!?:;»])|(?<=«) ", "\xa0", text)


def numbered(text: str, english: str) -> str:
    """`text` for `str.format`, if `english`, all its forms together, has places."""
    order = names(english)
    return _fields(text, order) if order else text


def _fields(text: str, order: list[str]) -> str:
    def field(place: re.Match[str]) -> str:
        return "{" + str(order.index(place[1])) + (f":{place[2]}d" if place[2] else "") + "}"

    return PLACE.sub(field, text.replace("{", "{{").replace("}", "}}")).replace("%%", "%")


def _lengthening(translation: str) -> list[str]:
    """A shortened text with gaps for its places, and that text in full, to be filled with words.

    Nothing where the voice could not be sure of it: "4/5" may as well be a page's number.
    """
    short, full = shortened(translation), in_full(translation)
    order = [place[1] for place in PLACE.finditer(short)]
    gapped = PLACE.sub(GAP, short).replace("%%", "%")
    sure = any(map(str.isalpha, gapped)) and GAP * 2 not in gapped
    if "|" in translation and sure and order and set(names(full)) <= set(order):
        return [gapped, _fields(PLACE.sub(r"%(\1)s", full), order)]
    return []


def tower_file(catalogue: Catalog) -> bytes:
    """What `moontower.words.reader` reads."""
    texts: dict[int, str] = {}
    with_places: list[str] = []

    def add(english: str, context: str, text: str) -> None:
        if texts.setdefault(key_of(english, context), text) != text:
            raise ValueError(f'the key of "{english}" clashes with that of another text')

    for message in translated(catalogue, ".py"):
        english, given = "".join(forms(message.id)), forms(message.string)
        shown = [numbered(shortened(form), english) for form in given]
        add(english, str(message.context or ""), "\1".join(shown))
        if "|" in given[0] and not names(english):
            texts.setdefault(key_of(shown[0], IN_FULL), in_full(given[0]))
        with_places += [text for form in given for text in _lengthening(form)]
    add(GAP, IN_FULL, "\1".join(with_places))
    buckets = [b""] * BUCKETS
    for key, text in sorted(texts.items()):
        buckets[key % BUCKETS] += b"\0%x=%b" % (key // BUCKETS, text.encode())
    pieces = [_padded(piece + b"\0") for piece in buckets]
    starts = accumulate((len(piece) // 4 for piece in pieces), initial=-(-HEAD // 4))
    head = _plural_forms(catalogue) + struct.pack(f"<{BUCKETS + 1}H", *starts)
    return _padded(head) + b"".join(pieces)


def tower_files() -> dict[str, bytes]:
    return {f"assets/words_{code}.bin": tower_file(each) for code, each in catalogues().items()}


def page_module(by_code: dict[str, Catalog]) -> bytes:
    """catalogues.js, which web/page/words.js imports."""
    own_names = dict(LANGUAGES)
    page: dict[str, object] = {"en": {"name": own_names["en"], "plurals": "", "texts": {}}}
    for code, catalogue in by_code.items():
        texts = {
            f"{message.context or ''}|{forms(message.id)[0]}": [
                *map(in_full, forms(message.string))
            ]
            for message in translated(catalogue, ".js", ".html")
        }
        plurals = "".join(map(str, _plural_forms(catalogue)))
        page[code] = {"name": own_names.get(code, code), "plurals": plurals, "texts": texts}
    return f"export default {json.dumps(page, ensure_ascii=False)};\n".encode()


def _plural_forms(catalogue: Catalog) -> bytes:
    return bytes(map(gettext.c2py(catalogue.plural_expr), range(COUNTS)))


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
