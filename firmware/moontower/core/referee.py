"""The one place where a game changes: throw, apply the rule, remember for Back, save."""

from moontower.rules._packing import pack, unpack
from moontower.store import UnreadableError
from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final, Literal, Protocol

    from moontower.chance import Chance
    from moontower.store import Store
    from moontower.store.settings import Thrown

    Throws = tuple[tuple[int, int], ...]  # purposes and faces
    Real = tuple[str, Literal[Thrown, "dice"]]  # who is to throw, and what
    # The table and the lessons learnt before a step, its throws, and the `draft` that it completed.
    # Or what Back says where its memory ends.
    Step = str | tuple[bytes, int, Throws, bytes]

    class Table(Protocol):
        """Everything about one game that must outlive a power cut."""

        def under_way(self) -> bool: ...
        def finished(self) -> bool: ...
        def pack(self) -> bytes: ...
        def restore(self, data: bytes) -> None: ...


STEPS_REMEMBERED: "Final" = 16
# Results taken back; keeps a save small enough to be cheap.
MOST_KEPT: "Final" = 5 * STEPS_REMEMBERED

_D6: "Final" = (1, 2, 3, 4, 5, 6)
_ALL_LESSONS: "Final" = 0xFFFFFF
_NOTHING: "Final" = later("Nothing to take back")
_ROLLED: "Final" = later("A roll stays rolled")
_PIECE: "Final" = 8
_NOWHERE: "Final" = 255


class UnthrownError(Exception):
    """A step needs dice that a player throws.

    Its args: the faces, how many dice, `real`, and how many entries its earlier throws used.
    """


class Referee:
    """Keeps one table. Screens read the table, and change it only inside `play`.

    A throw with a purpose can be taken back, but its result is kept and comes up again at the
    next throw with that purpose. Back stops at a throw without one. A throw that is `real` is a
    player's own: its face is given to `enter`, and Back simply forgets it.
    """

    def __init__(self, store: "Store", chance: "Chance", name: str, table: "Table") -> None:
        self._store = store
        self._chance = chance
        self._name = name
        self._table = table
        self._kept: list[tuple[int, int]] = []  # (purpose, face), the next to come up first
        self._steps: list[Step] = [_NOTHING]
        self._throws: list[tuple[int, int]] = []  # of the step in hand
        self._for_good = False  # the step in hand made a throw that cannot be taken back
        self._refreshed = False  # the step in hand has read fresh noise
        self._learnt = 0  # a bit for each lesson that needs no more coaching
        self._coached = 0  # and for each that has been shown since the last step
        self._draft = b""
        self._repeated = False
        self._entered = 0
        self._entries: Sequence[int] | None = None  # what the player says came up
        try:
            payload = store.load(name)
            if payload:
                progress, game, purposes, faces, self._draft, *last = unpack(payload)
                table.restore(game)
                self._kept = _throws(purposes, faces)
                self._learnt = int.from_bytes(progress[2:], "little")
                if last:
                    before, throws = _lengthen(last[0], last[1], game), _throws(last[2], last[3])
                    self._steps.append((before, self._learnt, tuple(throws), last[4]))
        except (ImportError, MemoryError, OSError):
            raise  # no fault of the save's
        except Exception as error:
            raise UnreadableError(name, error)
        self._packed = table.pack()

    @property
    def repeated(self) -> bool:
        """Whether the step in hand brought a kept result up again."""
        return self._repeated

    @property
    def entered(self) -> int:
        """How many real dice the step in hand has used."""
        return self._entered

    @property
    def entering(self) -> bool:
        """Whether real dice now come from `enter`."""
        return self._entries is not None

    def enter(self, entries: "Sequence[int] | None") -> None:
        """Say what the players' own dice showed, for the next steps; None when they are made."""
        self._entries = entries

    @property
    def draft(self) -> bytes:
        """Real dice that are half typed: two bytes that name the question, and then the faces."""
        return self._draft

    def keep_draft(self, draft: bytes, save: bool = True) -> None:
        """It lasts until the next step. It always lacks a die, so it is never a step by itself."""
        self._draft = draft
        if save:
            self._save()

    def is_new(self, lesson: int) -> bool:
        """Whether to coach this lesson. If so, it is learnt at the players' next step."""
        self._coached |= 1 << lesson
        return not self._learnt >> lesson & 1

    def coach_again(self) -> None:
        self._learnt = 0
        self._save()

    def last_step(self) -> "Step":
        return self._steps[-1]

    def steps(self) -> "list[Step]":
        """What Back remembers, for the next referee of this game to `resume`."""
        return self._steps

    def resume(self, steps: "list[Step] | None" = None) -> None:
        """Give Back these steps to remember, or none."""
        self._steps = steps or [_NOTHING]
        if not steps:
            self._save()

    def play(self, move: "Callable[[], object]", remember: bool = True) -> None:
        """Make one step, and save it. If `move` raises, nothing has changed.

        With `remember` false it is no step of its own: Back undoes it with the one before.
        """
        before, kept, playing = self._packed, self._kept[:], self._table.under_way()
        self._throws, self._entered = [], 0
        self._for_good = self._refreshed = self._repeated = False
        self._chance.prepare()  # if that is still to do, here it takes the least stack
        try:
            move()
            self._packed = self._table.pack()
        except Exception:
            self._entered = 0
            self._table.restore(before)
            self._kept = kept
            raise
        moved = self._for_good or self._throws or self._entered or self._packed != before
        if self._for_good:
            self._steps = [_ROLLED]
        elif remember and moved:
            typed = self._draft if self._entered else b""
            self._steps.append((before, self._learnt, tuple(self._throws), typed))
            if len(self._steps) > 1 + STEPS_REMEMBERED:
                self._steps[:2] = [_NOTHING]
        if playing and self._table.finished():
            self._learnt = _ALL_LESSONS
        elif remember and moved:
            self._learnt |= self._coached
        self._coached = 0
        if moved:
            self._draft = b""
        self._save()
        # The app flushes any other step once it is on the screen. A roll must not wait.
        if self._for_good or self._throws:
            self._store.flush()

    def start_over(self, move: "Callable[[], object]", for_good: bool = True) -> None:
        """Begin a new game. Kept results do not reach into it, nor Back out of one `for_good`."""

        def forget_and_move() -> None:
            self._kept = []
            move()

        self.play(forget_and_move)
        if for_good:
            self.resume()

    def put_away(self) -> None:
        """The players are leaving, so power-on need not show them a finished game again."""
        if self._table.finished() or self._draft:
            self._save(on_show=False)

    def throw(
        self, faces: "Sequence[int]", purpose: "int | None" = None, real: "Real | None" = None
    ) -> int:
        """One of `faces`, each equally likely. For use inside a move; `purpose` has 16 bits."""
        if real:
            return self._take_entries(faces, 1, real)[0]
        if purpose is None:
            self._for_good = True
            return self._draw(faces)
        for kept in self._kept:
            if kept[0] == purpose and kept[1] in faces:
                self._kept.remove(kept)
                self._repeated = True
                break
        else:
            kept = (purpose, self._draw(faces))
        self._throws.append(kept)
        return kept[1]

    def dice(
        self, count: int, purpose: "int | None" = None, real: "Real | None" = None
    ) -> "list[int]":
        """Throw ordinary dice."""
        if real:
            return self._take_entries(_D6, count, real)
        faces = []
        for _ in range(count):  # a comprehension would be one more call on the stack
            faces.append(self.throw(_D6, purpose))
        return faces

    def has_seen(self, purpose: int) -> bool:
        """Whether a result for this purpose was shown and taken back."""
        return purpose in [kept[0] for kept in self._kept]

    def why_not_back(self) -> "str | None":
        last = self._steps[-1]
        if isinstance(last, str):
            return last
        if len(self._kept) + len(last[2]) > MOST_KEPT:
            return later("Too many rolls taken back")
        return None

    def back(self) -> None:
        """Take the last step back, if `why_not_back` has no objection.

        If its dice were typed, all but the last of them are the draft again.
        """
        last = self._steps.pop()
        assert not isinstance(last, str)
        self._packed, learnt, throws, self._draft = last
        self._learnt &= learnt
        self._coached = 0
        self._table.restore(self._packed)
        self._kept = list(throws) + self._kept
        self._entered = 0
        self._save()

    def before_last_step(self, look: "Callable[[], str]") -> str:
        """What `look` says of the table as Back would leave it."""
        last = self._steps[-1]
        assert not isinstance(last, str)
        self._table.restore(last[0])
        try:
            return look()
        finally:
            self._table.restore(self._packed)

    def _take_entries(self, faces: "Sequence[int]", count: int, real: "Real") -> "list[int]":
        taken = list((self._entries or ())[self._entered : self._entered + count])
        if len(taken) < count:
            raise UnthrownError(faces, count, real, self._entered)
        self._entered += count
        return taken

    def _draw(self, faces: "Sequence[int]") -> int:
        if not self._refreshed:
            self._chance.refresh()
            self._refreshed = True
        face = faces[self._chance.below(len(faces))]
        if faces is _D6 or tuple(sorted(faces)) == _D6:
            self._chance.tally[face - 1] += 1
        return face

    def _save(self, on_show: bool = True) -> None:
        table, last = self._table, self._steps[-1]
        progress = bytes((table.under_way(), on_show and (table.finished() or bool(self._draft))))
        rows = [progress + self._learnt.to_bytes(3, "little"), self._packed]
        rows += _columns(self._kept) + [self._draft]
        if not isinstance(last, str):
            rows += _shorten(last[0], self._packed) + _columns(last[2]) + [last[3]]
        self._store.hold(self._name, pack(*rows))


def _shorten(old: bytes, new: bytes) -> "list[bytes]":
    """Where each piece of `old` is found in `new`, and the pieces that are not.

    A save with both tables whole would fill two pages of the flash, and wear it twice as fast.
    """
    places, others = bytearray(), b""
    for start in range(0, len(old), _PIECE):
        piece = old[start : start + _PIECE]
        place = new.find(piece) if len(piece) == _PIECE else -1
        places.append(place & _NOWHERE)
        if place < 0:
            others += piece
    return [bytes(places), others]


def _lengthen(places: bytes, others: bytes, new: bytes) -> bytes:
    old = b""
    for place in places:
        if place == _NOWHERE:
            old, others = old + others[:_PIECE], others[_PIECE:]
        else:
            old += new[place : place + _PIECE]
    return old


def _columns(throws: "Sequence[tuple[int, int]]") -> "list[bytes]":
    """The purposes' low bytes and then any high ones, and the faces."""
    if not throws:
        return [b"", b""]
    low, high, faces = bytearray(), bytearray(), bytearray()
    for purpose, face in throws:
        low.append(purpose & 255)
        high.append(purpose >> 8)
        faces.append(face)
    return [bytes(low + high if any(high) else low), bytes(faces)]


def _throws(purposes: bytes, faces: bytes) -> "list[tuple[int, int]]":
    high = purposes[len(faces) :] or bytes(len(faces))
    return [(low | top << 8, face) for low, top, face in zip(purposes, high, faces)]
