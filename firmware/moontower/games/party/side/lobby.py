"""Before a game: who is playing, which variant, and Roll to find the starter."""

from moontower import games
from moontower.games.party import side
from moontower.games.party.evening import MONSTERS
from moontower.games.shared import monsters
from moontower.show.bodies import Card
from moontower.show.view import Key, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.games.party.flow import PartyFlow


def view(flow: "PartyFlow") -> View:
    table = flow.table
    lineup, out, modes = table.lineup(), table.sitting_out(), flow.modes()

    def next_mode() -> None:
        table.format = (table.format + 1) % len(modes)

    variant, fourth = _variant_key(flow), None
    if out:
        fourth = Key(tr("Sit out"), "", lambda: side.bench.begin(flow))
    elif modes:
        fourth = Key(tr("Mode"), "settings", flow.action(next_mode))
    # Help has the key that is left over. With none, the Phantom's key moves into Who?.
    phantom = Key(monsters.label("phantom"), "", lambda: side.players.choose_minds(flow))
    keys = [
        Key(tr("Who?"), "players", lambda: side.players.begin(flow, bool(fourth))),
        variant,
        flow.help_key() if fourth else phantom,
        fourth or flow.help_key(),
        flow.cup_key(),
    ]
    stood_in = [monster for monster in lineup if table.evening.stands_in(monster)]
    first, second = _faces(lineup), variant.label if variant else ""
    if len(lineup) == 2:
        first, second = [
            _faces([monster]) + (" {phantom}" if monster in stood_in else "") for monster in lineup
        ]
    elif stood_in:
        second = tr(
            "{phantom} plays %(n)d seats", spoken="The Phantom plays %(n)d seats", n=len(stood_in)
        )
        if len(stood_in) <= 4:
            second = tr(
                "{phantom} plays %(names)s",
                spoken="The Phantom plays %(names)s",
                names=_faces(stood_in),
            )
    card = Card(
        flow.picture,
        tr(modes[table.format]) if modes else tr("%(n)d players", n=len(lineup)),
        first,
        second,
    )
    card.foot = tr("{roll} Who starts?")
    begin = flow.action(lambda: side.roll_off.throw(flow))
    lobby = View(games.title(flow.name), card, keys, begin)
    if out:
        faces = " ".join([monsters.face(MONSTERS[monster]) for monster in out])
        # Translators: the portraits of those who sit this game out
        lobby.corner = tr("%(faces)s out", faces=faces)
    return lobby


def _variant_key(flow: "PartyFlow") -> "Key | None":
    setting, variant = flow.setting, flow.chosen_variant()
    if not setting:
        return None
    choices = list(setting.choices)
    following = choices[(choices.index(variant) + 1) % len(choices)]
    return Key(flow.variant_words(variant), "", lambda: flow.stage.settings.set(setting, following))


def _faces(party: "Sequence[int]") -> str:
    """One monster has room for its name."""
    shown = monsters.badge if len(party) == 1 else monsters.face
    return " ".join([shown(MONSTERS[monster]) for monster in party])
