"""The files that a job starts from. They are played in the simulator, which is far quicker."""

from typing import cast

from emulator.bench.evening import home_keys
from moontower import games
from moontower.games.party.evening import SHARP
from moontower.games.party.flow import PartyFlow
from moontower.store import Store, progress
from moontower.store.settings import Settings
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.tower import Tower, TowerError

Files = dict[str, bytes]

_MOST_ROLLS = 10


def speaking(files: Files, language: str) -> Files:
    """A new tower that has been set to this language."""
    files = dict(files)
    if language != "en":
        Settings(Store(Hardware(files).flash)).update({"language": language})
    return files


def under_way(files: Files, game: str) -> Files:
    """Three players have just begun `game`."""
    return _begun(files, game).files


def sharp_phantoms(files: Files, game: str) -> Files:
    """The same, with the sharp Phantom in every seat."""
    tower = _begun(files, game)
    flow = cast(PartyFlow, tower.app.stage.flow)
    evening = flow.table.evening

    def possess() -> None:
        for monster in evening.roster:
            evening.minds[monster] = SHARP

    flow.edit(possess)
    tower.app.stage.store.flush()
    return tower.files


def used(files: Files) -> Files:
    """Settings and both slots of every game to read, none under way."""
    for game in games.NAMES * 2:
        tower = _opened(files, game)
        tower.app.stage.settings.set(Settings.mute, not tower.app.stage.settings.mute)
        tower.app.stage.go_home()
        tower.settle()
        files = tower.files
    return files


def _opened(files: Files, game: str) -> Tower:
    tower = Tower(dict(files), skip_frames=True)
    for key in home_keys(tower, game):
        tower.press(key)
    return tower


def _begun(files: Files, game: str) -> Tower:
    tower = _opened(files, game)
    for key in "123":
        tower.press(key)
    for _ in range(_MOST_ROLLS):
        tower.press("roll")
        if progress.under_way(tower.app.stage.store, game):
            return tower
    raise TowerError(f"three keys and Roll did not begin {game}: {tower.text}")
