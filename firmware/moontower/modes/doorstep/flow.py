"""Doorstep mode: each trick-or-treater presses Roll, and spins for sweets or a scare."""

from moontower.clock import elapsed
from moontower.core import side
from moontower.core.flow import Flow
from moontower.games import DOORSTEP
from moontower.modes.doorstep.pictures import FULL_CRY, Invitation, Prize
from moontower.modes.porch import WAY_OUT_STEPS, Porch
from moontower.show.bodies import Card, Note
from moontower.show.view import GREEN, ICE, ORANGE, PURPLE, YELLOW, Key, View
from moontower.words import later, tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.stage import Stage

# Equal segments: picture, headline, sweets, tune, colour. A scare earns a sweet for being brave.
WHEEL = (
    ("candy1", later("1 SWEET"), 1, "treat", ORANGE),
    # Translators: the wheel's headlines have about 11 letters.
    ("boo", later("EEK!"), 1, "boo", GREEN),
    ("candy2", later("2 SWEETS"), 2, "treat", ORANGE),
    ("candy3", later("3 SWEETS!"), 3, "win", YELLOW),
    ("banshee", later("BANSHEE!"), 1, "wail", PURPLE),
    ("candy2", later("2 SWEETS"), 2, "treat", ORANGE),
    ("candy1", later("1 SWEET"), 1, "treat", ORANGE),
    ("werewolf", later("AWOOO!"), 1, "werewolf", ICE),
)
# With gentle scares, each scare's picture and headline give way to these, and its tune to a chime.
_GENTLE = {
    "boo": ("jack", later("PEEKABOO!")),
    "banshee": ("banshee_gentle", later("BANSHEE!")),
    "werewolf": ("cat", later("MEOW!")),
}
MOST_VISITORS: "Final" = 9999
RESULT_MS: "Final" = 12_000
# From a spin, the time in which an adult can read the prize; and a scare's fanfare takes longer.
READING_MS: "Final" = 4500
_SCARE_MS: "Final" = 2000
_PAUSE_MS: "Final" = 1500  # taps that are closer together than this are one child's
GREETING_MS: "Final" = 2500

_GREETERS: "Final" = ("jack", "witch", "cat", "vampire", "mummy")
_COLOURS = (ORANGE, PURPLE, GREEN)


def begin(stage: "Stage") -> Flow:
    return Doorstep(stage)


class _Door:
    """What outlives a power cut, so that pulling the plug is no way out and no second spin."""

    def __init__(self) -> None:
        self.open = False
        self.visitors = 0
        self.segment: int | None = None  # where the spin stopped, while its prize is on show

    def under_way(self) -> bool:
        return self.open

    def finished(self) -> bool:
        return False

    def pack(self) -> bytes:
        spin = 0 if self.segment is None else self.segment + 1
        return bytes((self.open, self.visitors >> 8, self.visitors & 0xFF, spin))

    def restore(self, data: bytes) -> None:
        self.open = bool(data[0])
        self.visitors = data[1] << 8 | data[2]
        self.segment = data[3] - 1 if data[3] else None


class Doorstep(Flow):
    def __init__(self, stage: "Stage") -> None:
        self._door = _Door()
        super().__init__(stage, DOORSTEP, self._door)
        self._greetings = 0
        self._porch = Porch(stage)
        self._held = 0  # how far the way out has gone
        # Roll spins again once it has been left alone for this long, from this tick.
        self._quiet_ms = 0 if self._door.segment is None else _PAUSE_MS
        self._quiet_from = stage.board.ticks_ms()

    def view(self) -> View:
        door = self._door
        if not door.open:
            return self._for_the_host()
        view = self._invitation() if door.segment is None else self._result(door.segment)
        view.back = lambda: self.stage.refuse(
            tr("Grown-ups: hold {back} 3 s", spoken="Grown-ups: hold Back for 3 seconds")
        )
        view.watch = self._watch
        view.eager = True
        return view

    def how_to_play(self) -> "list[Card]":
        return [
            Card("candy3", tr("ONE SPIN"), tr("A visitor presses Roll for sweets.")),
            Card("door", tr("TO STOP"), tr("Hold Back alone for 3 seconds.")),
        ]

    def _watch(self, now: int) -> int:
        porch, stage = self._porch, self.stage
        held = porch.way_out()
        if held >= WAY_OUT_STEPS:
            self._close()
        elif held != self._held:
            self._held = held
            if held:
                bar = ">" * held + "-" * (WAY_OUT_STEPS - held)
                stage.announce(tr("Leaving %(bar)s", bar=bar))
            else:
                self._greet()  # which a hand that keeps trying Back would otherwise hold off
        elif porch.visitor(now) and self._door.segment is None:
            self._greetings += FULL_CRY - self._greetings % FULL_CRY
            stage.announce(tr("Come closer!"), _GREETERS[self._greetings % len(_GREETERS)])
        else:
            return porch.patience()
        return 0

    def _for_the_host(self) -> View:
        start, home = self.action(self._open), self.stage.go_home
        keys = [Key(tr("Start"), "sweets", start), side.menu.mute_key(self.stage), None, None]
        keys.append(Key(tr("Leave"), "exit", home))
        if self._door.visitors:
            # Translators: sets the count of visitors to 0.
            keys[2] = Key(tr("Zero"), "trash", self.action(self._zero), hold=True)
        note = Note(
            "door", tr("Visitors press Roll for sweets. Hold Back 3 s to stop."), tr("{roll} Start")
        )
        view = View(tr("Doorstep"), note, keys, start)
        view.corner = tr("Visitors: %(n)d", n=self._door.visitors)
        view.back = home
        return view

    def _invitation(self) -> View:
        turn = self._greetings
        body = Invitation(_GREETERS[turn % len(_GREETERS)], self._door.visitors, turn)
        view = View("", body, (), self._spin)
        view.news = lambda: tr("Trick or treat! Press the big button.")
        view.colour = _COLOURS[turn % len(_COLOURS)]
        # Stepping by itself also holds off the Decoration, whose first press would only wake it.
        view.auto = (GREETING_MS, self._greet)
        return view

    def _result(self, segment: int) -> View:
        softer = _GENTLE if self.stage.settings.gentle_scares else {}
        pictures = [softer.get(each[0], each)[0] for each in WHEEL]
        picture, headline, sweets, tune, colour = WHEEL[segment]
        if picture in softer:
            headline, tune = softer[picture][1], "chime"
        headline = tr(headline)
        scare = not picture.startswith("candy")
        take = trn("Take %(n)d sweet.", "Take %(n)d sweets.", sweets)
        card = Card(pictures[segment], headline, tr("So brave!") if scare else tr("A treat!"), take)
        body = Prize(card, pictures, segment, sweets)
        view = View(tr("Trick or treat!"), body, (), self._spin)
        # Translators: which visitor this is.
        view.corner = tr("No. %(n)d", n=self._door.visitors)
        view.news = lambda: card.first + " " + take
        view.tune, view.colour = tune, colour
        if scare:
            view.fanfare = (pictures[segment], headline)
        view.auto = (RESULT_MS, lambda: self.referee.play(self._open))
        return view

    def _greet(self) -> None:
        self._greetings += 1

    def _spin(self) -> None:
        def move() -> None:
            self._door.segment = self.referee.throw(range(len(WHEEL)))
            self._door.visitors = min(self._door.visitors + 1, MOST_VISITORS)

        now = self.stage.board.ticks_ms()
        left = self._quiet_ms - elapsed(now, self._quiet_from)
        self._quiet_from = now
        if left > 0 and self._door.segment is not None:
            self._quiet_ms = max(left, _PAUSE_MS)
            self.stage.announce(tr("One spin each!"))
            return
        self.play(move)
        scare = not WHEEL[self._door.segment or 0][0].startswith("candy")
        self._quiet_ms = READING_MS + _SCARE_MS * scare
        self._greet()
        self._porch.rest(now)  # this visitor is still moving about

    def _open(self) -> None:
        self._door.open, self._door.segment = True, None

    def _zero(self) -> None:
        self._door.visitors = 0

    def _close(self) -> None:
        def move() -> None:
            self._door.open = False

        self.play(move)
        self.stage.go_home()
        self.stage.announce(tr("Visitors: %(n)d", n=self._door.visitors))
