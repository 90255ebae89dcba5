"""The one-page cards. Each cards/NAME.toml holds the words, and a script for the pictures.

It makes NAME.pdf in English, and NAME.CODE.pdf in each other language.
"""

import tomllib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from PIL import Image, ImageOps
from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from moontower.words import LANGUAGES, later
from moontower_host import languages

from .scenes import Screen, screens

PAGE = (210 * mm, 279 * mm)  # as narrow as A4 and as short as Letter
MARGIN = 13 * mm
WIDTH = PAGE[0] - 2 * MARGIN
FOOT = 9 * mm
SMALLEST = 0.8
GUTTER = 5 * mm
INK, ACCENT = HexColor("#1c1424"), HexColor("#b8430a")

TEXT = ParagraphStyle("text", fontName="Helvetica", fontSize=11, leading=14, textColor=INK)
SMALL = ParagraphStyle("small", TEXT, fontSize=9.1, leading=11)
LEAD = ParagraphStyle("lead", TEXT, fontSize=12, leading=15, spaceAfter=8)
TITLE = ParagraphStyle("title", TEXT, fontName="Times-Bold", fontSize=32, leading=39)
HEADING = ParagraphStyle(
    "heading", TITLE, fontSize=15, leading=18, spaceBefore=7, spaceAfter=3, textColor=ACCENT
)
CONTROLS = later(
    "*Roll* does the obvious next thing. A key does what its picture shows. *Back* takes a step "
    "back; hold it for the menu. The game is saved at every step, so you can unplug the tower."
)


def write_cards(folder: Path) -> None:
    for source in sorted(folder.glob("*.toml")):
        for code, _ in LANGUAGES:
            pdf = card(source.name, source.read_text("utf-8"), code)
            source.with_suffix(".pdf" if code == "en" else f".{code}.pdf").write_bytes(pdf)


def card(name: str, source: str, language: str = "en") -> bytes:
    words, tr = tomllib.loads(source), _translator(language)
    story = _story(words, screens(f"{name} script", words["script"], language), tr)
    pdf = BytesIO()
    # It has no date inside, so a rebuild changes nothing.
    page = Canvas(pdf, PAGE, invariant=True, lang=language)
    page.setTitle(f"Moontower: {tr(words['title'])}")
    footnote = _say(tr(CONTROLS), SMALL)
    foot = max(FOOT, footnote.wrap(WIDTH, FOOT)[1] + 1 * mm)
    height = PAGE[1] - 2 * MARGIN - foot
    needed = KeepInFrame(WIDTH, 10 * height, story).wrapOn(page, WIDTH, 10 * height)[1]
    scale = min(1, height / needed)  # a translation is longer, and may shrink a little
    if scale < (1 if language == "en" else SMALLEST):
        raise ValueError(f"{name} does not fit on one page")
    page.saveState()
    page.translate(PAGE[0] / 2, PAGE[1] - MARGIN)
    page.scale(scale, scale)
    Frame(-WIDTH / 2, -10 * height, WIDTH, 10 * height, 0, 0, 0, 0).addFromList(story, page)
    page.restoreState()
    page.setStrokeColor(ACCENT)
    page.line(MARGIN, MARGIN + foot, MARGIN + WIDTH, MARGIN + foot)
    footnote.drawOn(page, MARGIN, MARGIN)
    page.save()
    return pdf.getvalue()


def _translator(language: str) -> Callable[[str], str]:
    if language == "en":
        return str
    catalogue = languages.read(language)

    def translate(text: str) -> str:
        message = catalogue.get(text)
        if not (message and message.string):
            raise ValueError(f'{language}.po lacks "{text}"')
        return languages.in_full(str(message.string))

    return translate


def _story(
    words: dict[str, Any], shown: dict[str, Screen], tr: Callable[[str], str]
) -> list[Flowable]:
    style = SMALL if words.get("small_print") else TEXT
    steps: list[list[Flowable]] = [
        [
            _picture(shown[name].picture, (WIDTH - 2 * GUTTER) / 3),
            _say(f"*{number}.* {tr(text)}", style),
        ]
        for number, (name, text) in enumerate(words["steps"], 1)
    ]
    keys = [(shown[name].key(label), tr(text)) for name, label, text in words["keys"]]
    story = [
        _say(tr(words["title"]), TITLE),
        _say(tr(words["goal"]), LEAD),
        _grid([steps[row : row + 3] for row in range(0, len(steps), 3)], 3),
        _say(tr("The keys"), HEADING),
        _columns([_key(picture, text, style) for picture, text in keys]),
    ]
    for heading, lines in words["sections"].items():
        story += [_say(tr(heading), HEADING), _columns([_say(tr(line), style) for line in lines])]
    return story


def _say(text: str, style: ParagraphStyle) -> Paragraph:
    """Words between stars are bold."""
    pieces = escape(text).split("*")
    return Paragraph("".join(f"<b>{p}</b>" if n % 2 else p for n, p in enumerate(pieces)), style)


def _picture(dots: Image.Image, width: float) -> Flowable:
    # Enlarged here, because a PDF reader would blur the dots.
    framed = ImageOps.expand(dots.convert("L"), 2)
    png = BytesIO()
    framed.resize((framed.width * 8, framed.height * 8), Image.Resampling.NEAREST).save(png, "PNG")
    picture = platypus.Image(png, width, width * framed.height / framed.width, hAlign="LEFT")
    picture.spaceAfter = 3
    return picture


def _key(dots: Image.Image, text: str, style: ParagraphStyle) -> Flowable:
    width = (13.5 if style is SMALL else 18) * mm
    row = [_picture(dots, width), _say(text, style)]
    table = Table([row], [width + 2.5 * mm, (WIDTH - GUTTER) / 2 - width - 2.5 * mm])
    table.setStyle([*_padding(0, 0), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")])
    return table


def _columns(items: list[Flowable]) -> Table:
    """Two columns, read down the first and then down the second."""
    half = (len(items) + 1) // 2
    left, right = items[:half], items[half:]
    for item in items:
        item.spaceAfter = 3.5
    return _grid([[left, right]], 2)


def _grid(rows: list[list[list[Flowable]]], columns: int) -> Table:
    table = Table(rows, [(WIDTH + GUTTER) / columns] * columns, hAlign="LEFT")
    table.setStyle([*_padding(GUTTER, 4), ("VALIGN", (0, 0), (-1, -1), "TOP")])
    return table


def _padding(right: float, below: float) -> list[tuple[Any, ...]]:
    sides = {"LEFT": 0, "TOP": 0, "RIGHT": right, "BOTTOM": below}
    return [(f"{side}PADDING", (0, 0), (-1, -1), size) for side, size in sides.items()]
