"""A seeded monkey that plays the whole tower, and knows a dead end when it is in one.

It runs on both interpreters.
"""

from moontower_host.portable.sim.cable import I2C
from moontower_host.portable.sim.hardware import BUTTONS
from moontower_host.portable.sim.parts import Entropy
from moontower_host.portable.sim.tower import Tower, TowerError

# isort: split
from moontower import games
from moontower.controls import KEYS
from moontower.show.side import speech
from moontower.store import progress
from moontower.words import tr
from support.replay import read_assets

MOST_PRESSES_WITHOUT_A_MOVE = 600
_BACKS_TO_GET_OUT = 12


class DeadEndError(Exception):
    pass


class NonsenseError(Exception):
    pass


def _said(english):
    """As it is read from the tower that was last worked."""
    return speech.spoken(tr(english))


def check_makes_sense(text):
    """A refusal is for a player. One that names a type or a field is a bug in disguise."""
    refusal = text.partition(_said("Not now"))[2]
    unopened = _said("This save cannot be opened. To start afresh, hold Erase.") in text
    if unopened or any(sign in refusal for sign in ("_", "must be", "<", "None")):
        raise NonsenseError("no player could understand:\n" + text)


class Monkey:
    """`inspect(tower)` is called after each press that has settled."""

    def __init__(self, files, seed, inspect=None):
        self._inspect = inspect
        self.tower = Tower(files, seed, skip_frames=True)
        if seed % 2:
            self.tower.hardware.cable.screen = I2C  # only that bus can jam
        self.presses = 0
        self.visits = {}  # presses by mode
        self.finished = {}  # games played to their end
        self._entropy = Entropy(seed, "monkey")
        self._bytes = []
        self._recent = []
        self._save = None
        self._unmoved = 0
        self._language = self.tower.app.stage.settings.language

    def run(self, presses):
        try:
            self._tour()
            while self.presses < presses:
                self._spell()
        except Exception:
            print("After press", self.presses, "and these:", " ".join(self._recent))
            raise

    def report(self):
        lines = [
            f"{mode}: {self.visits[mode]} presses, {self.finished.get(mode, 0)} games ended"
            for mode in sorted(self.visits)
        ]
        return "\n".join(lines)

    def mode(self):
        if not self._in_games():
            return "self_test"
        stage = self.tower.app.stage
        if stage.takeover:
            return "decoration"
        return stage.flow.name if stage.flow else "home"

    def _tour(self):
        """A little of everything on Home and its menu, so that even a short run sees each mode."""
        for through_menu in (False, True):
            for name in BUTTONS[:KEYS]:
                self._go_home()
                if through_menu:
                    self._menu()
                self._press(name)
                for _ in range(20):
                    self.play()
        self._self_test()
        self.play()

    def _spell(self):
        """A stretch in one mood. Only a patient one gets to the end of a game."""
        patient = self._below(2)
        for _ in range(self._below(250) if patient else self._below(60)):
            if patient:
                self.play()
            else:
                self._fidget()
        self._pick(
            [self._change_mode] * 6
            + [self._menu] * 3
            + [self._cut_power] * 2
            + [self._doze, self._break_something, self._self_test, self._palm]
        )()

    def play(self):
        """One press, as a player who wants to get on would make it."""
        lit = [BUTTONS[key] for key, label in enumerate(self.tower.labels) if label]
        self._press(self._pick(lit + lit + ["roll"] * 5 + ["back"]))

    def _fidget(self):
        name, kind = self._pick(BUTTONS), self._below(16)
        if kind == 0:
            self._press(name, self._pick((700, 1100, 1100, 3100)))
        elif kind < 5:
            self._press(name, settle=False)
            self.tower.wait(self._below(250) * 3)
        else:
            self._press(name)

    def _change_mode(self):
        self._go_home()
        if not self._below(3):
            self._menu()
        self._press(self._pick(BUTTONS[:KEYS]))

    def _menu(self):
        self.tower.settle()
        self._press("back", 700)

    def _doze(self):
        self.tower.wait(self._pick((3000, 3000, 15_000, 125_000)))

    def _palm(self):
        for name in BUTTONS:
            self.tower.down(name)
        self.tower.wait(self._pick((50, 5200)))
        for name in BUTTONS:
            self.tower.up(name)
        self.tower.wait(25)

    def _break_something(self):
        """Each fault is there a quarter of the time."""
        hardware = self.tower.hardware
        hardware.flash.full = not self._below(4)
        hardware.flash.stall_ms = 0 if self._below(4) else 400
        hardware.oscillator.pattern = b"" if self._below(4) else self._pick((b"\0", b"\x55"))
        (hardware.cable.plug if self._below(4) else hardware.cable.unplug)()
        if not self._below(4):
            hardware.cable.jam()

    def _self_test(self):
        tower = self.tower
        tower.hardware.cable.oled.strict = False  # it will try the other controllers
        tower.down("back")
        tower.power_cycle()
        tower.up("back")
        tower.wait(50)

    def _cut_power(self):
        tower = self.tower
        before, files = self._game_screen(), dict(tower.files)
        tower.power_cycle(settle=False)
        assert tower.files == files, "power-on wrote to the flash"
        assert "damaged" not in tower.text, tower.text
        after = self._game_screen()
        assert not before or before == after, f"a power cut changed\n{before}\ninto\n{after}"
        tower.settle()

    def _game_screen(self):
        """The screen of the game that power-on should bring back, if there is one."""
        if self.mode() == "self_test":
            return None
        stage = self.tower.app.stage
        flow, store = stage.flow, stage.store
        if not (flow and flow.name in games.NAMES and progress.under_way(store, flow.name)):
            return None
        if self.tower.hardware.flash.full or store.newest(games.NAMES) != flow.name:
            return None
        on_flash = type(store)(self.tower.board.files)
        if any(on_flash.load(name) != store.load(name) for name in (flow.name, "settings")):
            return None
        view = flow.view()
        if {"-1", "+1"} & set(speech.key_labels(view)):
            return None  # a number that is still being dialled is no step yet
        return speech.describe(view, "", "")

    def _go_home(self):
        """What the manual says to do must work from anywhere."""
        tower = self.tower
        for _ in range(_BACKS_TO_GET_OUT):
            tower.settle()
            mode = self.mode()
            if mode == "home" and "MOONTOWER" in tower.text:
                return
            if mode == "self_test":
                self._press("roll")
            elif _said("Forget") in tower.labels:
                self._press(BUTTONS[tower.labels.index(_said("Forget"))], 1100)
            elif _said("Leave") in tower.labels:
                self._press(BUTTONS[tower.labels.index(_said("Leave"))])
            elif mode == "doorstep" or _said("Locked. Hold Back alone for 3 s.") in tower.text:
                self._press("back", 3100)
            else:
                self._press("back", 30 if mode in ("home", "decoration") else 700)
        raise DeadEndError("no way to Home from:\n" + tower.text)

    def _press(self, name, ms=30, settle=True):
        tower, mode = self.tower, self.mode()
        self.presses += 1
        self.visits[mode] = self.visits.get(mode, 0) + 1
        self._recent.append(name if ms < 600 else f"{name}({ms} ms)")
        del self._recent[:-30]
        tower.down(name)
        tower.wait(ms)
        tower.up(name)
        tower.wait(25)
        tower.keep_language(self._language)
        if settle:
            tower.settle()
            check_makes_sense(tower.text)
            self._check_progress(self.mode())
            if self._inspect and self._in_games():
                self._inspect(tower)

    def _check_progress(self, mode):
        if mode not in games.NAMES:
            return
        app = self.tower.app
        view, store = app.director.view, app.stage.store
        if not (view.roll or view.auto or any(view.key(key) for key in range(KEYS))):
            raise DeadEndError("nothing to press on:\n" + self.tower.text)
        save = mode, store.load(mode), progress.under_way(store, mode)
        if self._save and self._save[0] == mode and self._save[2] and not save[2]:
            self.finished[mode] = self.finished.get(mode, 0) + 1
        self._unmoved = self._unmoved + 1 if save == self._save else 0
        self._save = save
        if self._unmoved > MOST_PRESSES_WITHOUT_A_MOVE:
            raise DeadEndError("the game no longer moves at:\n" + self.tower.text)

    def _in_games(self):
        try:
            return bool(self.tower.app)
        except TowerError:
            return False

    def _below(self, limit):
        if not self._bytes:
            self._bytes = list(self._entropy.take(32))
        return self._bytes.pop() * limit >> 8

    def _pick(self, choices):
        return choices[self._below(len(choices))]


def print_report(folder, seed, presses):
    """Run a monkey on the assets in `folder`, and print where it went."""
    monkey = Monkey(read_assets(folder), seed)
    monkey.run(presses)
    print(monkey.report())
