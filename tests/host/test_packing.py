"""The packed file must mean what the source does."""

from pathlib import Path

import pytest

from moontower_host import build
from moontower_host.packing import constants
from support import replay
from support.packed import module_starts, names_in, run_packed

SCRIPTS = sorted((Path(__file__).parents[1] / "scripts").glob("*.txt"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_built_firmware_gives_the_frames_lights_and_tones_of_the_source(
    micropython, packed, script
):
    arguments = script.stem, str(script), str(packed)
    expected = []
    replay.trace(*arguments, expected.append)
    code = f"from support.replay import trace; trace(*{arguments!r})"
    assert run_packed(micropython, packed, code).splitlines() == expected


def test_every_module_imports_from_a_cold_start(micropython, packed):
    names = [constants.module_name(path) for path in build.sources() if path != "board/pico.py"]
    code = f"""
from moontower.core import modules
for name in {names!r}:
    modules.unload_all()
    __import__(name)
    print(name)
"""
    assert run_packed(micropython, packed, code).split() == names


def test_the_rules_keep_their_public_constants(micropython, packed):
    code = "from moontower.rules.haunted import BANSHEE, START; print(BANSHEE, repr(START))"
    from moontower.rules.haunted import BANSHEE, START

    assert run_packed(micropython, packed, code).strip() == f"{BANSHEE} {START!r}"


def test_a_missing_module_is_named(micropython, packed):
    code = "try:\n import moontower.games.nowhere\nexcept ImportError as error:\n print(error)"
    assert "has no nowhere" in run_packed(micropython, packed, code)


def test_a_full_heap_is_never_called_a_missing_module(micropython, packed):
    code = """
import gc, moontower.rules
from moontower.core import modules
seen = set()
for room in range(0, 9000, 48):
    modules.unload_all()
    spare, ballast, size = bytearray(room), None, 1 << 11
    while size:
        try:
            ballast = [ballast, bytes(size)]
        except MemoryError:
            size >>= 1
    spare = None
    try:
        import moontower.rules.tracker
        kind = "loaded"
    except MemoryError:
        kind = "full"
    except ImportError as error:
        kind = error
    while ballast:  # link by link, or one stale pointer on the stack would keep it all
        ballast = ballast.pop(0)
    gc.collect()
    seen.add(str(kind))
print(sorted(seen))
"""
    assert run_packed(micropython, packed, code, heap="200K").strip() == "['full', 'loaded']"


def test_play_needs_no_more_names_than_a_picos_first_seven_tables_hold(packed):
    """The eighth takes 15 KB in one piece. About 100 of these are built in, and take no room."""
    code = (packed / build.CODE).read_bytes()
    tables = [names_in(code[at:]) for at in set(module_starts(code))]
    # A table begins with its module's name. A tower never loads these, which are for a computer.
    tables = [names for names in tables if not names[0].endswith(("speech", "spoken", "trial"))]
    paths = len(tables)  # each file's becomes a name as it is imported
    used = len({name for names in tables for name in names}) + paths
    assert used <= sum(20 << table for table in range(7)) + 100
