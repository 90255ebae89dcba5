"""The one loop's step: a press goes to the screens, and their View goes to the show."""

from moontower.clock import elapsed
from moontower.controls import HOLD_MS, ROLL
from moontower.core import side
from moontower.core.memory import Memory
from moontower.core.presses import AUTO_GUARD_MS, Presses
from moontower.core.program import FINISHED
from moontower.core.troubles import Troubles, report_saves
from moontower.rules import RuleError
from moontower.show.director import Director
from moontower.show.view import Body, View
from moontower.store import UnreadableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.show.view import Action

# The Decoration closes a game's open screens, so it gives them this many times as long.
_PATIENCE: "Final" = 5

_CHORE_MS: "Final" = 40  # a note of a tune that lasts this long leaves time for one

_NO_VIEW = View("", Body())


class App:
    """With `resume` false it starts at Home, whatever game is under way."""

    def __init__(self, stage: "Stage", resume: bool = True) -> None:
        self.stage = stage
        self._board = board = stage.board
        self._chance = stage.chance
        settings = stage.settings
        self._troubles = Troubles(stage)
        self.director = Director(board, settings, _NO_VIEW)
        self._presses = Presses(stage, self.director)
        self._memory = Memory(stage, self.director)
        self._applied = settings.changes
        self._touched_at = self._still_at = now = board.ticks_ms()
        if elapsed(now, board.buttons.pressed_ms) < HOLD_MS:
            self._presses.deafen(1 << ROLL)  # it may have ended the self-test or an apology
        if resume:
            stage.resume()
        self._change_mode()
        report_saves(stage)
        if stage.depth:
            self._present()
        # Pulling the plug is no way out of a locked Decoration, nor out of Doorstep mode.
        haunts = settings.decoration_locked or (settings.start_haunting and not stage.depth)
        if resume and haunts and not self.director.view.watch:
            self._act(self._haunt)

    @property
    def settled(self) -> bool:
        """The screen is whole and still, and every button would count."""
        stage = self.stage
        still = self.director.sent and not self._presses.deaf
        return not stage.next and bool(stage.takeover or still)

    def step(self, now: int) -> int:
        """Do one piece of what is due. Returns the ms that the board may rest."""
        stage = self.stage
        if stage.next:
            self._change_mode()
            return 0
        event = self._board.buttons.poll(now)
        if stage.takeover:
            rest = stage.takeover.step(now, event, self.director.canvas)
            if rest != FINISHED:
                return rest
            self._touched_at = now
            self._applied = -1  # it may have set the hardware its own way
            self._act(lambda: stage.cover(None))
            self._presses.deafen(~0)
            return 0
        if event:
            self._touched_at = now
            action = self._answer(event[0], event[1], now)
            if action:
                meant = self._presses.meaning(event[1])
                self._act(action)
                self._presses.after(event[1], meant)
            return 0
        if self.director.busy:
            self._still_at = now
        rest = self.director.step(now)
        return self._when_idle(now, rest) if rest else 0

    def describe(self) -> str:
        """The screen as text."""
        from moontower.show.side import speech

        if self.stage.takeover:
            return self.stage.takeover.describe()
        director = self.director
        return speech.describe(director.view, director.marks, director.notice)

    def key_labels(self) -> "list[str]":
        from moontower.show.side import speech

        labels = speech.key_labels(self.director.view)
        return [""] * len(labels) if self.stage.takeover else labels

    def _answer(self, gesture: int, button: int, now: int) -> "Action | None":
        """What a press is to do, if anything. It gets its click and its light at once."""
        presses = self._presses
        if presses.deaf and not self.director.busy:
            presses.deaf_for(now, self._still_at)  # its time may have run out during a chore
        action = presses.action(gesture, button)
        if action:
            self.director.acknowledge(button, now)
            self._chance.stir(self._board.buttons.edge_us)
        return action

    def _haunt(self) -> None:
        self.stage.visit(lambda stage: stage.modes.decoration.drift_off(stage))

    def _act(self, action: "Action") -> None:
        stage = self.stage
        self._presses.reset()
        try:
            action()
            while stage.then:
                call, arguments = stage.then.pop(0)
                call(*arguments)
        except RuleError as refusal:
            stage.then.clear()
            side.dialogs.refuse(stage, refusal)
            stage.announce(tune="no")
        if not stage.next:
            self._present()

    def _change_mode(self) -> None:
        stage = self.stage
        stage.store.flush()
        self._clear()
        try:
            stage.enter()
        except UnreadableError as unreadable:
            name, error = unreadable.args
            side.crash.log(self._board.files, error)
            self._clear()
            side.saves.offer_to_erase(stage, name)
        while stage.then:
            call, arguments = stage.then.pop(0)
            call(*arguments)
        self._present()

    def _clear(self) -> None:
        self.director.view = _NO_VIEW  # its keys would keep the old mode in memory
        game = bool(self.stage.flow)
        self.stage.clear()
        self._memory.empty(game)

    def _present(self) -> None:
        stage, director = self.stage, self.director
        if stage.takeover:
            director.hush()
            stage.store.flush()
            return
        if self._applied != stage.settings.changes:
            self._applied = stage.settings.changes
            director.apply_settings()
        director.view = _NO_VIEW  # so that there are never two in memory
        stage.show_toss(director.canvas)
        view = stage.view()
        director.marks = self._troubles.marks()
        notice, tune, arrival = stage.take_news()
        now = self._board.ticks_ms()  # a save may have taken 400 ms
        director.sound(tune, now)
        director.show(view, arrival, notice, now)
        if director.busy:
            self._presses.deafen(1 << ROLL)
        self._still_at = now
        self._memory.tidied = False

    def _when_idle(self, now: int, rest: int) -> int:
        """The chores that wait until the display has its frame."""
        director, stage = self.director, self.stage
        stage.store.flush()
        if director.busy:
            return rest
        if director.view.watch:
            rest = min(rest, director.view.watch(now))
            if not rest:
                self._act(lambda: None)
                return 0
        if self._troubles.changed():
            self._present()
            return 0
        left = self._presses.deaf_for(now, self._still_at)
        if director.quiet:
            self._chance.prepare()
        if (director.quiet or rest >= _CHORE_MS) and self._memory.tidy():
            return 1
        if left:
            return min(rest, left)
        auto = director.view.auto
        if auto:
            left = auto[0] - elapsed(now, self._still_at)
            if left > 0:
                return min(rest, left)
            self._touched_at = now
            self._act(auto[1])
            if not director.view.eager:
                self._presses.deafen(1 << ROLL, AUTO_GUARD_MS)
            return 0
        idle_ms = 1000 * stage.settings.idle_seconds
        if stage.flow and stage.depth:
            idle_ms *= _PATIENCE
        if idle_ms and min(elapsed(now, self._touched_at), elapsed(now, self._still_at)) >= idle_ms:
            self._act(self._haunt)
            return 0
        return rest
