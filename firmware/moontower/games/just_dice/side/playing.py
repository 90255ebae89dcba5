"""Plain dice, or the set that is in use: their screen, and what its buttons do."""

from binascii import crc32

from moontower.controls import KEYS
from moontower.games.just_dice import side
from moontower.games.just_dice.side import faces, hand, lone, tray
from moontower.games.just_dice.table import CHOSEN, KEPT, LAST, PLAIN, THROW
from moontower.games.shared.outcomes import SAME_ROLL
from moontower.show.bodies import Card
from moontower.show.view import STILL, Key, View
from moontower.store.side import set_files, sets
from moontower.words import later, tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.just_dice.flow import JustDice, Loaded

# The lessons that it coaches, after the flow's own.
_HOLDING: "Final" = 1
_HELD: "Final" = 2
_TURNING: "Final" = 3
_SHORT_NAME: "Final" = 12  # a longer one leaves no room in the corner


def view(flow: "JustDice") -> "View | None":
    """None if the owner has taken the set away."""
    table, plain = flow.table, flow.table.thing == PLAIN
    if plain:
        place, checksum = set_files.OWN, table.checksum
        lines = [later("Plain dice"), sets.DICE] + ["6"] * len(table.faces)
    else:
        _, place, lines, checksum = _load(flow)
        if not lines:
            return None
    chosen = sets.Set(lines)
    dice, name = chosen.dice, tr(chosen.name) if place >= set_files.OWN else chosen.name
    keys = flow.keys() if plain and len(dice) != 2 else _keys(flow, chosen)
    throw = flow.action(lambda: _throw(flow, 0))
    roll = tr("{roll} Spin") if chosen.spinner else tr("{roll} Throw")
    if checksum != table.checksum or table.shown == CHOSEN:
        return View(name, _not_thrown(flow, chosen, roll), keys, throw)

    shown = [sets.face(die, up - plain) for die, up in zip(dice, table.faces)]
    crowded_out = ""  # words that the dice leave no room for
    if chosen.spinner:
        view = View(name, lone.Wheel(dice[0], table.faces[0]), keys, throw)
    elif len(dice) == 1 and not (plain or chosen.bonus or chosen.throws):
        view = View(name, lone.OneDie(shown[0]), keys, throw)
    else:
        body = tray.Tray(chosen, shown, table.held)
        view = View(name, body, keys, throw)
        if chosen.throws > 1 and table.shown != KEPT:
            # Translators: the throw that has just been made, of those that a player may make.
            body.note = tr("Throw %(n)d of %(most)d", n=table.throws, most=chosen.throws)
        if table.shown == LAST:
            body.held = 0
        if hand.can_hold(chosen):
            body.bring_forward(flow.page if table.shown == THROW else 0)
            if table.shown == THROW:
                roll = _offer_holds(flow, view, body)
        crowded_out = body.total or body.note if body.crowded else ""
        view.news = body.news
    view.colours = faces.colours(shown)
    view.corner = roll if len(name) <= _SHORT_NAME else ""
    if plain:
        view.moon = flow.tracker()
    if table.shown == KEPT or table.entered:
        view.body.motion = STILL
    if table.entered:
        view.title = "{hand} " + name
    elif table.repeated and table.shown != KEPT:
        view.title, view.corner = name[:_SHORT_NAME], tr(SAME_ROLL)
    if crowded_out:
        view.title, view.corner = name[: _SHORT_NAME // 2], "{same} " * table.repeated + crowded_out
    return view


def _keys(flow: "JustDice", chosen: sets.Set) -> "list[Key | None]":
    keys = [
        Key(tr("Close"), "exit", flow.action(flow.put_set_away)),
        flow.help_key(),
        None,
        Key(tr("Sets"), "sets", lambda: side.maker.begin(flow)),
        Key(tr("More"), "more", lambda: side.more.begin(flow)),
    ]
    if chosen.versus:
        keys[1] = _army_key(flow, range(chosen.versus), "left")
        keys[2] = _army_key(flow, range(chosen.versus, len(chosen.dice)), "right")
    return keys


def _fighting(flow: "JustDice", army: range) -> "list[int]":
    """In a battle, the dice that are held sit out."""
    out = flow.table.held if flow.table.checksum == _load(flow)[3] else 0
    return [die for die in army if not out >> die & 1]


def _army_key(flow: "JustDice", army: range, icon: str) -> "Key | None":
    """One die fewer for this side of a battle, and after the last one all of them."""
    table, fighting = flow.table, _fighting(flow, army)

    def change() -> None:
        if table.checksum != _load(flow)[3]:
            table.checksum, table.held = _load(flow)[3], 0
        for die in fighting[-1:] if len(fighting) > 1 else army[1:]:
            table.held ^= 1 << die
        table.shown = table.step = CHOSEN

    label = trn("%(n)d die", "%(n)d dice", len(fighting))
    key = Key(label, icon, flow.action(change))
    # Translators: a side of a battle, and how many dice it throws: "Left: 3 dice".
    key.name = tr("Left: %(dice)s", dice=label)
    if army[0]:
        key.name = tr("Right: %(dice)s", dice=label)
    return key if len(army) > 1 else None


def _not_thrown(flow: "JustDice", chosen: sets.Set, roll: str) -> Card:
    count, sides, notation = len(chosen.dice), sets.sides(chosen.dice[0]), chosen.notation()
    card = Card("dice", trn("%(n)d DIE", "%(n)d DICE", count))
    if chosen.spinner:
        card = Card("wheel", tr("SPINNER"), trn("%(n)d segment", "%(n)d segments", sides))
    elif chosen.versus:
        left = len(_fighting(flow, range(chosen.versus)))
        right = len(_fighting(flow, range(chosen.versus, count)))
        # Translators: so many dice against so many.
        card.headline = tr("%(left)d v %(right)d", left=left, right=right)
        card.first = tr("Keys 2 and 3 change how many dice.") if count > 2 else ""
    elif count == 1 and not chosen.bonus:
        card.first = trn("%(n)d side", "%(n)d sides", sides)
    elif len(notation) <= sets.LONGEST_NAME:
        card.first = notation
    if chosen.throws > 1:
        card.second = trn("Up to %(n)d throw", "Up to %(n)d throws", chosen.throws)
    card.foot = roll
    return card


def _offer_holds(flow: "JustDice", view: View, body: tray.Tray) -> str:
    """Keys hold or free dice, and Roll throws the free ones. Returns the words for Roll."""
    table = flow.table

    def hold_key(die: int) -> Key:
        def switch() -> None:
            table.held ^= 1 << die

        held = table.held >> die & 1
        # Translators: a die that is kept out of the next throw, and the key that keeps one.
        label = tr("Held") if held else tr("Hold")
        key = Key(label, "lock" if held else "unlock", lambda: flow.referee.play(switch, False))
        if body.wide:  # so its die is not over it
            key.name, key.label = label, faces.label(body.said[die])
        return key

    def keep() -> None:
        table.shown, table.step, table.held, table.throws = KEPT, KEPT, 0, 0

    def turn() -> None:
        flow.page += 1

    count = len(table.faces)
    done = Key(tr("Done"), "yes", flow.action(keep))
    keys: list[Key | None] = [None, None, None, None, done]
    first = (KEYS - len(body.front)) // 2
    keys[first : first + len(body.front)] = [hold_key(die) for die in body.front]
    if table.held:
        body.line = flow.coach(_HELD, tr("Held dice stay."))
    else:
        body.line = flow.coach(_HOLDING, tr("Keys hold dice."))
    free = table.held != (1 << count) - 1
    if count > KEYS:
        keys[0], keys[-1] = done, Key(tr("More"), "more", turn)
        body.line = body.line or flow.coach(_TURNING, tr("More: next dice."))
    elif count == KEYS and free:
        body.line = body.line or tr("Hold all to end")
    view.keys = keys
    view.roll = flow.action(lambda: _throw(flow, table.held)) if free else done.action
    return tr("{roll} Throw") if free else tr("{roll} Done")


def _load(flow: "JustDice") -> "Loaded":
    """The set that the table names. Only that one is kept in memory."""
    name = flow.table.name
    if flow.loaded is None or flow.loaded[0] != name:
        flow.loaded = (name, 0, [], b"")
        for place in range(set_files.PLACES):
            lines = set_files.load(flow.stage.board.files, place)[0]
            if lines and lines[0].encode() == name:
                checksum = 0
                for line in lines:  # together they may be too long for one piece of the heap
                    checksum = crc32(line.encode() + b"\n", checksum)
                flow.loaded = (name, place, lines, checksum.to_bytes(4, "little"))
                break
    return flow.loaded


def _throw(flow: "JustDice", held: int) -> None:
    table = flow.table
    if table.thing == PLAIN:
        flow.throw_dice(PLAIN, len(table.faces), held)
        return
    _, place, lines, checksum = _load(flow)
    chosen = sets.Set(lines)
    if checksum != table.checksum or not held:
        table.faces = [0] * len(chosen.dice)
    if checksum != table.checksum:
        table.checksum, table.shown, table.held = checksum, CHOSEN, 0
    if chosen.versus:
        held = table.held
    for index, die in enumerate(chosen.dice):
        if not held >> index & 1:
            table.faces[index] = hand.throw(flow.referee, chosen.name, die, place)
    table.throws = table.throws + 1 if chosen.throws and table.shown == THROW else 1
    table.shown = LAST if table.throws == chosen.throws or chosen.versus else THROW
    table.step, table.held, table.repeated = THROW, held, flow.referee.repeated
    flow.page = 0
