"""Real dice: asks what came up, at one press a die. Roll stands for the sixth face."""

from moontower.controls import ROLL
from moontower.core import side
from moontower.core.side.asking import Question, face_key
from moontower.show.view import Key, Pager, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final, Literal

    from moontower.core.flow import Flow
    from moontower.core.referee import Real
    from moontower.show.view import Action
    from moontower.store.settings import Thrown

_SIDES: "Final" = 6
_PARTS: "tuple[Literal[Thrown, 'dice'], ...]" = (
    "dice",
    "pumpkin_die",
    "ghost_die",
    "house_die",
    "spinner",
)


def ask(
    flow: "Flow",
    act: "Action",
    entered: "Sequence[int]",
    faces: "Sequence[int]",
    count: int,
    real: "Real",
    first: int,
) -> None:
    """Ask for a throw of `count` dice, and then do `act` again with them added to `entered`."""
    # A draft begins with the button that asked for the dice, and with which part and how many.
    head, draft = (
        bytes((flow.stage.pressed, _PARTS.index(real[1]) << 4 | count)),
        flow.referee.draft,
    )
    if not entered and draft[:2] == head:
        entered = draft[2 : 1 + count]
    elif entered and draft != head + bytes(entered):
        flow.referee.keep_draft(head + bytes(entered))
    flow.stage.open(_Entry(flow, act, head, list(entered), faces, count, real, first).view)


def ask_again(flow: "Flow") -> None:
    """Open the question that the referee's draft is a part of the answer to."""
    button, throw = flow.referee.draft[:2]
    if not flow.real("", _PARTS[throw >> 4]):
        return  # the tower throws it now
    if button > ROLL:
        act = None if throw >> 4 else flow.same_throw(throw)
    else:
        view = flow.view()
        key = view.key(button)
        act = view.roll if button == ROLL else key.action if key else None
    if act:
        flow.stage.pressed = button
        flow.stage.then.insert(0, (flow.attempt, (act, flow.referee.draft[2:])))


class _Entry:
    def __init__(
        self,
        flow: "Flow",
        act: "Action",
        head: bytes,
        entered: "list[int]",
        faces: "Sequence[int]",
        count: int,
        real: "Real",
        first: int,
    ) -> None:
        self._flow = flow
        self._act = act
        self._head = head
        self._entered = entered
        self._first = first  # those before it were for the step's earlier throws
        self._count = count
        self._who, self._part = real
        self._pager = Pager()
        # A face of an ordinary size keeps its own key, even on a die that lacks some.
        self._sides = faces
        self._faces = list(range(1, _SIDES + 1)) if max(faces) <= _SIDES else sorted(set(faces))
        self._on_roll = 0
        if len(self._faces) == _SIDES and self._faces[-1] in faces:
            self._on_roll = self._faces[-1]

    def view(self) -> View:
        typed = self._entered[self._first :]
        question = Question(self._part, typed, self._count, self._on_roll)
        if len(typed) == self._count:
            yes = Key(tr("Yes"), "yes", self._finish)
            view = View(
                self._who, question, [yes, None, None, None, Key(tr("No"), "no", self._deny)]
            )
        else:
            faces = self._faces[:-1] if len(self._faces) == _SIDES else self._faces
            view = View(self._who, question, self._pager.keys([self._key(face) for face in faces]))
            view.counting = bool(self._on_roll)
        view.roll, view.typing = self._roll, True
        view.back = self._back
        view.corner = "{hand}"
        if self._entered:
            view.corner = tr("{back} last die {hand}", spoken="Back undoes the last die {hand}")
        return view

    def _key(self, face: int) -> "Key | None":
        key = face_key(self._part, face)
        key.action = lambda: self._enter(face)
        return key if face in self._sides else None

    def _roll(self) -> None:
        if self._on_roll and len(self._entered) < self._first + self._count:
            self._enter(self._on_roll)
        else:
            self._flow.stage.refuse(tr("Press a lit key"))

    def _enter(self, face: int) -> None:
        """A throw made of Roll alone may be a child's mashing. It passes without a question only
        if it is of one or two dice, and the throw before it took a key."""
        flow = self._flow
        self._entered.append(face)
        typed = self._entered[self._first :]
        if len(typed) == self._count:
            keyed = typed != [self._on_roll] * self._count
            believed = keyed or (flow.keyed and self._count <= 2)
            flow.keyed = keyed
            if believed:
                self._finish()
        else:
            self._keep()

    def _deny(self) -> None:
        del self._entered[self._first :]
        self._keep()

    def _back(self) -> None:
        flow = self._flow
        if not self._entered:
            flow.referee.keep_draft(b"")
            flow.rewound = flow.rewound or flow.mover()
            flow.stage.close()
            side.rewind.foretell(flow)
            return
        self._entered.pop()
        if len(self._entered) < self._first:
            self._finish()  # which asks for the throw before this one
        flow.stage.then.append((self._keep, ()))

    def _keep(self) -> None:
        self._flow.referee.keep_draft(self._head + bytes(self._entered))

    def _finish(self) -> None:
        flow, stage = self._flow, self._flow.stage
        stage.close()
        stage.pressed = self._head[0]
        flow.referee.keep_draft(self._head + bytes(self._entered[:-1]), save=False)
        stage.then.append((flow.attempt, (self._act, self._entered)))
