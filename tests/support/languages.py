"""A made-up language, and a watch for English on a tower that should speak another."""

import re
from contextlib import contextmanager
from itertools import accumulate
from unittest.mock import patch

from babel.messages import Catalog

from moontower import words
from moontower.show.art import Font
from moontower.show.side import speech
from moontower.store.settings import OPTIONS
from moontower.words import LANGUAGES, capitals
from moontower_host import languages
from moontower_host.languages import forms
from moontower_host.portable.sim.tower import TowerError

MADE_UP = "eo"  # any code that Babel knows
_ACCENTED = str.maketrans("aeouyAEOUY", "áéöüÿÁÉÖÜŸ")
_NO_WORD = re.compile(r"(%\(\w+\)[-+0-9]*[sd]|%%|\{\w+\})")
_WORD = re.compile(r"\b[^\W\d_]{2,}\b")
_NUMBERED_SET = re.compile(r"Set \d")  # a name, which is saved
_IN_EVERY_LANGUAGE = " ".join(["Moontower GRB RGB GRBW SSD SH SPI ACK", *dict(LANGUAGES).values()])


def accented(text):
    pieces = _NO_WORD.split(text)
    return "".join(piece if n % 2 else piece.translate(_ACCENTED) for n, piece in enumerate(pieces))


def made_up(template, translate=accented):
    """A catalogue of everything in `template`. Like French, it counts 0 as one."""
    catalogue = Catalog(MADE_UP)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for message in template:
        if message.id:
            texts = tuple(map(translate, forms(message.id)))
            string = texts if message.pluralizable else texts[0]
            notes, context = message.auto_comments, message.context
            catalogue.add(message.id, string, message.locations, (), notes, context=context)
    return catalogue


@contextmanager
def on_offer(code, catalogue):
    """Lets the setting be this language too. Gives the file that a tower needs for it."""
    option = OPTIONS["language"]
    listed = LANGUAGES if code in dict(LANGUAGES) else (*LANGUAGES, (code, "..."))
    with (
        patch.object(option, "choices", (*option.choices, code)),
        patch.object(words, "LANGUAGES", listed),
    ):
        yield {f"assets/words_{code}.bin": languages.tower_file(catalogue)}


def _words(text):
    return set(_WORD.findall(capitals(_NO_WORD.sub(" ", text).replace("\xad", ""))))


class Stranger:
    """Knows only the words of a catalogue. While it is entered, it reads all that is drawn."""

    own = ""  # words that the tower's owner has typed

    def __init__(self, catalogue):
        self._code = str(catalogue.locale)
        self._known = _words(_IN_EVERY_LANGUAGE)
        for message in languages.translated(catalogue, ".py"):
            text = " ".join(forms(message.string)).replace("\xad", "~")
            self._known |= _words(text.replace("~", ""))
            for word in re.findall(r"\w+(?:~\w+)+", text):  # a key may break it in two
                whole = word.replace("~", "")
                for cut in accumulate(map(len, word.split("~"))):
                    self._known |= _words(whole[:cut] + " " + whole[cut:])
        self._drawn = set()

    def __enter__(self):
        row = Font.row

        def noting(font, codes, page):
            if words.catalogue:  # and not by an English tower beside this one
                self._drawn.add(bytes(codes))
            return row(font, codes, page)

        self._patch = patch.object(Font, "row", noting)
        self._patch.start()
        return self

    def __exit__(self, *error):
        self._patch.stop()

    def unknown(self, tower):
        """The lines, drawn since the last call or spoken now, that have a word from elsewhere."""
        lines = {*tower.text.split("\n"), *(codes.decode() for codes in self._drawn)}
        self._drawn.clear()
        if words.catalogue and words.catalogue.language != self._code:
            return {}  # somebody has chosen another in Setup
        try:
            director = tower.app.director
            if not tower.app.stage.takeover:
                lines.add(speech.news(director.view, director.notice))
        except TowerError:
            pass  # the self-test has no news
        own = _words(self.own)
        odd = {line: _words(_NUMBERED_SET.sub("", line)) - self._known - own for line in lines}
        return {
            line: sorted(odd[line])
            for line in lines
            # A key shows only the start of a face's word, which is in small letters.
            if odd[line] and not (line.islower() and self._begins_a_word(capitals(line), own))
        }

    def _begins_a_word(self, start, own):
        return len(start) > 3 and any(word.startswith(start) for word in self._known | own)

    def check(self, tower):
        unknown = self.unknown(tower)
        assert not unknown, f"still English: {unknown}"
