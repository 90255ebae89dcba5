"""Moves settings into and out of a tower's saves, through the firmware's own store."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import click

from moontower.store import LOST, NEWER, OLDER, Store
from moontower.store.settings import OPTIONS, PARTS, RECORD, Settings
from moontower.store.side import sets
from moontower_host.pico import backups
from moontower_host.portable import dice_sets
from moontower_host.settings_file import writing
from moontower_host.settings_file.layout import SETS, Values
from moontower_host.settings_file.reading import check_parts
from moontower_host.text_file import TextError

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


def read_saved(files: "Files") -> Values:
    return _chosen(_open(files))


def install(values: Values, files: dict[str, bytes]) -> None:
    """Make `values` the settings in `files`, with the default for all that they leave out."""
    _save(values, _open(MemoryFiles(files)))


def push(values: Values, saves: Mapping[str, bytes], replace: bool) -> tuple[dict[str, bytes], str]:
    """`saves` as they are to be once a file has changed them, and what to tell the owner then.

    What the file leaves out is kept, unless it is to `replace` them. If anything that the owner
    made would be lost, this first writes a backup and names it.
    """
    changed = dict(saves)
    store = _open(MemoryFiles(changed))
    before = _chosen(store)
    _save(values if replace else _merge(before, values), store)
    after = _chosen(store)
    left_out = replace and any(key not in values for key in before)
    if left_out or writing.lost(before, after):
        kept = backups.keep(saves, "moontower-before-settings")
        click.echo(f"What the tower had until now is in {kept}.")
    # The store would write again a record that is not its newest, though it is the same.
    return changed if after != before else dict(saves), writing.report(before, after)


def _merge(before: Values, values: Values) -> Values:
    """A set takes the place of the one with its name, or else goes last."""
    both = before.get(SETS, []) + values.get(SETS, [])
    wanted = list({sets.key(lines[0]): lines for lines in both}.values())
    if len(wanted) > dice_sets.MOST_SETS:
        others = ", ".join(lines[0] for lines in wanted if lines not in values[SETS])
        raise click.ClickException(
            f"That would make {len(wanted)} sets, and the tower keeps {dice_sets.MOST_SETS}, so "
            f"nothing was changed. Besides the file's it has {others}. Erase some on the tower, "
            "or use --replace to keep only what the file has."
        )
    merged = before | values | {SETS: wanted}
    try:
        check_parts(merged)
    except TextError as error:
        raise click.ClickException(
            f"With the tower's own Moon Tracker, {error}. Nothing was changed."
        ) from error
    return merged


def _save(values: Values, store: Store) -> None:
    Settings(store).update({name: values.get(name) for name in (*PARTS, *OPTIONS)})
    dice_sets.save(store, values.get(SETS, []))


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
    own = dice_sets.saved(store)
    return values | {SETS: own} if own else values
