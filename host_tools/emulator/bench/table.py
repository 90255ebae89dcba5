"""The figures that the benchmark reports, and their targets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from statistics import fmean, median

from emulator.bench import figures
from emulator.bench.jobs import COLUMNS, PICO, Seen
from emulator.player import Press
from emulator.tour import FREE_BYTES, SPARE_BYTES

_HEAP_SLACK = 4096  # saves and cached pictures differ a little from one evening to the next
_WIDTH = 54

_p95 = partial(figures.percentile, share=0.95)
_Samples = Callable[[Seen], Iterable[float]]


@dataclass(frozen=True)
class Row:
    """`summary` makes one figure of the `samples`. The target is for the first column."""

    figure: str
    summary: Callable[[list[float]], float]
    samples: _Samples
    target: float | None = None
    more_is_better: bool = False

    def value(self, seen: Seen) -> float | None:
        samples = list(self.samples(seen))
        return self.summary(samples) if samples else None


def _presses(seen: Seen) -> list[Press]:
    return [press for stretch in seen.stretches for press in stretch]


def _still(seen: Seen) -> list[Press]:
    return [press for press in _presses(seen) if not figures.is_animated(press)]


def _still_in_a_game(seen: Seen) -> list[Press]:
    changes = set(map(id, seen.changes))
    return [press for press in _still(seen) if id(press) not in changes]


def _still_changes(seen: Seen) -> list[Press]:
    return [press for press in seen.changes + seen.openings if not figures.is_animated(press)]


def _throws(seen: Seen) -> list[Press]:
    return [press for press in _presses(seen) if press.dice]


def _five_dice(seen: Seen) -> list[Press]:
    return [press for press in _presses(seen) if press.dice == 5]


def _heap_growth(heaps: list[float]) -> float:
    return max(heaps[2:]) - max(heaps[:2])


def _each(figure: Callable[[Press], float], presses: Callable[[Seen], list[Press]]) -> _Samples:
    return lambda seen: map(figure, presses(seen))


_ROWS = (
    Row(
        "Press to first light or sound, p95 (ms)",
        _p95,
        _each(figures.answer_ms, lambda seen: _presses(seen) + seen.openings),
        3,
    ),
    Row(
        "Press to the first pixel of the dice, median (ms)",
        median,
        _each(figures.dice_ms, _throws),
        25,
    ),
    Row(
        "The same, in the board game alone (ms)",
        median,
        _each(figures.dice_ms, lambda seen: seen.board_throws),
        25,
    ),
    Row(
        "Press to a still screen within a game, p95 (ms)",
        _p95,
        _each(figures.finished_ms, _still_in_a_game),
        35,
    ),
    Row(
        "Press to a finished still screen, median (ms)",
        median,
        _each(figures.finished_ms, _still),
    ),
    Row(
        "Five dice rolling, median (frames/s)",
        median,
        _each(figures.dice_frames_per_second, _five_dice),
        60,
        more_is_better=True,
    ),
    Row(
        "Power-on to the first light or pixel (ms)",
        max,
        lambda seen: seen.first_signs_ms,
        200,
    ),
    Row("Power-on to Home (ms)", max, lambda seen: seen.home_boots_ms, 450),
    Row(
        "Power-on to a saved board game (ms)",
        max,
        lambda seen: seen.haunted_boots_ms,
        700,
    ),
    Row(
        "Opening or leaving a game, slowest (ms)",
        max,
        _each(figures.finished_ms, _still_changes),
        300,
    ),
    Row(
        "Sharp Phantom, deciding to showing it, slowest (ms)",
        max,
        _each(figures.first_pixels_ms, lambda seen: seen.decisions),
        200,
    ),
    Row(
        f"Least heap left, of {FREE_BYTES:,} at power-on (bytes)",
        min,
        lambda seen: seen.tour_heaps,
        SPARE_BYTES,
        more_is_better=True,
    ),
    Row(
        "Heap growth from evening 2 to evening 10 (bytes)",
        _heap_growth,
        lambda seen: seen.evening_heaps,
        _HEAP_SLACK,
    ),
    Row(
        "Erases a move",
        fmean,
        lambda seen: chain.from_iterable(map(figures.erases_by_move, seen.stretches)),
        0.1,
    ),
)


def summary(seen: Seen) -> list[str]:
    """What one job saw."""
    values = [(row.figure, row.value(seen)) for row in _ROWS]
    lines = [f"{figure:<{_WIDTH}}{_cell(value)}" for figure, value in values if value is not None]
    return lines + notes(seen)


def notes(seen: Seen) -> list[str]:
    """What was pressed, and what was slowest."""
    lines = []
    if presses := _presses(seen):
        lines.append(
            f"{len(presses)} presses: {len(_still(seen))} to a still screen, "
            f"{len(seen.changes)} that open or leave a game, and "
            f"{len(_throws(seen))} throws, {len(_five_dice(seen))} of five dice."
        )
    for title, made in (
        ("Slowest in a game", _still_in_a_game(seen)),
        ("Changes", _still_changes(seen)),
    ):
        if slowest := sorted(made, key=figures.finished_ms, reverse=True)[:12]:
            times = [f"{press.label} {figures.finished_ms(press):.0f}" for press in slowest]
            lines.append(f"{title} (ms): " + ", ".join(times))
    return lines


def judged(seen: Mapping[str, Seen], whole: bool) -> tuple[list[str], bool]:
    """The table, and whether every target was met. A `whole` run must have measured them all."""
    lines = [" " * _WIDTH + "".join(f"{column:>11}" for column in COLUMNS) + "  target"]
    met = True
    for row in _ROWS:
        values = {column: row.value(seen[column]) for column in COLUMNS}
        verdict = ""
        if row.target and (value := values[PICO]) is not None:
            holds = value >= row.target if row.more_is_better else value <= row.target
            verdict = "" if holds else " MISSED"
        elif row.target and whole:
            verdict = " NOT MEASURED"
        met = met and not verdict
        if whole or any(value is not None for value in values.values()):
            cells = "".join(map(_cell, values.values()))
            target = f"{row.target:g}" if row.target else ""
            lines.append(f"{row.figure:<{_WIDTH}}{cells}  {target}{verdict}".rstrip())
    return lines, met


def _cell(value: float | None) -> str:
    return f"{'':>11}" if value is None else f"{value:>11.{3 if value < 1 else 1}f}"
