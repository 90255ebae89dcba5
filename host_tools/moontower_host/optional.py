"""Libraries that the usual install may lack: they are large, or have no wheel for every Python."""

import importlib.util
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def needing(*libraries: str, note: str = "") -> Iterator[None]:
    """Goes round the imports of `libraries`. Without them, the error ends in how to get them."""
    try:
        yield
    except ModuleNotFoundError as error:
        # The command may live in an environment of pipx's or uv's, and uv's have no pip.
        if importlib.util.find_spec("pip"):
            words = [sys.executable, "-m", "pip", "install", *libraries]
        else:
            words = ["uv", "pip", "install", "--python", sys.executable, *libraries]
        line = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
        raise click.ClickException(
            f"This needs {' and '.join(libraries)}{note}. Run this line, and try again:\n  {line}"
        ) from error
