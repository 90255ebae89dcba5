"""Plays a script, which chooses and expects English words, in another language."""

from collections.abc import Iterator
from typing import Any

from moontower.store import Store
from moontower.store.settings import Settings
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.script import Line, Script
from moontower_host.portable.sim.tower import Tower

_ACTIONS = ("press", "hold", "down", "up", "wait", "settle", "motion", "rig", "power_cycle")


class _Pair:
    """Reads the English tower, and works both."""

    choose = Tower.choose

    def __init__(self, english: Tower, other: Tower) -> None:
        self._towers = (english, other)

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401 - it stands in for a Tower
        if name in _ACTIONS:
            return lambda *given: [getattr(tower, name)(*given) for tower in self._towers]
        return getattr(self._towers[0], name)


def play(
    script: Script, files: dict[str, bytes], language: str
) -> Iterator[tuple[Line, Tower, Tower]]:
    """Each line once it is done, with an English tower and one in `language` that keeps step."""
    english = other = script.switch_on(dict(files))
    worked: Any = english
    if language != "en":
        files = dict(files)
        Settings(Store(Hardware(files).flash)).update({"language": language})
        other = script.switch_on(files)
        worked = _Pair(english, other)
    for line in script.play(worked):
        other.keep_language(language)
        yield line, english, other
