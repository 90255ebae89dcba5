"""Small programs, run on MicroPython from their source and from the packed file."""

from pathlib import Path

import pytest

from moontower_host import build, packing
from moontower_host.packing import constants, strings
from support.on_micropython import run

# The modules, of which `main` is run, and what it must print.
PROGRAMS = {
    "keyword-only defaults": (
        {"main": "def f(*, low=1, high=6): return low, high\nprint(f())"},
        "(1, 6)",
    ),
    "arguments from a dict": (
        {"main": "def f(size): return size\nprint(f(**{'size': 3}))"},
        "3",
    ),
    "an argument named like a constant": (
        {
            "sizes": "WIDE: 'Final' = 8",
            "main": "from moontower.sizes import WIDE\nSIZE = 1\n_TALL: 'Final' = 2\n"
            "def f(SIZE, _TALL, WIDE): return SIZE, _TALL, WIDE\n"
            "print(f(4, 5, 6), SIZE, _TALL, WIDE)",
        },
        "(4, 5, 6) 1 2 8",
    ),
    "other names like a constant": (
        {
            "main": "A: 'Final' = 1\nB: 'Final' = 2\nC: 'Final' = 3\n"
            "class K:\n A = 7\n b = A\n"
            "def f():\n def C(): return 9\n return C()\n"
            "print(K.b, [B for B in (8,)], f())"
        },
        "7 [8] 9",
    ),
    "a private attribute under an aliased base": (
        {
            "base": "class A:\n def __init__(self): self._a = 1\n def a(self): return self._a",
            "main": "from moontower.base import A as Base\n"
            "class B(Base):\n def b(self): self._b = 2\n"
            "x = B(); x.b(); print(x.a(), sorted(x.__dict__))",
        },
        "1 ['_a', '_b']",
    ),
    "a private attribute of a nested subclass": (
        {
            "base": "class A:\n def __init__(self): self._a = 1\n def a(self): return self._a",
            "main": "from moontower.base import A\n"
            "def make():\n class B(A):\n  def b(self): self._b = 2\n return B()\n"
            "x = make(); x.b(); print(x.a())",
        },
        "1",
    ),
    "a switch set from another module": (
        {
            "mod": "DEBUG = False\nLEVEL: 'Final' = 1\ndef f(): return DEBUG, LEVEL",
            "main": "from moontower import mod\nmod.DEBUG = True\nmod.LEVEL = 2\nprint(mod.f())",
        },
        "(True, 2)",
    ),
    "relative imports": (
        {
            "sizes": "WIDE: 'Final' = 8\ndef half(): return 4",
            "room/__init__": '"""A room."""\nfrom .inner import f',
            "room/inner": "from ..sizes import WIDE, half\nfrom . import other\n"
            "def f(): return WIDE, half(), other.X",
            "room/other": "X = 5",
            "main": "from .room import f\nprint(f())",
        },
        "(8, 4, 5)",
    ),
    "packages with no docstring, or no __init__": (
        {
            "a/__init__": "def f(): return 1",
            "a/b/c": "X = 2",
            "main": "from moontower.a import f\nfrom moontower.a.b.c import X\nprint(f(), X)",
        },
        "1 2",
    ),
    "a constant that is passed on, looked up or formatted": (
        {
            "sizes": "A: 'Final' = 1\nB: 'Final' = A + 1\n_C: 'Final' = 'c'\n_D: 'Final' = -4",
            "middle": "from moontower.sizes import A, B as TWO",
            "main": "from moontower import middle, sizes\nfrom moontower.middle import A\n"
            "print(f'{A}', middle.TWO, getattr(sizes, '_C'), sizes._D ** 2)",
        },
        "1 2 c 16",
    ),
    "a constant below its use": (
        {"main": "def f(): return _LATE\n_LATE: 'Final' = (1, b'x', 'é')\nprint(f() == _LATE)"},
        "True",
    ),
    "a module imported only for a constant": (
        {
            "noisy": "N: 'Final' = 3\nprint('loaded')",
            "main": "from moontower.noisy import N\nprint(N)",
        },
        "loaded\n3",
    ),
    "a star import over a constant": (
        {"other": "N = 2", "main": "N: 'Final' = 1\nfrom moontower.other import *\nprint(N)"},
        "2",
    ),
    "short strings in a mode": (
        {
            "modes/pig": "def f(size, word='oink'): return {'a': size, 'b' 'c': word}\n"
            "RESULT = f(**{'si' + 'ze': 1})['bc'], getattr('é', 'upp' + 'er')(), "
            "f'{\"x\"}%s' % 'y'",
            "main": "from moontower.modes.pig import RESULT\nprint(*RESULT, RESULT[0] == 'oink')",
        },
        "oink é xy True",
    ),
    "the type checker's branch": (
        {"main": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n import typing\nelse:\n print('no')"},
        "no",
    ),
}


def sources_of(modules):
    return {name + ".py": text + "\n" for name, text in modules.items()}


def from_source(micropython, folder, modules, code):
    for path, text in {"__init__.py": "", **sources_of(modules)}.items():
        (folder / "moontower" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "moontower" / path).write_text(text, encoding="utf-8")
    return run_in(micropython, folder, code)


def from_packed(micropython, folder, modules, code, together=()):
    package = folder / "moontower"
    package.mkdir()
    loader = Path(build._SOURCE.parent, "code_file.py")
    (package / "__init__.mpy").write_bytes(build.compile_module(loader, "moontower"))
    (package / "code.bin").write_bytes(packing.code_file(sources_of(modules), together))
    return run_in(micropython, folder, code)


def run_in(micropython, folder, code):
    return run(micropython, "-c", f"import sys\nsys.path[:] = [{str(folder)!r}]\n{code}").strip()


@pytest.mark.parametrize("way", [from_source, from_packed])
@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_means_the_same_either_way(micropython, tmp_path, program, way):
    modules, printed = PROGRAMS[program]
    assert way(micropython, tmp_path, modules, "import moontower.main") == printed


def test_a_traceback_names_the_module_the_line_and_the_function(micropython, tmp_path):
    modules = {
        "sizes": "WIDE: 'Final' = 8\nTALL: 'Final' = WIDE * 2",
        "user": "from moontower.sizes import (\n WIDE,\n TALL,\n)\n_GAP: 'Final' = (\n 1\n)\n"
        "def _measure():\n raise ValueError(WIDE, TALL - _GAP)\n_measure()",
    }
    code = "try:\n import moontower.user\nexcept ValueError as error:\n sys.print_exception(error)"
    printed = from_packed(micropython, tmp_path, modules, code)
    assert 'File "moontower.user", line 9, in _measure' in printed
    assert "(8, 15)" in printed


PARTS = {
    "box/__init__": '"""A box."""\nfrom moontower.box import lid\nSHUT = lid.shut()',
    "box/lid": "from moontower.box.hinge import turn\ndef shut(): return turn(0)",
    "box/hinge": "print('loaded')\ndef turn(by):\n return 90 // (by + 1)",
    "pen/cap": "from moontower.pen.nib import INK",
    "pen/nib": "INK = 'red'",
}
JOINED = ["box __init__ hinge lid", "pen cap nib"]


@pytest.mark.parametrize("first", ["box", "box.lid", "pen.cap", "pen.nib"])
def test_joined_modules_load_once_and_answer_to_every_name(micropython, tmp_path, first):
    code = f"""import moontower.{first}
from moontower.box import SHUT, lid
from moontower.box.hinge import turn
from moontower.pen import cap, nib
print(SHUT, lid.shut(), turn(1), cap.INK, nib is cap)"""
    assert from_packed(micropython, tmp_path, PARTS, code, JOINED) == "loaded\n90 90 45 red True"


def test_a_traceback_through_joined_modules_says_which_and_the_line(micropython, tmp_path):
    code = "import moontower.box\ntry:\n moontower.box.lid.turn(-1)\n"
    code += "except Exception as error:\n sys.print_exception(error)"
    printed = from_packed(micropython, tmp_path, PARTS, code, JOINED)
    assert 'File "moontower.box(hinge lid box)", line 3, in turn' in printed


@pytest.mark.parametrize("clash", ["def turn(): pass", "from os import sep as turn", "len = 3"])
def test_modules_that_mean_two_things_by_one_name_are_not_joined(clash):
    with pytest.raises(ValueError, match="rename one"):
        packing.code_file(sources_of(PARTS | {"box/lid": clash}), JOINED)


def test_only_what_is_marked_final_is_written_out():
    folded = constants.fold(
        {
            "sizes.py": "WIDE: 'Final' = 8",
            "user.py": "from moontower.sizes import WIDE\n_GAP: 'Final' = WIDE // 2\n_PLAIN = 1\n"
            "x = WIDE + _GAP + _PLAIN",
        }
    )
    assert folded["sizes.py"] == "WIDE: 'Final' = 8"
    assert folded["user.py"] == "pass\npass\n_PLAIN = 1\nx = (8) + (4) + _PLAIN"


def test_only_a_chosen_modules_own_strings_stop_being_names():
    sources = {"core.py": "x = 'both'", "game.py": "y = ['own', 'both', 'size'], z.size"}
    stored = strings.unname(sources, lambda path: path == "game.py")
    assert stored == sources | {"game.py": "y = [(('own',)[0]), 'both', 'size'], z.size"}
