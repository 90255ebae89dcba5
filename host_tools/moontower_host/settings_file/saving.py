"""Moves settings into and out of a tower's flash, through the firmware's own store."""

from typing import TYPE_CHECKING

import click

from moontower.store import LOST, NEWER, OLDER, Store
from moontower.store.settings import OPTIONS, PARTS, RECORD, Settings
from moontower_host.portable import dice_sets
from moontower_host.settings_file.layout import SETS, Values

if TYPE_CHECKING:
    from moontower.store import Files

_WARNINGS = {
    OLDER: "One copy of the tower's {} is damaged, so the last change may be missing.",
    LOST: "The tower's {} are damaged, so it is using the defaults for what was lost.",
}


class MemoryFiles:
    """A flash that is a dict from path to contents."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    def read(self, path: str) -> bytes | None:
        return self._files.get(path)

    def write(self, path: str, data: bytes) -> None:
        self._files[path] = data


def install(values: Values, files: dict[str, bytes]) -> Values:
    """Make `values` the settings of a simulated tower. Returns what was there."""
    return replace_saved(values, MemoryFiles(files))


def read_saved(files: "Files") -> Values:
    return _chosen(_open(files))


def replace_saved(values: Values, files: "Files") -> Values:
    """Save `values`, with the default for all that they leave out. Returns what was there."""
    store = _open(files)
    before = _chosen(store)
    saved = Settings(store).update({name: values.get(name) for name in (*PARTS, *OPTIONS)})
    if not (saved and dice_sets.save(store, values.get(SETS, dice_sets.STARTERS))):
        raise click.ClickException("The tower could not save the settings. Is its flash full?")
    return before


def _open(files: "Files") -> Store:
    store = Store(files)
    notices = {"settings": store.take_notice(RECORD), "sets of dice": dice_sets.trouble(store)}
    for what, notice in notices.items():
        if notice == NEWER:
            raise click.ClickException(
                f"The tower's {what} are from a newer Moontower, and were left alone. "
                "Upgrade this program."
            )
        if notice:
            click.echo(_WARNINGS[notice].format(what), err=True)
    return store


def _chosen(store: Store) -> Values:
    chosen = Settings(store).chosen()
    values: Values = {
        name: list(value) if isinstance(value, tuple) else value
        for name in (*PARTS, *OPTIONS)
        if (value := chosen.get(name)) is not None
    }
    sets = dice_sets.saved(store)
    return values if sets == dice_sets.STARTERS else values | {SETS: sets}
