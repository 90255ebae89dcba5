"""A table is one row of its save, so it may never pass 255 bytes."""

from moontower.games.party.table import Table
from moontower.rules.showdown import Match
from moontower.rules.tournament import League, WinnerStays

SEATS = list(range(8))


def size(tournament, forfeits):
    """Of a table on which all else is at its fullest."""
    table, match = Table(8, Match.unpack), Match()
    table.evening.roster = table.evening.bench = table.seats = SEATS
    table.dice = match.dice = match.to_beat = (6,) * 5
    match.last_duel = (match.dice, match.dice)
    table.notes = lambda: (31, 1)
    table.last_game = bytes(3 + 3 * len(SEATS))
    table.gone = [seat for seat in SEATS if seat not in tournament.present]
    table.game, table.tournament, table.forfeits = match, tournament, range(forfeits)
    return len(table.pack())


def test_a_league_with_all_eight_in_a_play_off_of_forfeits_fits():
    league = League(8)
    while not league.queue:
        league.record((3, 0))
    while league.pair:
        league.leave(league.pair[0])
    assert len(league.results) == 15
    assert size(league, 7) <= 255


def test_winner_stays_fits_when_all_forfeit_come_back_and_forfeit_again():
    stays = WinnerStays(8)
    while stays.pair:
        loser = stays.pair[0]
        stays.record((0, 3))
        if stays.pair:
            stays.leave(loser)
            if len(stays.results) < 8:
                stays.rejoin(loser)
        assert size(stays, len(stays.results)) <= 255
    assert len(stays.results) == 14
