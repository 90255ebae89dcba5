"""Copying the real dice, spinner and tracker into the tower, in place of the stand-ins."""

from moontower.games.shared.outcomes import GHOST, PARTS, faces_of, part_keys
from moontower.rules import RuleError
from moontower.rules import parts as faces
from moontower.rules.parts import FEWEST_SPACES, MOST_FACES, MOST_SPACES, POSSIBLE_FACES
from moontower.show.bodies import Card, Lines
from moontower.show.view import Key, View
from moontower.words import later, tr, trc, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Final

    from moontower.core.stage import Stage
    from moontower.show.bodies import Line
    from moontower.show.view import Body
    from moontower.store.settings import Part

_PER_LINE: "Final" = 6
_TRACK: "tuple[Part, Part]" = ("tracker_spaces", "cloudless_space")
# face: its sign in the list, and its name
_SPECIALS = {
    faces.NO_ONE_HOME: ("{home}", later("No One Home")),
    faces.OUT_OF_CANDY: ("{cross}", later("Out of Candy")),
    faces.SPIN_AGAIN: ("{same}", later("Spin Again")),
    faces.CANDY_AND_AGAIN: ("{same}", later("1 candy, roll again")),
    faces.BOO: ("{ghost}", later("BOO!")),
    faces.PORTAL: ("{star}", later("Portal")),
    faces.BOOST: ("{boost}", later("Boost token")),
}


def begin(stage: "Stage") -> None:
    stage.open(lambda: _parts(stage))


def _parts(stage: "Stage") -> View:
    def line(name: "Part", title: str) -> "tuple[str, str]":
        if name in stage.drafts:
            return title, tr("{warn} not saved")
        return title, tr("yours") if stage.settings.is_set(name) else tr("stand-in")

    lines = [line(name, tr(title)) for name, title, _ in PARTS] + [
        line("tracker_spaces", tr("Moon Tracker"))
    ]
    keys = part_keys(lambda part: stage.open(_Faces(stage, part).view))
    keys.append(Key(tr("Moon"), "moon", lambda: stage.open(_Track(stage).view)))
    view = View(tr("Parts"), Lines(lines), keys, stage.close)
    view.corner = tr("{roll} Done")
    return view


class _FaceList(Lines):
    """Its two rows of signs are read out by name."""

    def __init__(self, lines: "Sequence[Line]", names: "list[str]") -> None:
        super().__init__(lines)
        self._names = names

    def words(self) -> "list[str]":
        return [", ".join(self._names)] + super().words()[2:]


class _Editor:
    """Its numbers wait in the stage's drafts until they are saved or thrown away on purpose."""

    def __init__(self, stage: "Stage", name: str, title: str, saved: "list[int]") -> None:
        self._stage = stage
        self._name = name
        self._title = title
        self._saved = saved
        self._numbers: list[int] = stage.drafts.get(name, saved[:])

    def _values(self) -> "dict[str, Any]":
        return {self._name: self._numbers}

    def _view(self, body: "Body", keys: "list[Key | None]") -> View:
        view = View(self._title, body, keys, self._save)
        view.corner = tr("{roll} Save")
        if self._numbers == self._saved:
            self._stage.drafts.pop(self._name, None)
        else:
            self._stage.drafts[self._name] = self._numbers
            view.back = self._stage.opener(self._ask)
        return view

    def _ask(self) -> View:
        def save() -> None:
            self._stage.close()
            self._save()

        def forget() -> None:
            self._stage.close()
            self._leave()

        card = Card("warning", tr("SAVE IT?"), tr("Your changes are not saved yet."))
        card.foot = tr("{roll} Save")
        keys = [
            Key(tr("Save"), "yes", save),
            None,
            None,
            None,
            Key(tr("Forget"), "trash", forget, True),
        ]
        return View(self._title, card, keys, save)

    def _save(self) -> None:
        """Parts that cannot work raise RuleError, and the editor stays open under its message."""
        stage = self._stage
        try:
            stage.settings.update(self._values())
        except RuleError:  # the keys can make nothing else that is refused
            if self._name == "spinner":
                raise RuleError(later("The Spinner cannot be all Spin Again"))
            raise RuleError(later("The House Die cannot be all roll-again"))
        self._leave()
        stage.announce(tr("Saved for the next game") if stage.paused == "haunted" else tr("Saved"))

    def _leave(self) -> None:
        self._stage.drafts.pop(self._name, None)
        self._stage.close()


class _Faces(_Editor):
    def __init__(self, stage: "Stage", part: int) -> None:
        name, title, _ = PARTS[part]
        super().__init__(stage, name, tr(title), list(faces_of(stage.settings.parts(), part)))
        self._pips = part <= GHOST
        self._faces = self._numbers
        self._at = 0

    def view(self) -> View:
        signs = [_SPECIALS[face][0] if face in _SPECIALS else str(face) for face in self._faces]
        signs[self._at] = "[" + signs[self._at] + "]"
        signs += [""] * (MOST_FACES - len(signs))
        where = tr("Face %(n)d of %(total)d:", n=self._at + 1, total=len(self._faces))
        lines = [signs[:_PER_LINE], signs[_PER_LINE:], where, self._words(self._faces[self._at])]
        keys = [
            Key(tr("Next"), "right", self._next),
            Key(trc("a smaller number", "Down"), "minus", lambda: self._change(-1)),
            Key(trc("a larger number", "Up"), "plus", lambda: self._change(1)),
            Key(tr("Add"), "dice", self._add) if len(self._faces) < MOST_FACES else None,
            Key(trc("remove", "Drop"), "trash", self._drop) if len(self._faces) > 1 else None,
        ]
        return self._view(_FaceList(lines, [self._words(face) for face in self._faces]), keys)

    def _words(self, face: int) -> str:
        if face in _SPECIALS:
            return tr(_SPECIALS[face][1])
        if self._pips:
            return trn("%(n)d space", "%(n)d spaces", face)
        return trn("%(n)d candy", "%(n)d candies", face)

    def _next(self) -> None:
        self._at = (self._at + 1) % len(self._faces)

    def _change(self, by: int) -> None:
        possible = POSSIBLE_FACES[self._name]
        index = possible.index(self._faces[self._at])
        self._faces[self._at] = possible[(index + by) % len(possible)]

    def _add(self) -> None:
        self._faces.insert(self._at, self._faces[self._at])
        self._at += 1

    def _drop(self) -> None:
        self._faces.pop(self._at)
        self._at = min(self._at, len(self._faces) - 1)


class _Track(_Editor):
    def __init__(self, stage: "Stage") -> None:
        parts = stage.settings.parts()
        saved = [parts.tracker_spaces, parts.cloudless_space]
        super().__init__(stage, _TRACK[0], tr("Moon Tracker"), saved)

    def _values(self) -> "dict[str, Any]":
        return dict(zip(_TRACK, self._numbers))

    def view(self) -> View:
        spaces, cloudless = self._numbers
        headline = trn("%(n)d SPACE", "%(n)d SPACES", spaces)
        card = Card("moon4", headline, tr("The cloudless moon is space %(n)d.", n=cloudless))
        keys = [
            self._key(tr("Fewer"), "minus", spaces - 1, min(cloudless, spaces - 3)),
            self._key(trc("a larger number", "More"), "plus", spaces + 1, cloudless),
            None,
            self._key(tr("Sooner"), "moon_back", spaces, cloudless - 1),
            self._key(tr("Later"), "moon_forward", spaces, cloudless + 1),
        ]
        return self._view(card, keys)

    def _key(self, label: str, icon: str, spaces: int, cloudless: int) -> "Key | None":
        def change() -> None:
            self._numbers[:] = [spaces, cloudless]

        works = FEWEST_SPACES <= spaces <= MOST_SPACES and 2 <= cloudless <= spaces - 2
        return Key(label, icon, change) if works else None
