"""Gathers every marked text of the firmware, the page and the cards into one template."""

import ast
import re
import tomllib
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from babel.messages import Catalog
from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

import moontower
from moontower.words.spoken import SPOKEN
from moontower_host.languages.marks import Mark, marks
from moontower_host.languages.rooms import room_for

# The text or its two forms, its context, and notes for the translator.
Found = tuple[str | tuple[str, ...], str, list[str]]

_HOST = Path(__file__).parent.parent
_HINT = "Translators:"
_IN_JAVASCRIPT = {
    "tr": ("text",),
    "later": ("text", "context"),
    "trc": ("context", "text"),
    "trn": ("text", "many"),
}
STRING = re.compile(r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""")
_TEXT = rf"((?:{STRING.pattern})(?:\s*\+\s*(?:{STRING.pattern}))*)"
_CALL = re.compile(rf"\b(tr|trc|trn|later)\(\s*{_TEXT}(?:\s*,\s*{_TEXT})?")
_WORDS = re.compile(r"[^$]*?[A-Za-z]")  # the site's build fills what follows a $
_ATTRIBUTES = ("aria-label", "title", "alt", "placeholder")  # as in web/page/words.js


def sources() -> dict[str, Path]:
    """The files that may have players' texts, by a short name. A wheel has none of hardware/."""
    firmware, hardware = Path(moontower.__file__).parent, _HOST.parents[1] / "hardware"
    patterns = {
        firmware: ("**/[!.]*.py",),
        _HOST: (
            "portable/**/[!.]*.py",
            "web/page/[!.]*.js",
            "site/app/[!.]*.js",
            "web/page/index.html",
            "site/parts/more.html",
        ),
        hardware: ("cards/[!.]*.toml", "workshop/cards.py"),
    }
    return {
        path.relative_to(folder).as_posix(): path
        for folder, globs in patterns.items()
        for glob in globs
        for path in sorted(folder.glob(glob))
    }


def template() -> Catalog:
    catalogue = Catalog(project="Moontower")
    for name, path in sources().items():
        for text, context, notes in texts_in(name, path.read_text(encoding="utf-8")):
            notes += ["Only spoken"] * name.endswith(("/news.py", "/speech.py"))
            catalogue.add(text, None, [(name, 0)], auto_comments=notes, context=context or None)
    return catalogue


def texts_in(name: str, source: str) -> Iterator[Found]:
    readers = {".py": _in_python, ".js": _in_javascript, ".html": _in_html, ".toml": _in_card}
    try:
        yield from readers[Path(name).suffix](source)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error


def _in_python(source: str) -> Iterator[Found]:
    if "moontower.words" not in source:
        return
    tree, lines = ast.parse(source), source.split("\n")
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    for mark in sorted(marks(tree), key=lambda mark: (mark.call.lineno, mark.call.col_offset)):
        if mark.unfilled:
            raise ValueError(f'nothing fills {", ".join(mark.unfilled)} in "{mark.text}"')
        notes = _hint(mark, lines, parents)
        if room := room_for(mark.call, parents):
            notes.append(str(room))
        yield (mark.text, mark.many) if mark.many else mark.text, mark.context, notes
        if mark.spoken:
            yield mark.spoken, SPOKEN, [f'What the voice says for "{mark.text}"']


def _hint(mark: Mark, lines: list[str], parents: dict[ast.AST, ast.AST]) -> list[str]:
    """The comment over the call's line, or else over its statement."""
    statement: ast.AST = mark.call
    while not isinstance(statement, ast.stmt):
        statement = parents[statement]
    for number in (mark.call.lineno, statement.lineno):
        above = (line.strip() for line in reversed(lines[: number - 1]))
        comment = [line.lstrip("# ") for line in takewhile(lambda line: line[:1] == "#", above)]
        if hint := " ".join(reversed(comment)).partition(_HINT)[2].strip():
            return [hint]
    return []


def _in_javascript(source: str) -> Iterator[Found]:
    # Babel's own extractor misses a call among another's arguments.
    for call in _CALL.finditer(source):
        texts = [
            "".join(map(ast.literal_eval, STRING.findall(each))) for each in call.groups("")[1:]
        ]
        given = dict(zip(_IN_JAVASCRIPT[call[1]], texts, strict=False))
        if text := given.get("text"):
            above = source[: call.start()].split("\n")[-2:-1]
            notes = [line.partition(_HINT)[2].strip(" */") for line in above if _HINT in line]
            yield (
                (text, given["many"]) if "many" in given else text,
                given.get("context", ""),
                notes,
            )


def _in_html(source: str) -> Iterator[Found]:
    def inside(element: Tag) -> Iterator[Found]:
        if element.get("translate") == "no" or element.name in ("script", "style", "noscript"):
            return
        whole = " ".join(element.get_text().split())
        for name in _ATTRIBUTES:
            if element.get(name):
                yield " ".join(str(element[name]).split()), "", []
        for child in element.children:
            if isinstance(child, Tag):
                yield from inside(child)
            elif type(child) is NavigableString and _WORDS.match(child):
                text = " ".join(child.split())
                yield text, "", [f'A part of "{whole}"'] if text != whole else []

    return inside(BeautifulSoup(source, "html.parser"))


def _in_card(source: str) -> Iterator[Found]:
    card = tomllib.loads(source)
    texts = [card.get("title"), card.get("goal")]
    texts += [each[-1] for each in (*card.get("steps", ()), *card.get("keys", ()))]
    for heading, lines in card.get("sections", {}).items():
        texts += [heading, *lines]
    return ((text, "", []) for text in texts if text)
