import hashlib
import re
from pathlib import Path

import click
import pytest

from moontower_host import build
from moontower_host.assets import assets
from moontower_host.portable.jobs.manifest import MANIFEST, with_manifest
from support.packed import module_starts
from support.pretend_pico import moontower

FIRMWARE = Path(__file__).parents[2] / "firmware"
OLD = with_manifest({"main.py": b"1", "moontower/gone/a.mpy": b"1", "assets/gone.bin": b"1"})
NEW = with_manifest({"main.py": b"2", "moontower/app.mpy": b"2", "assets/art.bin": b"2"})


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "new" / "folder"
    result = moontower("build", folder)
    assert result.exit_code == 0, result.output
    return contents(folder)


def test_the_modules_are_one_file_and_only_main_is_source(built):
    code = {"moontower/__init__.mpy", build.CODE, build.BUILD_ID}
    assert set(built) == code | set(assets()) | {"main.py", MANIFEST}
    assert built["main.py"].decode() == (FIRMWARE / "main.py").read_text()


def test_modules_are_in_the_format_of_micropython_1_23(built):
    code = built[build.CODE]
    starts = module_starts(code)
    assert len(starts) == len(build.sources())
    # Version 6 with 31-bit integers, as plain bytecode and as ARMv6-M code of sub-version 3.
    assert {code[at : at + 4] for at in starts} == {b"M\x06\x00\x1f", b"M\x06\x13\x1f"}


def test_no_path_from_this_computer_gets_in(built):
    assert not [path for path, data in built.items() if bytes(FIRMWARE) in data]


def test_the_manifest_is_a_sha256sum_file(built):
    assert f"{hashlib.sha256(built['main.py']).hexdigest()}  main.py\n" in built[MANIFEST].decode()


def test_the_builds_name_changes_with_its_files_and_only_then(built, monkeypatch):
    assert re.fullmatch(rb"[0-9a-f]{7}\n", built[build.BUILD_ID])
    assert build.firmware_files()[build.BUILD_ID] == built[build.BUILD_ID]
    monkeypatch.setattr(build, "assets", lambda: assets() | {"assets/art.bin": b"other"})
    assert build.firmware_files()[build.BUILD_ID] != built[build.BUILD_ID]


def test_a_module_that_will_not_compile_is_named(tmp_path):
    (tmp_path / "bad.py").write_text("x = 1\ndef (")
    with pytest.raises(click.ClickException, match=r"(?s)moontower/bad\.py.*line 2.*SyntaxError"):
        build.compile_module(tmp_path / "bad.py", "moontower/bad.py")


def test_a_new_build_replaces_the_last_and_nothing_else(tmp_path):
    mine = {"notes.txt": b"a", "assets/photo.jpg": b"b", "moontower/ideas.py": b"c", "x.mpy": b"d"}
    put(tmp_path, OLD | mine)
    build.write_folder(tmp_path, NEW)
    assert contents(tmp_path) == NEW | mine
    assert not (tmp_path / "moontower/gone").exists()


@pytest.mark.parametrize("path", ["main.py", "assets/art.bin", "moontower/app.py"])
@pytest.mark.parametrize("earlier", [{}, OLD], ids=["first", "again"])
def test_a_file_of_the_users_in_the_way_stops_the_build(tmp_path, earlier, path):
    put(tmp_path, earlier | {path: b"mine"})
    with pytest.raises(click.ClickException, match="is in the way") as refusal:
        build.write_folder(tmp_path, NEW)
    assert str(tmp_path / path) in refusal.value.message
    assert contents(tmp_path) == earlier | {path: b"mine"}


def test_a_folder_that_cannot_be_made_is_a_plain_error(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "firmware_files", lambda: NEW)
    (tmp_path / "file").write_text("mine")
    result = moontower("build", tmp_path / "file" / "out")
    assert result.exit_code == 1 and "Could not build into" in result.output
