"""The menu that a hold of Back opens."""

from moontower.core import side
from moontower.show.bodies import Card
from moontower.show.view import Key, Pager, View
from moontower.store.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.flow import Flow
    from moontower.core.stage import Stage, Visit


def begin(stage: "Stage") -> None:
    """It opens over whatever is there, so that nothing half entered is lost."""
    pager = Pager()
    stage.open_once(lambda: _menu(stage, pager))


def mute_key(stage: "Stage") -> Key:
    if stage.settings.mute:
        return Key("Sound", "sound", lambda: stage.settings.set(Settings.mute, False))
    return Key("Mute", "mute", lambda: stage.settings.set(Settings.mute, True))


def _menu(stage: "Stage", pager: Pager) -> View:
    def launcher(label: str, icon: str, begin: "Visit") -> Key:
        return Key(label, icon, lambda: stage.visit(begin))

    sound, mute = mute_key(stage), stage.settings.mute
    settings = launcher("Setup", "settings", lambda stage: stage.modes.setup.begin(stage))
    flow = stage.flow
    keys: list[Key | None]
    if flow is None:
        haunt = launcher("Haunt", "candle", lambda stage: stage.modes.decoration.begin(stage))
        treats = Key("Treats", "sweets", lambda: stage.go(stage.games.DOORSTEP))
        fair = launcher("Fair?", "chart", lambda stage: stage.modes.fairness.begin(stage))
        keys = [sound, Key("Help", "help", lambda: side.help.of_buttons(stage))]
        keys += [treats, settings, haunt, fair]
    else:
        fix = flow.fix()
        keys = [sound, Key("Help", "help", lambda: _help(flow))]
        keys.append(Key("Fix", "fix", stage.opener(fix)) if fix else None)
        keys += [settings, Key("Leave", "exit", stage.go_home)]
    kept = "The game is kept." if flow and flow.name != stage.games.DOORSTEP else ""
    card = Card("tower", "MENU", "Sound is off." if mute else "Sound is on.", kept)
    card.foot = "{roll} Close"
    title = stage.games.title(flow.name) if flow else "Moontower"
    return View(title, card, pager.keys(keys), stage.close)


def _help(flow: "Flow") -> None:
    flow.stage.close()  # first, so that Help's code takes the place of the menu's
    side.help.of_game(flow)
