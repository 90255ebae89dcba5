"""A translator's tools, which `make words` runs."""

import ast
import gettext
import io
import re
import sys
from collections import defaultdict, deque
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

import click
from babel.messages import Catalog
from babel.messages.pofile import write_po

import moontower_host.portable.sim  # noqa: F401 - supplies framebuf
from moontower import words
from moontower.show.art import Art, Font
from moontower.show.bodies import Card, Note
from moontower.show.canvas import Canvas, halves
from moontower.show.chrome import Chrome
from moontower.show.director import Director
from moontower.show.view import Key
from moontower.words.reader import COUNTS, Catalogue, key_of
from moontower_host import languages
from moontower_host.assets import assets
from moontower_host.languages import PLACE, checking, finding, forms, playing, rooms, shortened
from moontower_host.languages.marks import marks
from moontower_host.pictures import contact_sheet
from moontower_host.portable.sim import strict_canvas
from moontower_host.portable.sim.script import Script, ScriptError
from moontower_host.portable.sim.tower import TowerError
from support.languages import MADE_UP, Stranger, made_up, on_offer
from support.monkey import Monkey
from support.towers import new_flash

TESTS = Path(__file__).parent.parent
SHEETS = TESTS.parent / "build" / "sheets"
_ON_A_SHEET = 40
_PRESSES = 1500
_NOT_DRAWN = "portable/|workshop/|news.py|speech.py"
_DRAWERS = {
    Canvas: "text headline paragraph",
    Chrome: "title notice keys",
    Card: "draw",
    Note: "draw",
}
_CHANGING = re.compile(r"\d+|\{\w+\} ?\w*|, after .*")  # between one sight of a text and the next
_IDLE_HEADERS = re.compile(rb'(?m)^"(Project-Id|Report-|POT?-|Last-Trans|Language-Team).*\n')
_HEAD = """\
# Moontower's texts. Use the words of a games table, and the informal "you".
# Keep each %(place)s and {picture}, in any order, and the *stars* round a card's bold words.
# A %(name)s is mostly a monster's, of either gender, with no article.
# A ~ is where a word on a key may break. In "Short|In full", the tower's screen shows the first,
# and the voice, the page and the cards use the second. A letter's room is an average: i is narrow.
#"""
_WORDY = re.compile(r"\b[A-Z][a-z]{2}|\b[A-Z]{3,}\b|[a-z]{2} [a-z]{2}|\} [a-z]{3}")
_NOT_FOR_PLAYERS = (
    "rules/",
    "board/",
    "store/",
    "words/",
    "workshop/",
    "portable/sim/",
    "portable/jobs/",
)
_NOT_FOR_PLAYERS += ("portable/dice_", "portable/form", "portable/light", "portable/browser/care")


@click.group(invoke_without_command=True)
@click.pass_context
def main(context):
    if not context.invoked_subcommand:
        context.invoke(update)


@main.command()
@click.argument("codes", nargs=-1)
def update(codes):
    """Make or bring up to date these catalogues, or all that there are."""
    template = finding.template()
    known = {path.stem: languages.read(path.stem) for path in languages.FOLDER.glob("*.po")}
    seen = _rooms_noted(known.values()) if known else _rooms_in_play(template)
    for message in template:
        if not _rooms_of(message):
            message.auto_comments += sorted(map(str, seen.get(_key(message), ())))
    for code in codes or known:
        path = languages.FOLDER / f"{code}.po"
        catalogue = known[code] if code in known else _new_catalogue(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags -= {"python-format", "python-brace-format"}  # the build checks places
        file = io.BytesIO()
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        path.write_bytes(_IDLE_HEADERS.sub(b"", file.getvalue()))
        empty = sum(not all(forms(message.string)) for message in catalogue if message.id)
        print(f"{path}: {len(catalogue)} texts, {empty} to translate")


def _key(message):
    return key_of("".join(forms(message.id)), message.context or "")


def _rooms_of(message):
    return [room for room in rooms.ROOMS if str(room) in message.auto_comments]


def _rooms_noted(catalogues):
    return {_key(message): _rooms_of(message) for each in catalogues for message in each}


def _rooms_in_play(template):
    """Where each text is seen, by its key. The source does not say it of those in tables."""
    keys, seen, look_up = {}, defaultdict(set), Catalogue.text

    def text(self, english, context, places, many="", n=1):
        shown = look_up(self, english, context, places, many, n)
        keys[shown] = key_of(english + many, context)
        return shown

    def show(director, view, fresh, notice, now, show=Director.show):
        body = view.body
        placed = [(view.title, rooms.TITLE), (view.corner, rooms.CORNER), (notice, rooms.NOTICE)]
        placed += [
            (key.label, rooms.KEY if key.icon else rooms.PLAIN_KEY) for key in view.keys if key
        ]
        placed += [(view.fanfare and view.fanfare[1], rooms.FANFARE)]
        if isinstance(body, Note):
            placed += [(body.text, rooms.NOTE), (body.foot, rooms.FOOT)]
        note(placed)
        show(director, view, fresh, notice, now)

    def draw(card, canvas, draw=Card.draw):
        note([(card.headline, rooms.HEADLINE), (card.foot, rooms.FOOT)])
        note([(card.first, rooms.CARD), (card.second, rooms.CARD)])
        draw(card, canvas)

    def line(canvas, string, *where, line=Canvas.text, **options):
        if not seen.get(keys.get(string)):
            note([(string, rooms.LINE)])
        line(canvas, string, *where, **options)

    def note(placed):
        for shown, room in placed if words.catalogue else ():
            if isinstance(shown, str) and shown in keys:
                seen[keys[shown]].add(room)

    with (
        patch.object(Catalogue, "text", text),
        patch.object(Director, "show", show),
        patch.object(Card, "draw", draw),
        patch.object(Canvas, "text", line),
    ):
        _tour(MADE_UP, made_up(template, str))
    return seen


def _new_catalogue(code):
    catalogue = Catalog(code, header_comment=_HEAD, project="Moontower", fuzzy=False)
    form = gettext.c2py(catalogue.plural_expr)
    if len({form(n) for n in range(2, COUNTS)}) == 1 and form(1) != form(2):
        rule = "n > 1" if form(0) == form(1) else "n != 1"  # and no form for millions
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return catalogue


@main.command()
@click.argument("code")
def check(code):
    """What the build would refuse, and what is too long for a room that is known. Quick."""
    catalogue = languages.read(code)
    found = [f"FAULT {each}" for each in checking.faults(catalogue, finding.template())]
    found += too_long(catalogue)
    print("\n".join(found) or "Nothing found.")
    sys.exit(any(line.startswith(("FAULT", "TOO LONG")) for line in found))


def too_long(catalogue):
    canvas = Canvas(Art(io.BytesIO(assets()["assets/art.bin"])))
    for message in languages.translated(catalogue, ".py"):
        english = _sample(max(forms(message.id), key=len))
        for room in _rooms_of(message):
            font = getattr(canvas, room.font)
            limit = max(room.width, _width(canvas, english, room, font))
            smaller = canvas.font if room.font == "big" else canvas.tiny
            for text in (_sample(shortened(form)) for form in forms(message.string)):
                if (width := _width(canvas, text, room, font)) > limit:
                    fits = _width(canvas, text, room, smaller) <= limit
                    verdict = "small" if fits else "tight" if room.font == "tiny" else "TOO LONG"
                    yield f'{verdict} "{text}" for "{english}": {width} of {limit} pixels. {room}'


def _sample(text):
    return PLACE.sub(lambda place: "10" if place[0][-1] == "d" else "Mummy", text)


def _width(canvas, text, room, font):
    """The least in which it takes no more lines than the room has."""
    if room is rooms.PLAIN_KEY:
        return max(len(font.row(half, 0)) for half in halves(text))
    if room.lines == 1:
        return len(font.rows(text)[0])
    widths = range(room.width, 1000)
    lines = (canvas.wrap(text, width, font) for width in widths)
    return max(map(len, next(each for each in lines if len(each) <= room.lines)))


@main.command()
@click.argument("code")
@click.argument("only", nargs=-1)
def fit(code, only):
    """Play, list what does not fit or is still English, and draw the contact sheets.

    It plays the scripts of tests/scripts and the monkey; or only those named, such as vault monkey.
    """
    catalogue, used = languages.read(code), set()
    look_up = Catalogue.forms
    with (
        patch.object(Catalogue, "forms", lambda self, key: used.add(key) or look_up(self, key)),
        _layout_watched() as found,
    ):
        shots, english = _tour(code, catalogue, only)
    print("\n".join([*sorted(found), *english]) or "Everything fits.")
    for message in () if only else languages.translated(catalogue, ".py"):
        text = shortened(forms(message.string)[-1])
        unseen = _key(message) not in used and not _rooms_of(message)
        source = message.locations[0][0]
        heard = message.context in ("spoken", "picture") or re.search(_NOT_DRAWN, source)
        if unseen and not heard and len(text) > 1.25 * len(forms(message.id)[-1]) + 1:
            print(f'unseen, and long: "{text}" for "{forms(message.id)[-1]}"')
    SHEETS.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(shots), _ON_A_SHEET), 1):
        sheet = contact_sheet(shots[first : first + _ON_A_SHEET], columns=5)
        sheet.save(SHEETS / f"{'-'.join([code, *only])}-{number}.png")
    print(f"The sheets are {SHEETS / '-'.join([code, *only])}-*.png")
    sys.exit(bool(english) or any(line.startswith("TOO LONG") for line in found))


def _tour(code, catalogue, only=()):
    """The screenshots of a tower in this language, and a line for each thing that was English."""
    shots, english, helped = [], {}, set()
    with on_offer(code, catalogue) as file, Stranger(catalogue) as stranger:

        def read(tower):
            _leaf_through_help(tower, helped, shots)
            for line, odd in stranger.unknown(tower).items():
                english.setdefault(" ".join(odd), line)

        for path in sorted((TESTS / "scripts").glob("*.txt")):
            if path.stem in only or not only:
                source = path.read_text(encoding="utf-8")
                script = Script(path.name, source)
                stranger.own = " ".join(re.findall(r"(?m)^set .*", source))
                try:
                    for line, _, tower in playing.play(script, assets() | file, code):
                        if line.command == "screenshot":
                            shots.append((f"{path.stem} {line.arguments[0][:-4]}", tower.frame))
                        read(tower)
                except ScriptError as error:
                    print(error)
        stranger.own = ""
        for seed in (1, 2) if "monkey" in only or not only else ():
            flash = new_flash(language=code, real_dice=seed == 2) | file
            with redirect_stdout(io.StringIO()):
                Monkey(flash, seed, read).run(_PRESSES)
    return shots, [f"ENGLISH {odd} in {line!r}" for odd, line in sorted(english.items())]


def _leaf_through_help(tower, helped, shots):
    """Draw every page of the game that is open, unless it is among those `helped` already."""
    with suppress(TowerError):  # the self-test has no help
        flow = tower.app.stage.flow
        if flow and flow.name not in helped:
            helped.add(flow.name)
            canvas, book = Canvas(tower.app.director.canvas.art), flow.how_to_play()
            for page in range(len(book)):
                card = book[page]
                card.foot = card.foot or words.tr("{roll} Next")
                canvas.clear()
                card.draw(canvas)
                shots.append((f"{flow.name} help {page + 1}", bytes(canvas.frame)))


@contextmanager
def _layout_watched():
    """Gives a growing list of what is clipped, overlaps or is set small, in place of raising."""
    found, drawing, latest = {}, [], deque(maxlen=3)

    def note(line):
        found.setdefault(_CHANGING.sub("", line), line)

    def named(owner, name):
        method = getattr(owner, name)

        def draw(self, *given, **options):
            texts = [each for each in given if isinstance(each, str) and each]
            if name == "draw":
                texts = [each for each in self.words() if each.strip()]
            elif name == "keys":
                texts = [key.label if isinstance(key, Key) else "" for key in given[0]]
            drawing.append(f"{name} {texts}".replace("\\xad", "~").replace("\\xa0", " "))
            try:
                return method(self, *given, **options)
            finally:
                drawing.pop()

        return patch.object(owner, name, draw)

    def complain(fault):
        before = f", after {list(latest)}" if not drawing or drawing[0][:4] == "text" else ""
        note(f"TOO LONG {drawing[0] if drawing else 'something'} is {fault}{before}")

    def row(font, codes, page, set_row=Font.row):
        in_text = words.catalogue and drawing and not drawing[0].startswith("keys")
        if in_text and codes and font._glyphs == tiny:
            note(f"small {drawing[0]}")
        if codes and codes.decode() not in latest:
            latest.append(codes.decode())
        return set_row(font, codes, page)

    tiny = Art(io.BytesIO(assets()["assets/art.bin"])).font("tiny")._glyphs
    with ExitStack() as patches:
        patches.enter_context(patch.object(strict_canvas, "complain", complain))
        patches.enter_context(patch.object(Font, "row", row))
        for owner, names in _DRAWERS.items():
            for name in names.split():
                patches.enter_context(named(owner, name))
        yield found.values()


@main.command()
@click.argument("only", nargs=-1)
def unmarked(only):
    """Play in a made-up language, and list what is still English. Then list suspects in the source.

    It takes what to play as `fit` does; "source" plays nothing.
    """
    template = finding.template()
    with _layout_watched():
        print("\n".join(_tour(MADE_UP, made_up(template), only)[1]))
    for name, path in finding.sources().items():
        if not name.startswith(_NOT_FOR_PLAYERS):
            for number, text in _suspects(name, path.read_text(encoding="utf-8")):
                if _WORDY.search(text):
                    print(f"{name}:{number}: {text!r}")


def _suspects(name, source):
    """The strings that no mark holds, and that are no comment, type or programmer's error."""
    if name.endswith(".js"):
        marked = {text for found in finding.texts_in(name, source) for text in forms(found[0])}
        for number, line in enumerate(source.split("\n"), 1):
            for string in () if line.lstrip()[:1] in "/*" else finding.STRING.findall(line):
                if not any(string[1:-1].replace("\\n", "\n") in text for text in marked):
                    yield number, string[1:-1]
    elif name.endswith(".py"):
        tree = ast.parse(source)
        passed = [part for mark in marks(tree) for part in (*mark.call.args, *mark.call.keywords)]
        passed = [
            getattr(part, "value", part) if isinstance(part, ast.keyword) else part
            for part in passed
        ]
        for node in ast.walk(tree):
            passed += [getattr(node, field, None) for field in ("annotation", "returns")]
            if isinstance(node, ast.Raise | ast.Assert):
                passed += ast.walk(node)
            elif isinstance(node, ast.Expr):
                passed.append(node.value)
        skipped = set(map(id, passed))
        for node in ast.walk(tree):
            if id(node) not in skipped and isinstance(getattr(node, "value", None), str):
                yield node.lineno, node.value


if __name__ == "__main__":
    main()
