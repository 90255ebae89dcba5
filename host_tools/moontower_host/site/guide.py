"""The breadboard build as pages of the site, so that it stands beside the firmware's download."""

import posixpath
import re
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

FIRST_PAGE = "guide/index.html"
DOWNLOADS = "downloads/index.html"

_HERE = Path(__file__).parent
_IN_WHEEL = _HERE / "hardware"
_FOLDER = "hardware"
_PAGES = {"breadboard.md": FIRST_PAGE, "checklist.md": "guide/checklist.html"}
_BESIDE_THEM = {"images/breadboard/*.svg": "guide/", "card-tower.pdf": "guide/", "cards/*.pdf": ""}
_STYLE = re.compile(r' style="([^"]*)"')
_PICTURE = re.compile(r'<p><img src="([^"]*)"([^>]*)></p>')
_PHONE_PIXELS = 380
# The repository has no firmware file, so its first step needs Python. The site has one.
_FROM_THE_REPOSITORY = re.compile(r"<!-- without the site -->.*?<!-- end -->", re.DOTALL)
_FROM_THE_SITE = f"""\
1. In [Downloads](/{DOWNLOADS}), say that your Pico is new, and save its two files.
2. Hold the Pico's white BOOTSEL button while you plug it in. Drag MicroPython onto the drive that
   appears. When the drive goes away, unplug.
3. Do the same with Moontower's file.
"""
_THE_REST = "\n\nThe [full tower](README.md), printed and soldered, is in the project's `hardware`."


def guide_files(source: str | None) -> dict[str, bytes]:
    """A link to any other file of the project leads to `source`, or without one is plain text."""
    folder = _IN_WHEEL if _IN_WHEEL.exists() else _HERE.parents[2] / _FOLDER
    places, files = _PAGES | {f"/{DOWNLOADS}": DOWNLOADS}, {}
    for pattern, prefix in _BESIDE_THEM.items():
        for path in sorted(folder.glob(pattern)):
            name = path.relative_to(folder).as_posix()
            places[name], files[prefix + name] = prefix + name, _read(path)
    frame = Template((_HERE / "parts" / "guide.html").read_text(encoding="utf-8"))
    for name, place in _PAGES.items():
        text = _FROM_THE_REPOSITORY.sub(_FROM_THE_SITE, (folder / name).read_text(encoding="utf-8"))
        body = _html(text + _THE_REST * (place == FIRST_PAGE), places, source)
        body = _PICTURE.sub(lambda found: _unshrunk(found, files[f"guide/{found[1]}"]), body)
        files[place] = frame.substitute(body=body, downloads=DOWNLOADS).encode()
    return files


def _html(text: str, places: dict[str, str], source: str | None) -> str:
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse(text.replace("- [ ] ", '- <input type="checkbox" aria-label="Done"> '))
    for number, token in enumerate(tokens):
        if token.type == "heading_open":
            words = re.sub(r"[^\w -]", "", tokens[number + 1].content.lower())
            token.attrs["id"] = words.replace(" ", "-")
        for link in token.children or ():
            if link.type == "link_open":
                _lead(link, places, source)
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _lead(link: Token, places: dict[str, str], source: str | None) -> None:
    href = str(link.attrs["href"])
    if href.startswith("#") or urlsplit(href).scheme:
        return
    if href in places:
        link.attrs["href"] = f"../{places[href]}"
    elif source:
        link.attrs["href"] = f"{source.rstrip('/')}/{posixpath.normpath(f'{_FOLDER}/{href}')}"
    else:
        del link.attrs["href"]


def _unshrunk(image: re.Match[str], svg: bytes) -> str:
    """Shrunk to a phone's width, a picture's hole numbers could not be read. So it scrolls."""
    width = int(re.findall(rb'<svg width="(\d+)"', svg)[0])
    hint = '<p class="hint">Slide the picture sideways for the rest.</p>' * (width > _PHONE_PIXELS)
    picture = f'<img style="min-width: {width * 0.95:.0f}px" src="{image[1]}"{image[2]}>'
    return f'<div class="picture" tabindex="0">{picture}</div>{hint}'


def _read(path: Path) -> bytes:
    if path.suffix != ".svg":
        return path.read_bytes()
    # Every shape repeats its whole style, which makes these pictures as large as the app itself.
    svg = re.sub(r"(?m)^\t+", "", path.read_text(encoding="utf-8"))
    styles = sorted(set(_STYLE.findall(svg)))
    sheet = "".join(f".s{number}{{{style}}}" for number, style in enumerate(styles))
    svg = _STYLE.sub(lambda found: f' class="s{styles.index(found[1])}"', svg)
    return svg.replace("</svg>", f"<style>{sheet}</style></svg>").encode()
