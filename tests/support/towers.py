"""Simulated towers for tests."""

from moontower.store import Store
from moontower.store.settings import Settings
from moontower_host.assets import assets
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.tower import Tower

SCENES = ("candle", "moonrise", "ghosts", "eyes", "lantern", "storm")


def new_flash(**settings):
    """The files of a newly flashed tower with these settings."""
    files = dict(assets())
    if settings:
        Settings(Store(Hardware(files).flash)).update(settings)
    return files


def new_tower(seed=0, *, skip_frames=False, guarded=False, **settings):
    """A new tower, showing Home. `skip_frames` is for tests that press a great many buttons."""
    return Tower(new_flash(**settings), seed, skip_frames=skip_frames, guarded=guarded)
