"""The players' texts, in the tower's language. CONTRIBUTING.md says how to mark one."""

# Each language by its own name. A further one is a line here, and a catalogue.
LANGUAGES = (("en", "English"),)

# For each spoken form in use, the text that was last shown for it, and what filled its places.
said: "dict[str, tuple[str, dict[str, object]]]" = {}


def later(text: str, context: str = "") -> str:
    """Marks a text in a table, and leaves it English for `tr` or `trc`."""
    return text


def tr(text: str, spoken: str = "", **places: object) -> str:
    """`text`, with its "%(name)s" places filled. A voice says `spoken` instead, if there is one."""
    if places:
        text %= places
    if spoken:
        said[spoken] = (text, places)
    return text


def trc(context: str, text: str, **places: object) -> str:
    """The same for words with several meanings. `context` says which this is."""
    return text % places if places else text


def trn(one: str, many: str, n: int, **places: object) -> str:
    """The form that goes with the number `n`, which also fills any "%(n)d"."""
    places["n"] = n
    return (one if n == 1 else many) % places


def capitals(text: str) -> str:
    """`text.upper()`, which on MicroPython knows no accents."""
    return text.upper()
