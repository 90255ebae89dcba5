"""Finds the pictures and tunes that the code names and art/ lacks: `python -m lint.names`.

A line that ends in "not a picture" is passed over.
"""

import ast
import difflib
import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lint.tracing import EACH, Lead, Program
from moontower_host import artpack

ROOT = Path(__file__).parents[2]
_SOURCES = (
    "firmware/moontower/**/*.py",
    "host_tools/moontower_host/portable/scoreboard/**/*.py",
    "host_tools/moontower_host/**/*.js",
)
_WHOLE_NAME = re.compile(rf"({'|'.join(artpack.FOLDERS)}|tune)/([\w*]+)")
_MARK = re.compile(r"\{([\w*]+)\}")
_PLACE = re.compile(r"%(\(\w+\))?[ds]|\$\{[^}]*\}")
_ON_THE_PAGE = (
    r"""\bpicture\((?:[^,()"`]*[?|] )?["`]([^"`]+)["`][,) ]""",  # picture("x"), picture(a ?? "x")
    r"""\bpicture: "([^"]+)""",
    r"""["`]((?:big|tile|mini)/[^"`]+)["`]""",
)
_IN_THE_RULEBOOK = r"""\[\s*"([a-z0-9_/ ]+)",(?!\s*"[a-z])"""  # a step's pictures, then its words


class Use(NamedTuple):
    line: int
    folder: str  # "*" for any
    word: str  # with "*" for whatever is filled in as the code runs
    sure: bool = True  # if not, only a slip of the keyboard is a fault


def sources() -> dict[str, str]:
    paths = (path for pattern in _SOURCES for path in sorted(ROOT.glob(pattern)))
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def faults(files: Mapping[str, str]) -> list[str]:
    python = {_dotted(file): file for file in files if file.endswith(".py")}
    program = Program({name: ast.parse(files[file], file) for name, file in python.items()})
    uses = {(python[program.module_of(node)], use) for node, use in _in_python(program)}
    for file in files.keys() - python.values():
        uses |= {(file, use) for use in _in_javascript(file, files[file])}
    found = (
        f"{file}:{use.line}: {fault}"
        for file, use in sorted(uses)
        if (fault := _fault(use))
        and not files[file].split("\n")[use.line - 1].endswith("not a picture")
    )
    return list(dict.fromkeys(found))


@cache
def drawn() -> dict[str, set[str]]:
    """The words in each folder, and under "*" those in any."""
    folders = {folder: set[str]() for folder in artpack.FOLDERS}
    for name in artpack.read_art() | artpack.read_art(artpack.SCENES):
        if whole := _WHOLE_NAME.fullmatch(name):
            folders[whole[1]].add(whole[2])
    folders["tune"] = {*artpack.read_tunes(), "click"}  # show/tunes.py has the click
    return folders | {"*": set[str]().union(*folders.values())}


@cache
def _is_drawn(folder: str, word: str) -> bool:
    # A word follows "own_", but only a number follows "die": or else "di" would pass too.
    pattern = re.sub(r"(?<=[a-z])\*+", r"\\d+", re.sub(r"[^\w*]", "#", word)).replace("*", ".+")
    return any(re.fullmatch(pattern, each) for each in drawn().get(folder, ()))


def _fault(use: Use) -> str | None:
    if not use.word.strip("*") or _is_drawn(use.folder, use.word):
        return None
    if not use.sure and (not re.fullmatch(r"[a-z0-9_*]+", use.word) or _is_drawn("*", use.word)):
        return None
    words = drawn().get(use.folder, set())
    if use.word.endswith("*"):
        words = {word.rstrip("0123456789") for word in words}
    near = difflib.get_close_matches(use.word.strip("*"), words, 1, 0.66)
    if not (use.sure or near):
        return None
    name = f"{use.folder}/{use.word}".removeprefix("*/")
    return f"art/ has no {name}" + (f"; did you mean {near[0]}?" if near else "")


def _in_python(program: Program) -> Iterator[tuple[ast.AST, Use]]:
    named = set()
    for node in program.nodes:
        for folder, start in _asked_for(node):
            for origin, word, sure in _words(program, start):
                if sure or word in drawn()[folder]:
                    named.add(origin)
                whole = _WHOLE_NAME.fullmatch(word)
                name = (whole[1], whole[2]) if whole else (folder, word)
                yield origin, Use(origin.lineno, *name, sure)
        match node:
            case _ if isinstance(program.parent[node], ast.Expr | ast.JoinedStr):
                pass  # a docstring, or a part of a text
            case ast.Constant() | ast.JoinedStr() | ast.BinOp():
                for mark in _MARK.findall(_pattern(node)):
                    yield node, Use(node.lineno, "mini", mark)
            case ast.Dict(items) | ast.Tuple(items) | ast.List(items):
                texts = [item for item in items if item and _pattern(item).strip("*")]
                for at, folder in _odd_one_out([_pattern(text) for text in texts]):
                    yield node, Use(texts[at].lineno, folder, _pattern(texts[at]), sure=False)

    # What a name is compared with, or looked up among, is a name too.
    for node in program.nodes:
        for value, others, ending in _compared(node):
            for other, word, _ in _words(program, others, most=150):
                if _fault(use := Use(other.lineno, "*", word + ending, sure=False)):
                    origins = [origin for origin, _, _ in _words(program, value, most=1000)]
                    if sum(origin in named for origin in origins) > len(origins) / 2:
                        yield other, use


def _words(
    program: Program, start: Lead, most: int = 20_000
) -> Iterator[tuple[ast.expr, str, bool]]:
    for origin, _, sure, _ in program.origins(start, most):
        assert isinstance(origin, ast.expr)
        if (word := _pattern(origin)).strip("*"):
            yield origin, word, sure
        elif isinstance(origin, ast.BinOp) and isinstance(origin.left, ast.IfExp):
            for stem, word, _ in _words(program, Lead(origin.left)):  # (a if b else c) + face
                yield stem, word.rstrip("*") + "*", sure


def _asked_for(node: ast.AST) -> Iterator[tuple[str, Lead]]:
    """The folder and the name, if this is where the art is asked for one."""
    match node:
        case ast.Call(
            ast.Attribute(_, "sprite" | "picture"), [ast.Constant(str(folder)), name, *_]
        ):
            yield folder, Lead(name)
        case ast.BinOp(
            (ast.Constant() as start) | ast.IfExp(orelse=start), ast.Add(), name
        ) | ast.JoinedStr([start, ast.FormattedValue(name)]) if _pattern(start).endswith("/"):
            if whole := _WHOLE_NAME.fullmatch(_pattern(start) + "*"):  # "key/" + icon
                yield whole[1], Lead(name)
        case ast.BinOp(ast.BinOp(ast.Constant("{" | b"{"), _, name), _, ast.Constant("}" | b"}")):
            yield "mini", Lead(name, sure=False)
        case ast.arg("tune") | ast.Attribute(_, "tune", ast.Load()):
            yield "tune", Lead(node)
        case ast.Dict(keys, values):  # for the page
            for key, name in zip(keys, values, strict=True):
                if key and _pattern(key) == "picture":
                    yield "big", Lead(name)


def _compared(node: ast.AST) -> Iterator[tuple[Lead, Lead, str]]:
    match node:
        case ast.Compare(value, [ast.Eq() | ast.NotEq()], [other]):
            yield Lead(value), Lead(other), ""
        case ast.Compare(ast.Constant() as other, [ast.In() | ast.NotIn()], [values]) | ast.Call(
            ast.Attribute(values, "index"), [other]
        ):
            yield Lead(values, (EACH,)), Lead(other), ""
        case ast.Call(ast.Attribute(value, "startswith"), [other]):
            yield Lead(value), Lead(other), "*"
        case (
            ast.Compare(value, [ast.In() | ast.NotIn()], [table])
            | ast.Subscript(ast.Name() as table, ast.Name() as value)
            | ast.Call(ast.Attribute(table, "get"), [value, *_])
        ):
            yield Lead(value), Lead(table, (EACH,)), ""


def _odd_one_out(words: list[str]) -> Iterator[tuple[int, str]]:
    """In a table of five words or more, the place of the only one that a folder lacks."""
    for folder in artpack.FOLDERS if len(words) >= 5 else ():
        odd = [at for at, word in enumerate(words) if word not in drawn()[folder]]
        if len(odd) == 1:
            yield odd[0], folder


def _pattern(node: ast.AST) -> str:
    """The text that an expression makes, with "*" for each part that is not written in it."""
    match node:
        case ast.Constant(str(text)):
            return _PLACE.sub("*", text)
        case ast.Constant(bytes(text)):
            return _PLACE.sub("*", text.decode("latin-1"))
        case ast.Constant():
            return ""
        case ast.Call(ast.Name("later"), [text_node]):
            return _pattern(text_node)
        case ast.JoinedStr(parts):
            return "".join(map(_pattern, parts))
        case ast.BinOp(left, ast.Add(), right):
            return _pattern(left) + _pattern(right)
        case ast.BinOp(left, ast.Mod()):
            return _pattern(left)
    return "*"


def _in_javascript(file: str, source: str) -> Iterator[Use]:
    def line(found: re.Match[str]) -> int:
        return source.count("\n", 0, found.start(1)) + 1

    for pattern in (*_ON_THE_PAGE, *([_IN_THE_RULEBOOK] if "rulebook" in file else [])):
        for found in re.finditer(pattern, source):
            for name in _PLACE.sub("*", found[1]).split():
                folder, _, word = name.rpartition("/")
                yield Use(line(found), folder or "big", word)
    for found in re.finditer(r'\[\s*((?:"\w+",?\s*)+)\]', source):
        words = re.findall(r"\w+", found[1])
        for at, folder in _odd_one_out(words):
            yield Use(line(found), folder, words[at], sure=False)


def _dotted(file: str) -> str:
    return ".".join(Path(file).with_suffix("").parts[1:]).removesuffix(".__init__")


if __name__ == "__main__":
    sys.exit("\n".join(faults(sources())) or None)
