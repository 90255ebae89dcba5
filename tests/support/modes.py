"""A few steps of each mode, from Home and back to it. Runs on both interpreters."""

from moontower_host.portable.sim.tower import Tower

# isort: split
from moontower import games
from moontower.core import modules
from support.monkey import check_makes_sense
from support.replay import read_assets


def _press(tower, *names):
    for name in names:
        if name in ("roll", "back") or name.isdigit():
            tower.press(name)
        else:
            for _ in range(8):
                if name not in tower.labels:
                    tower.choose("More")
            tower.choose(name)
        check_makes_sense(tower.text)


def open_game(tower, name):
    """From Home, whichever page its key is on."""
    tower.choose(games.GAMES[games.NAMES.index(name)].label.replace("-\n", ""))


def _game(tower, name):
    open_game(tower, name)
    if "playing?" in tower.text or "Who plays?" in tower.text:
        _press(tower, "1", "2")
    saves = []
    for step in ("roll", "roll", "roll", "1", "roll", "roll", "1", "roll"):
        _press(tower, step)
        saves.append(tower.app.stage.store.load(name))
    changes = [at for at in range(1, len(saves)) if saves[at] != saves[at - 1]]
    assert len(changes) >= 3, name + " does not move:\n" + tower.text
    tower.hold("back")
    _press(tower, "Leave")


def _setup(tower):
    before = tower.app.stage.settings.brightness
    _press(tower, "Setup", "Bright", "roll")
    assert tower.app.stage.settings.brightness != before


def _parts(tower):
    before = tower.app.stage.settings.parts().pumpkin_die
    _press(tower, "Setup", "Parts", "1", "Up", "roll", "roll", "roll")
    assert tower.app.stage.settings.parts().pumpkin_die != before


def _fairness(tower):
    _press(tower, "Fair?", "1")
    assert "Expect" in tower.text
    _press(tower, "back", "back")


def _decoration(tower):
    _press(tower, "Haunt")
    tower.wait(1000)
    assert "Decoration" in tower.text
    _press(tower, "roll")


def _doorstep(tower):
    _press(tower, "Treats", "Start", "roll")
    assert "Take" in tower.text
    tower.hold("back", 3200)


_FROM_THE_MENU = {
    "setup": _setup,
    "parts": _parts,
    "fairness": _fairness,
    "decoration": _decoration,
    "doorstep": _doorstep,
}
MODES = games.NAMES + tuple(sorted(_FROM_THE_MENU))


def play(tower, mode):
    if mode in games.NAMES:
        _game(tower, mode)
    else:
        tower.hold("back")
        _FROM_THE_MENU[mode](tower)
    assert "MOONTOWER" in tower.text, mode + " did not end at Home:\n" + tower.text


def code_of_games():
    return [path for path in modules.passing() if any(name in path for name in games.NAMES)]


def play_before_each(folder, first):
    """Each mode after `first`, from a cold start. Prints the second's name when it has played."""
    files = read_assets(folder)
    for second in MODES:
        tower = Tower(dict(files), skip_frames=True)
        play(tower, first)
        play(tower, second)
        assert not code_of_games(), code_of_games()
        print(second)
