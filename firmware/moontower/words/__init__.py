"""The players' texts, in the tower's language. The page's words.js has the same marks.

A text is a whole sentence, made when it is shown: never joined, broken into lines or saved.

    tr("Your turn!")
    tr("%(name)s wins", name=name)                 places; "{crown}" is a picture
    trn("%(n)d candy", "%(n)d candies", count)     a number
    trc("finish line", "Home")                     a word with two meanings
    tr("Tap {back}", spoken="Tap Back")            other words for the voice
    later("Witch")                                 in a table; `tr(NAMES[seat])` shows it
    capitals(name)                                 not `name.upper()`

A comment above that begins "Translators:" goes into the catalogues. The page's HTML and the cards
need no marks. `make words ARGS=unmarked` lists what may have been missed.

For a Pico, the build turns a call with places into `tr("{0} wins", KEY).format(name)`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.board.ports import Storage
    from moontower.words.reader import Catalogue

# Each language, and its own name for itself. A further one is a line here, and its .po file.
LANGUAGES = (
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
)

catalogue: "Catalogue | None" = None  # English needs none
# For each spoken form in use, the text that was last shown for it, and what filled its places.
said: "dict[str, tuple[str, dict[str, object]]]" = {}


def use(files: "Storage", language: str) -> None:
    """From now on, give texts in this language; or in English, if its file cannot be read."""
    global catalogue
    if not catalogue or catalogue.language != language:
        catalogue = None
        if language != "en":
            from moontower.words.reader import read

            catalogue = read(files, language)


def forget() -> None:
    """Give back the memory of the texts that have been used."""
    said.clear()
    if catalogue:
        catalogue.forget()


def later(text: str, context: str = "") -> str:
    """Marks a text in a table, and leaves it English for `tr` or `trc`."""
    return text


def tr(text: str, context: "str | int" = "", spoken: str = "", **places: object) -> str:
    """`text`, with its "%(name)s" places filled. A voice says `spoken` instead, if there is one."""
    if catalogue:
        text = catalogue.text(text, context, places)
    elif places:
        text %= places
    if spoken:
        said[spoken] = (text, places)
    return text


def trc(context: str, text: str, **places: object) -> str:
    """The same for words with several meanings. `context` says which this is."""
    if catalogue:
        return catalogue.text(text, context, places)
    return text % places if places else text


def trn(one: str, many: str, n: int, context: "str | int" = "", **places: object) -> str:
    """The form that goes with the number `n`, which also fills any "%(n)d"."""
    if not isinstance(context, int):
        places["n"] = n
    if catalogue:
        return catalogue.text(one, context, places, many, n)
    text = one if n == 1 else many
    return text % places if places else text


def capitals(text: str) -> str:
    """`text.upper()`, which on MicroPython knows no accents. A sharp s stays as it is."""
    codes = text.encode()
    if len(codes) == len(text):
        return text.upper()
    return "".join([_capital(ord(letter)) for letter in text])


def _capital(code: int) -> str:
    if 0x61 <= code <= 0x7A or 0xE0 <= code <= 0xFE:
        return chr(code - 0x20)
    return chr(0x152 if code == 0x153 else 0x178 if code == 0xFF else code)
