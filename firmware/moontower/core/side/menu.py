"""The menu that a hold of Back opens."""

from moontower.core import side
from moontower.show.bodies import Card
from moontower.show.view import Key, Pager, View
from moontower.store.settings import Settings
from moontower.words import tr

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
        return Key(tr("Sound"), "sound", lambda: stage.settings.set(Settings.mute, False))
    return Key(tr("Mute"), "mute", lambda: stage.settings.set(Settings.mute, True))


def _menu(stage: "Stage", pager: Pager) -> View:
    def launcher(label: str, icon: str, begin: "Visit") -> Key:
        return Key(label, icon, lambda: stage.visit(begin))

    sound, mute = mute_key(stage), stage.settings.mute
    settings = launcher(tr("Setup"), "settings", lambda stage: stage.modes.setup.begin(stage))
    flow = stage.flow
    keys: list[Key | None]
    if flow is None:
        # Translators: a key of about 6 letters, which starts the Decoration.
        haunt = launcher(tr("Haunt"), "candle", lambda stage: stage.modes.decoration.begin(stage))
        # Translators: opens Doorstep mode, for trick-or-treaters.
        treats = Key(tr("Treats"), "sweets", lambda: stage.go(stage.games.DOORSTEP))
        # Translators: a key of about 6 letters, which tests whether the dice are fair.
        fair = launcher(tr("Fair?"), "chart", lambda stage: stage.modes.fairness.begin(stage))
        keys = [sound, Key(tr("Help"), "help", lambda: side.help.of_buttons(stage))]
        keys += [treats, settings, haunt, fair]
    else:
        fix = flow.fix()
        keys = [sound, Key(tr("Help"), "help", lambda: _help(flow))]
        # Translators: correct a score or whose turn it is.
        keys.append(Key(tr("Fix"), "fix", stage.opener(fix)) if fix else None)
        keys += [settings, Key(tr("Leave"), "exit", stage.go_home)]
    kept = tr("The game is kept.") if flow and flow.name != stage.games.DOORSTEP else ""
    card = Card("tower", tr("MENU"), tr("Sound is off.") if mute else tr("Sound is on."), kept)
    card.foot = tr("{roll} Close")
    title = stage.games.title(flow.name) if flow else "Moontower"
    return View(title, card, pager.keys(keys), stage.close)


def _help(flow: "Flow") -> None:
    flow.stage.close()  # first, so that Help's code takes the place of the menu's
    side.help.of_game(flow)
