"""Home: a game over each key."""

from moontower import games
from moontower.core import side
from moontower.show.bodies import Row
from moontower.show.view import Key, Pager, View
from moontower.store import progress
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.stage import Stage


class Home:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._pager = Pager()

    def view(self) -> View:
        pager = self._pager
        tiles = [games.GAMES[index].tile for index in pager.shown(len(games.GAMES))]
        keys = pager.keys([self._key(game) for game in games.GAMES])
        view = View(tr("{roll} Throw"), Row(tiles, "MOONTOWER"), keys, self._throw)
        view.corner = tr("Hold {back} menu", spoken="Hold Back for the menu")
        view.news = lambda: _news(view)
        return view

    def _key(self, game: games.Game) -> Key:
        return Key(trc("key", game.label), "", lambda: self._choose(game.name))

    def _throw(self) -> None:
        self._stage.go(games.JUST_DICE, lambda flow: flow.throw_from_home())

    def _choose(self, name: str) -> None:
        stage = self._stage
        # Just Dice has nothing to start afresh but the moon, and a key of its own for that.
        if name != games.JUST_DICE and progress.under_way(stage.store, name):
            side.saves.offer_to_play_on(stage, name)
        else:
            stage.choose(name)


def _news(view: View) -> str:
    from moontower.show.side.speech import key_labels

    keys = enumerate(key_labels(view), 1)
    return " ".join([tr("Key %(n)d: %(game)s.", n=n, game=game) for n, game in keys if game])
