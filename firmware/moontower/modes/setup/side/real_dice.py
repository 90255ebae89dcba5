"""Setup's page for real dice: whether players throw their own, and which parts they have lost."""

from moontower.games.shared.outcomes import PARTS, part_keys
from moontower.modes.setup.pages import on_or_off
from moontower.show.bodies import Lines
from moontower.show.view import Key, View
from moontower.store.settings import Settings, lost
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage
    from moontower.show.bodies import Line
    from moontower.store.settings import Option


def begin(stage: "Stage") -> None:
    stage.open(lambda: _view(stage))


def _view(stage: "Stage") -> View:
    settings = stage.settings
    real = settings.real_dice

    def switch(option: "Option[bool]") -> None:
        settings.set(option, not settings.get(option))

    lines: list[Line] = [(tr("Real dice"), on_or_off(real))]
    keys: list[Key | None] = [
        Key(
            trc("switch", "Off") if real else trc("switch", "On"),
            "hand",
            lambda: switch(Settings.real_dice),
        )
    ]
    if real:
        for name, title, _ in PARTS:
            lines.append(
                (tr(title), tr("the tower") if settings.get(lost(name)) else tr("{hand} you"))
            )
        keys += part_keys(lambda part: switch(lost(PARTS[part][0])))
    else:
        lines += ["", tr("The tower throws for you.")]
    view = View(tr("Who throws?"), Lines(lines), keys, stage.close_all)
    view.corner = tr("{roll} Done")
    return view
