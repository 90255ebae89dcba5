"""How to use Just Dice."""

from moontower.games.just_dice.table import MOON, PLAIN, THROW, Table
from moontower.games.shared.outcomes import SPINNER, pumpkin_card
from moontower.show.bodies import Card
from moontower.words import tr


def pages() -> "list[Card]":
    return [
        Card("dice", tr("JUST DICE"), tr("Dice for any game."), tr("You keep the score.")),
        pumpkin_card(tr("THROW"), tr("A key throws its die."), tr("Roll throws it again.")),
        Card("moon3", tr("THE MOON"), tr("Spin Again moves it."), tr("So does More.")),
        Card("dice", tr("OTHER DICE"), tr("More has plain dice, and Sets of any kind.")),
        Card("dice", tr("HOLDING"), tr("A key holds its die."), tr("Roll throws the rest.")),
        Card("wheel", tr("YOUR SETS"), tr("Sets has New, for dice from d2 to d100.")),
        Card("wrench", tr("YOUR WORDS"), tr("Type faces on the site or in tower.toml.")),
        Card("warning", tr("A SLIP?"), tr("Back undoes a throw, but it falls the same.")),
    ]


def page(table: Table) -> int:
    if table.thing >= PLAIN and table.shown != MOON:
        return 4 if table.shown == THROW and len(table.faces) > 2 else 3
    if table.shown == MOON or table.thing == SPINNER:
        return 2
    return int(table.shown == THROW)
