"""What a translation must get right before it is built."""

import re
from collections.abc import Iterator

import click
from babel.messages import Catalog, Message

from moontower.words.spoken import SPOKEN
from moontower_host import artpack
from moontower_host.languages import PLACE, catalogues, forms, is_for, shortened

_PICTURE = re.compile(r"\{\w+\}")
_MOST_SHOWN = 20


def check() -> None:
    """Raise if any of the tower's languages has a fault."""
    if by_code := catalogues():
        from moontower_host.languages.finding import template  # slow to import

        wanted = template()
        found = [f"{code}.po: {each}" for code in by_code for each in faults(by_code[code], wanted)]
        if found:
            advice = f"{len(found)} in all. `make words` adds new texts to the catalogues."
            raise click.ClickException("\n".join([*found[:_MOST_SHOWN], advice]))


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    letters = artpack.letters()
    for english in wanted:
        if english.id:
            message = catalogue.get(english.id, english.context)
            for fault in _faults(english, message, letters):
                yield f'"{forms(english.id)[0]}" {fault}'


def _faults(english: Message, message: Message | None, letters: set[str]) -> Iterator[str]:
    if not message or forms(message.id) != forms(english.id) or not all(forms(message.string)):
        yield "is missing"
        return
    if message.fuzzy:
        yield "is marked fuzzy"
    for kind in ((".py",), (".js", ".html")):
        if is_for(english, *kind) and not is_for(message, *kind):
            yield "is used in a new place"
    whole = "".join(forms(english.id))
    places = {place[0] for place in PLACE.finditer(whole)}
    # "One candy" needs no number.
    optional = {"%(n)d", "%(n)s"} if english.pluralizable else set()
    for number, form in enumerate(forms(message.string)):
        for text in form.split("|"):
            has = {place[0] for place in PLACE.finditer(text)}
            if differing := (has ^ places) - (set() if number else optional & places):
                yield f'and "{text}" differ in {", ".join(sorted(differing))}'
            elif "%(" in PLACE.sub("", text):
                yield f'has a broken place in "{text}"'
            if text.count("*") % 2 != whole.count("*") % 2:
                yield f'has a star without its partner in "{text}"'
        if is_for(english, ".py"):
            shown = shortened(form)
            if differing := set(_PICTURE.findall(shown)) ^ set(_PICTURE.findall(whole)):
                yield f'and "{shown}" differ in {", ".join(sorted(differing))}'
            lacking = set(_PICTURE.sub("", PLACE.sub("", shown))) - letters - set(whole)
            if lacking and english.context != SPOKEN:
                yield f'has "{"".join(sorted(lacking))}", which a font lacks'
