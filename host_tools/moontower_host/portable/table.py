"""A simulated tower that keeps real time, and the browser tabs that sit round it."""

from moontower import words
from moontower_host.portable.glance import dark, glance
from moontower_host.portable.scoreboard import Scorekeeper
from moontower_host.portable.sim.hardware import BUTTONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower_host.portable.sim.tower import Tower

_DOZE_AFTER_MS = 500
_LONGEST_LEAP_S = 0.5  # a laptop's night of sleep is not played through on waking
# After this much work the rest of the time passes unplayed. A slow phone that drew every frame it
# had missed would fall further behind with each.
_LONGEST_WORK_S = 0.012
_FRAME_MS = 20

# A click can go down and up within one network packet, which the firmware would rightly take for
# interference. So edges reach the pins in order, at least this far apart.
_EDGE_GAP_MS = 25
_LONGEST_BACKLOG_MS = 1000
_SELF_TEST_HOLD_MS = 300
_TONES_KEPT = 64


def language() -> str:
    """The one that texts now come in."""
    return words.catalogue.language if words.catalogue else "en"


class Seat:
    """One tab. A slow one skips frames, and holds nobody else up."""

    def __init__(self, state: "dict[str, object]") -> None:
        self.held: set[str] = set()
        self.tones: list[tuple[int, int]] = []
        self._state = state
        self._told: dict[str, object] = {}

    def nudge(self) -> None:
        """There may be news."""

    def catch_up(self) -> "dict[str, object]":
        """How the tower differs from what this tab was last told."""
        news = {name: now for name, now in self._state.items() if self._told.get(name) != now}
        self._told.update(news)
        if self.tones:
            news["tones"], self.tones = self.tones, []
        return news


class Table:
    """`clock` gives seconds. A button is down for as long as any seat holds it.

    By `board`, a browser's Past games tell this tower from any other that it has shown.
    """

    def __init__(self, tower: "Tower", clock: "Callable[[], float]", board: str = "own") -> None:
        self.state: dict[str, object] = {"board": board}
        self._tower = tower
        self._scorekeeper = Scorekeeper(tower)
        self._clock = clock
        self._seats: list[Seat] = []
        self._plugged = True
        self._tone = 0
        self._looked_at = clock()
        self._due_ms: float = tower.now_ms
        self._next_edge_ms = self._stirred_ms = tower.now_ms
        tower.watcher = self._listen
        self._publish()

    @property
    def lively(self) -> bool:
        """Something has just moved, so the tower is worth a look at every frame."""
        return self._tower.now_ms - self._stirred_ms < _DOZE_AFTER_MS

    def tick(self) -> None:
        """Run the firmware up to the present, and tell the seats what changed."""
        now = self._clock()
        self._due_ms += 1000 * min(now - self._looked_at, _LONGEST_LEAP_S)
        self._looked_at = now
        tower, due = self._tower, int(self._due_ms)
        while self._plugged and tower.now_ms < due and self._clock() - now < _LONGEST_WORK_S:
            tower.wait(min(due - tower.now_ms, max(tower.rest, _FRAME_MS)))
        tower.hardware.clock.sleep_us(1000 * max(0, due - tower.now_ms))
        self._publish()

    def sit(self, seat: Seat) -> None:
        self._seats.append(seat)
        self._wake()

    def leave(self, seat: Seat) -> None:
        for name in sorted(seat.held):
            self.up(seat, name)
        self._seats.remove(seat)

    def obey(self, seat: Seat, message: object) -> bool:
        """Carry out one message from the page. False if it makes no sense."""
        if not isinstance(message, dict):
            return False
        if message.get("down") in BUTTONS:
            self.down(seat, message["down"])
        elif message.get("up") in BUTTONS:
            self.up(seat, message["up"])
        elif isinstance(message.get("plugged"), bool):
            self.plug(message["plugged"])
        elif message.get("self_test") is True:
            self.start_self_test(seat)
        elif message.get("motion") is True:
            self.walk_up()
        elif message.get("language") in [code for code, _ in words.LANGUAGES]:
            self.set_language(message["language"])
        else:
            return False
        return True

    def down(self, seat: Seat, name: str) -> None:
        self.tick()
        if self._next_edge_ms - self._tower.now_ms > _LONGEST_BACKLOG_MS:
            return
        if name not in self._held():
            self._edge(lambda: self._tower.down(name))
        seat.held.add(name)

    def up(self, seat: Seat, name: str) -> None:
        if name in seat.held:
            self.tick()
            seat.held.remove(name)
            if name not in self._held():
                self._edge(lambda: self._tower.up(name))

    def plug(self, plugged: bool) -> None:
        """Cut the power with no warning to the firmware, or boot it from what its flash holds."""
        if plugged == self._plugged:
            return
        self.tick()
        self._plugged = plugged
        if plugged:
            self._tower.power_cycle(settle=False)
        self._listen()
        self._publish()
        self._wake()

    def start_self_test(self, seat: Seat) -> None:
        """Do what takes two hands: hold Back through a power-on, and let go."""
        self.plug(False)
        self._tower.hardware.clock.sleep_us(1000 * max(0, self._next_edge_ms - self._tower.now_ms))
        self._tower.down("back")
        seat.held.add("back")
        self.plug(True)
        self._next_edge_ms = self._tower.now_ms + _SELF_TEST_HOLD_MS
        self.up(seat, "back")

    def walk_up(self) -> None:
        """Pass in front of the motion sensor."""
        self.tick()
        self._tower.hardware.sensor.trigger()
        self._wake()

    def set_language(self, code: str) -> None:
        if self._plugged:
            self.tick()
            self._tower.set_language(code)
            self._publish()
            self._wake()

    def _wake(self) -> None:
        """Whoever calls `tick` should do so soon."""

    def _held(self) -> "set[str]":
        return {name for seat in self._seats for name in seat.held}

    def _edge(self, move: "Callable[[], None]") -> None:
        now = self._tower.now_ms
        when = max(now, self._next_edge_ms)
        self._tower.hardware.clock.after(1000 * (when - now), move)
        self._next_edge_ms = when + _EDGE_GAP_MS
        self._stirred_ms = when
        self._wake()

    def _listen(self) -> None:
        """Called on every turn of the firmware's loop, since a click is shorter than a frame."""
        tone = self._tower.tone if self._plugged else 0
        if tone != self._tone:
            self._tone = tone
            for seat in self._seats:
                seat.tones.append((self._tower.now_ms, tone))
                if len(seat.tones) > _TONES_KEPT:
                    seat.tones.pop(0)

    def _publish(self) -> None:
        state = glance(self._tower) if self._plugged else dark()
        if self._plugged:
            state.update(self._scorekeeper.news())
            if self._tower.settled:  # or the page would flick to English during a power-on
                state["language"] = language()
        state.update({"plugged": self._plugged, "down": sorted(self._held())})
        changed = any(self.state.get(name) != now for name, now in state.items())
        self.state.update(state)
        if self._seats and (changed or self._tone):
            self._stirred_ms = max(self._stirred_ms, self._tower.now_ms)
        for seat in self._seats:
            if changed or seat.tones:
                seat.nudge()
