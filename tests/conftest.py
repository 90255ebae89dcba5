"""Fixtures for the outside programs that some tests need, and a loud report when one is absent."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from hypothesis import settings

from moontower_host import build
from moontower_host.portable.sim import strict_canvas
from moontower_host.portable.sim.memory import HOST

strict_canvas.install()  # every screen that any test draws is checked

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

TOOLS = Path(__file__).parent.parent / ".tools"
MISSING = "MISSING TOOL: "


def find_tool(variable, names, how):
    path = os.pathsep.join([str(TOOLS / "bin"), os.environ.get("PATH", "")])
    chosen = os.environ.get(variable)
    for name in [chosen] if chosen else names:
        if found := shutil.which(name, path=path):
            return found
    reason = f"{MISSING}{names[0]}. {how}, or set {variable} to its path."
    if os.environ.get("MOONTOWER_REQUIRE_TOOLS"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def micropython():
    """The path of Unix MicroPython."""
    how = "Install micromamba, conda or Homebrew and run `make test` again"
    return find_tool("MOONTOWER_MICROPYTHON", ["micropython"], how)


@pytest.fixture(scope="session")
def chromium():
    """The path of Chromium."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    return find_tool("MOONTOWER_CHROMIUM", names, "Run `sudo apt-get install chromium`")


@pytest.fixture(scope="session")
def firefox():
    """The path of Firefox."""
    names = ["firefox-esr", "firefox"]
    return find_tool("MOONTOWER_FIREFOX", names, "Run `sudo apt-get install firefox-esr`")


@pytest.fixture(scope="session")
def webkit():
    """The paths of WebKitGTK's driver, and of an X server for it to draw on."""
    how = "Run `sudo apt-get install webkit2gtk-driver xvfb`"
    driver = find_tool("MOONTOWER_WEBKIT", ["WebKitWebDriver"], how)
    return driver, find_tool("MOONTOWER_XVFB", ["Xvfb"], how)


@pytest.fixture(scope="session")
def node():
    """The path of Node.js."""
    return find_tool("MOONTOWER_NODE", ["node"], "Run `sudo apt-get install npm`")


def pytest_terminal_summary(terminalreporter):
    reasons = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])]
    missing = [reason.partition(MISSING)[2] for reason in reasons if MISSING in reason]
    if missing:
        terminalreporter.section("SOME TESTS DID NOT RUN", sep="!", red=True, bold=True)
        for reason in sorted(set(missing)):
            terminalreporter.line(f"{missing.count(reason)} skipped for want of {reason}", red=True)


@pytest.fixture(autouse=True)
def _tests_get_the_modules_that_they_imported():
    # A tower on another thread would have its modules taken away in the middle of a step.
    served = [thread for thread in threading.enumerate() if thread.name == "tower"]
    assert not served, "a served tower must not outlive its test: give its fixture no scope"
    HOST.use()


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="redraw the pictures in tests/golden")


@pytest.fixture(scope="session")
def packed(tmp_path_factory):
    """A folder that holds what `moontower build` writes."""
    folder = tmp_path_factory.mktemp("packed")
    build.write_folder(folder, build.firmware_files())
    return folder
