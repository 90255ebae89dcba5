"""A simulated tower that is given the same presses as the chip, and must show the same pixels.

Nobody can rig the dice of the firmware as it is built. So the twin reads them off the chip's
screen: it tries faces until its own screen is the same, and fails if no throw could lead there.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import prod

from emulator import loaded_dice
from emulator.pico import ChipError
from moontower.show.canvas import KEY_CENTRES, WIDTH
from moontower.show.side import speech
from moontower_host.portable.sim.tower import Tower

# The bits of a frame that are inside the rim of each die in a row of five.
_INSIDES = [
    sum(1 << 8 * (y // 8 * WIDTH + x) + y % 8 for x in range(at - 9, at + 9) for y in range(27, 45))
    for at in KEY_CENTRES
]
_FEW_THROWS = 216  # outcomes; up to here it is quick enough to try them all

Move = Callable[[Tower], None]


class Twin:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.tower = _switch_on(files)
        # Trials start from the latest saved screen, and replay the moves made since.
        self._saved = dict(files)
        self._since: list[tuple[Move, Sequence[int]]] = []

    def follow(self, move: Move, frame: bytes | None = None) -> int:
        """Make `move`, with dice that lead to `frame` if it is given. Returns how many it threw."""
        sides = _make(self._replayed(), move, ())
        faces = self._read_dice(move, sides, frame) if frame and sides else ()
        _make(self.tower, move, faces)
        _compare(self.tower, frame)
        self._since.append((move, faces))
        if _screen(_switch_on(self.tower.files)) == _screen(self.tower):
            self._saved, self._since = dict(self.tower.files), []
        return len(sides)

    def _replayed(self) -> Tower:
        tower = _switch_on(self._saved)
        for move, faces in self._since:
            _make(tower, move, faces)
        return tower

    def _read_dice(self, move: Move, sides: list[int], frame: bytes) -> Sequence[int]:
        distances: dict[tuple[int, ...], tuple[int, int]] = {}

        def distance(faces: tuple[int, ...]) -> tuple[int, int]:
            """Wrong pixels inside the dice, and then on the whole screen."""
            if faces not in distances:
                tower = self._replayed()
                _make(tower, move, faces)
                wrong = int.from_bytes(tower.frame, "little") ^ int.from_bytes(frame, "little")
                distances[faces] = (_wrong_pips(wrong), wrong.bit_count())
            return distances[faces]

        # Each die has its own place on most screens, so mend one die at a time.
        best = (0,) * len(sides)
        while any(distance(best)):
            start = best
            for die, count in enumerate(sides):
                best = min(_one_die_changed(best, die, count), key=distance)
            if best == start:
                break
        if not any(distance(best)):
            return best
        # Or else the screen is of a few dice, or sorts them, as a duel's verdict does.
        throws: Iterable[tuple[int, ...]] = product(*map(range, sides))
        if prod(sides) > _FEW_THROWS:
            throws = combinations_with_replacement(range(max(sides)), len(sides))
        return next((faces for faces in throws if not any(distance(faces))), best)


class SeededTwin:
    """The twin of a chip that has been given `loaded_dice` with this seed."""

    def __init__(self, files: dict[str, bytes], seed: int) -> None:
        self.tower = _switch_on(files)
        self._dice = loaded_dice.load(self.tower.app.stage.chance, seed)

    def follow(self, move: Move, frame: bytes | None = None) -> int:
        before = self._dice[1]
        move(self.tower)
        _compare(self.tower, frame)
        return self._dice[1] - before


def _compare(tower: Tower, frame: bytes | None) -> None:
    if frame and tower.frame != frame:
        raise ChipError(f"the chip shows\n{as_text(frame)}\nand not\n{tower.text}")


def as_text(frame: bytes) -> str:
    """A frame in half blocks, for an error message."""
    return "\n".join(
        "".join(" ▀▄█"[frame[y // 8 * 128 + x] >> y % 8 & 3] for x in range(128))
        for y in range(0, 64, 2)
    )


def _wrong_pips(wrong: int) -> int:
    """A die may be light or dark, because the other dice decide whether it arrives held."""
    return sum(min((die & wrong).bit_count(), (die & ~wrong).bit_count()) for die in _INSIDES)


def _one_die_changed(faces: tuple[int, ...], die: int, count: int) -> Iterator[tuple[int, ...]]:
    yield faces
    for face in range(count):
        yield (*faces[:die], face, *faces[die + 1 :])


def _switch_on(files: dict[str, bytes]) -> Tower:
    return Tower(dict(files), skip_frames=True)


def _screen(tower: Tower) -> str:
    if tower.app.stage.takeover:
        return tower.text
    return speech.describe(tower.app.director.view, "", "")


def _make(tower: Tower, move: Move, faces: Sequence[int]) -> list[int]:
    """Make `move` with these faces, and then first faces. Returns the sides of each die thrown."""
    sides: list[int] = []

    def below(count: int) -> int:
        sides.append(count)
        return faces[len(sides) - 1] % count if len(sides) <= len(faces) else 0

    tower.app.stage.chance.below = below  # type: ignore[method-assign, assignment]
    move(tower)
    return sides
