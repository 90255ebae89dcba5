"""A press travels one way, and the imports with it."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "firmware" / "moontower"


def imports(path):
    """What a module imports when it runs; imports for the type checker do not count."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    tree.body = [node for node in tree.body if "if TYPE_CHECKING" not in ast.unparse(node)[:20]]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def importers(prefix):
    """The top-level parts of the package that import `prefix`."""
    return {
        path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for path in PACKAGE.rglob("*.py")
        if any(f"{name}.".startswith(prefix + ".") for name in imports(path))
    }


def test_the_rules_import_nothing_but_themselves_and_the_mark_for_a_text():
    names = {name for path in (PACKAGE / "rules").rglob("*.py") for name in imports(path)}
    assert {name for name in names if "moontower.rules" not in name} == {"moontower.words.later"}


@pytest.mark.parametrize(
    ("module", "allowed"),
    [
        ("machine", {"board"}),
        ("random", set()),
        ("moontower.core.app", {"core"}),
        ("moontower.core.referee", {"core"}),
    ],
)
def test_who_may_import(module, allowed):
    assert importers(module) == allowed


def test_only_a_side_module_imports_another_as_it_loads():
    """Any other would hold on to it after it had gone."""
    for path in PACKAGE.rglob("*.py"):
        if path.parent.name != "side":
            at_the_top = ast.parse(path.read_text(encoding="utf-8")).body
            names = [
                f"{node.module}.{alias.name}"
                for node in at_the_top
                if isinstance(node, ast.ImportFrom)
                for alias in node.names
            ]
            assert not [name for name in names if ".side." in name], path


def spoilt(tmp_path, *changes):
    """A copy of the firmware, with these (file, old, new) changes."""
    copy = shutil.copytree(PACKAGE, tmp_path / "moontower")
    for file, old, new in changes:
        source = (copy / file).read_text()
        assert old in source
        (copy / file).write_text(source.replace(old, new, 1))
    return copy


def test_imports_that_go_the_wrong_way_are_noticed(tmp_path):
    wrong = {
        "board/piezo.py": "show.view",
        "core/stage.py": "games.vault.flow",
        "games/vault/flow.py": "games.showdown.flow",
        "games/party/flow.py": "games.ghost_hunt",
        "games/haunted/flow.py": "board.pins",
    }
    spoilt(tmp_path, *[(file, "", f"import moontower.{name}\n") for file, name in wrong.items()])
    host = shutil.copytree(ROOT / "host_tools" / "moontower_host", tmp_path / "moontower_host")
    (host / "portable" / "new.py").write_text("import typing\nimport moontower_host.disk\n")
    program = Path(sys.executable).with_name("lint-imports")
    verdict = subprocess.run(
        [program, "--no-cache", "--config", ROOT / "pyproject.toml"],
        env=os.environ | {"PYTHONPATH": str(tmp_path), "COLUMNS": "300"},
        capture_output=True,
        text=True,
    )
    assert verdict.returncode == 1
    for name in wrong.values():
        assert f"-> moontower.{name} " in verdict.stdout
    for name in ("typing", "moontower_host.disk"):
        assert f"portable.new -> {name} " in verdict.stdout


def test_a_misspelt_screen_function_argument_or_setting_is_noticed(tmp_path):
    typos = {
        "side.dailogs": 'Module has no attribute "dailogs"',
        "side.dialogs.tel": 'Module has no attribute "tel"',
        'side.dialogs.tell(stage, "", "", pictur="")': 'Unexpected keyword argument "pictur"',
        "modes.setup.begun": 'Module has no attribute "begun"',
        "stage.settings.mutt": '"Settings" has no attribute "mutt"',
        'stage.settings.set(type(stage.settings).mute, "yes")': '"set" of "Settings"',
        'stage.settings.is_set("spiner")': 'Argument 1 to "is_set"',
        "stage.flow and stage.flow.referee.undo": '"Referee" has no attribute "undo"',
        "assert stage.flow; stage.flow.referee.entered = 0": "is read-only",
    }
    lines = ["from moontower import modes", "from moontower.core import side, stage as stages"]
    lines += ["def misspelt(stage: stages.Stage) -> None:", *["    " + typo for typo in typos]]
    (tmp_path / "typos.py").write_text("\n".join(lines))
    config = ROOT / "firmware" / "mypy.ini"
    (tmp_path / "mypy.ini").write_text(re.sub(r"custom_typeshed_dir.*", "", config.read_text()))
    verdict = subprocess.run(
        [sys.executable, "-m", "mypy", "typos.py"],
        env=os.environ | {"MYPYPATH": str(PACKAGE.parent)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    for complaint in typos.values():
        assert complaint in verdict.stdout
