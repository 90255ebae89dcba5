"""The simulator: the firmware's own drivers over strict stand-ins for the parts."""

import sys

from moontower import board


def _load_native_as_plain_python() -> None:
    with open(board.__file__.replace("__init__.py", "native.py")) as file:
        source = "".join([line for line in file if not line.startswith("@micropython.")])
    names: dict[str, object] = {}
    exec(source, names)
    sys.modules["moontower.board.native"] = type("native", (), names)  # type: ignore[assignment]


if sys.implementation.name == "micropython":
    try:
        __import__("moontower.board.native")
    except SyntaxError:  # there is no viper emitter for 64-bit ARM
        _load_native_as_plain_python()
