"""The languages, each by its own name, so that anybody can find theirs."""

from moontower.show.bodies import Lines
from moontower.show.view import Key, Pager, View
from moontower.store.settings import Settings
from moontower.words import LANGUAGES, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage


def begin(stage: "Stage") -> None:
    pager = Pager()
    stage.open(lambda: _view(stage, pager))


def _view(stage: "Stage", pager: Pager) -> View:
    shown = pager.shown(len(LANGUAGES))

    def key(index: int) -> Key:
        code, name = LANGUAGES[index]
        number = str(index - shown[0] + 1)
        key = Key(number, "", lambda: stage.settings.set(Settings.language, code))
        key.name = name
        return key

    lines = []
    for number, index in enumerate(shown, 1):
        code, name = LANGUAGES[index]
        lines.append((f"{number}  {name}", "{check}" if code == stage.settings.language else ""))
    keys = pager.keys([key(index) for index in range(len(LANGUAGES))])
    view = View(tr("Language"), Lines(lines), keys, stage.close)
    view.corner = tr("{roll} Done")
    return view
