"""Over random evenings, the scoreboard, the cup and Past games always agree with the tower."""

import collections
import functools
import json
import random
import subprocess
from importlib.resources import files

import pytest

from moontower.games.party.evening import MONSTERS
from moontower.games.party.table import OVER, PLAYING
from moontower_host.portable.scoreboard import report
from support import party
from support.towers import new_tower

SEEDS = (0, 2, 4)  # any will do: these begin with two guests, with real dice, and with seven
GAMES = ("Ghost Hunt", "Vault", "Showdown")

# Shows a page some of the sheets' results, and prints its Past games after each.
PAGE = """
    const book = {names: {}, games: [], trails: {}};
    const listed = JSON.parse(fs.readFileSync(0)).map(({results, ...tower}) => {
        for (const [game, result] of Object.entries(results)) reconcile(book, tower, game, result);
        return book.games.map(({game, players}) => [
            game, Object.fromEntries(players.map(({who, score, won}) => [who, [score, won]])),
        ]);
    });
    console.log(JSON.stringify(listed));
"""


def result_by_the_rules(table):
    """Each monster's score, and whether it won."""
    names, tournament = [MONSTERS[monster] for monster in table.seats], table.tournament
    if not tournament:
        scores = enumerate(table.game.scores)
        return {names[seat]: [str(score), seat == table.game.winner] for seat, score in scores}
    standings = tournament.standings()
    first = [tournament.champion]
    if first == [None]:
        merits = {seat: (won, duels) for seat, won, _, duels in standings}
        best = max(merits[seat] for seat in tournament.present)
        first = [seat for seat in tournament.present if merits[seat] == best]
    return {names[seat]: [f"{won}-{lost}", seat in first] for seat, won, lost, _ in standings}


class Evening:
    """Plays at random, and checks the sheet after every press and power cut."""

    def __init__(self, seed):
        self.luck, self.board = random.Random(seed), f"board {seed}"
        settings = {"real_dice": seed % 3 == 2, "showdown_wins": 2, "vault_turns": 3}
        self.tower = tower = new_tower(seed, skip_frames=True, **settings)
        self.past = []  # (game, result), the latest first
        self.told = []  # (what the page is told, `past` at that time)
        self.met = collections.Counter()
        self.was, self.cup = ("", None), {}
        self.look()
        party.seat(tower, GAMES[seed % 3], 2 + 5 * (seed // 3))
        hold = tower.hold
        tower.hold = lambda *press: (hold(*press), self.look())
        for _ in range(450):
            self.act()

    def act(self):
        tower, luck = self.tower, self.luck
        stage, chance = tower.app.stage, luck.random()
        keys = [str(at + 1) for at, label in enumerate(tower.labels) if label]
        over = stage.flow and stage.flow.table.phase == OVER
        if not stage.flow:
            tower.choose("Play on" if stage.depth else luck.choice(GAMES))
        elif chance < (0.3 if over else 0.03):
            tower.press("back")
        elif chance < (0.4 if over else 0.05):
            tower.power_cycle()
            self.look()
        elif stage.depth:
            if "Crown" in tower.labels and luck.random() < 0.5:
                tower.hold("3")
            else:
                tower.press(luck.choice([*keys, "roll", "roll"]))
        elif chance > 0.985:
            tower.hold("back")
            tower.choose("Leave")
        elif chance > 0.92 and stage.flow.fix():
            tower.hold("back")
            if "Fix" in tower.labels:
                tower.choose("Fix")
                tower.choose("Who?")
                if luck.random() < 0.4:
                    tower.choose("More")
                tower.hold(luck.choice("1234"))
        else:
            tower.press(luck.choice(keys if keys and luck.random() < 0.3 else ["roll"]))

    def look(self):
        tower = self.tower
        flow, news = tower.app.stage.flow, report(tower.app.stage)
        sheet = news["scoreboard"]
        rows = {row["who"]: row for row in sheet["rows"]}
        assert len(rows) == len(sheet["rows"])
        assert all(len(row["cells"]) == len(sheet["columns"]) for row in sheet["rows"])
        shown = sheet.get("cup") or (sheet["rows"] if sheet["columns"] == ["Points"] else None)
        if flow:
            table = flow.table
            cup = {who: points for who, _, points, _ in party.standings(tower)}
            if table.phase == PLAYING:
                self.check_play(table, rows)
            self.keep_track(flow, sheet, cup)
            self.cup = cup
        else:
            self.was = ("", None)
        if shown:
            assert [(row["who"], row["cells"][0]) for row in shown] == list(self.cup.items())
        told = {"results": sheet["results"], "counter": news["counter"], "board": self.board}
        self.told.append((told, self.past[:]))

    def check_play(self, table, rows):
        game = table.game
        assert set(rows) == {MONSTERS[monster] for monster in table.seats + table.evening.roster}
        for who, row in rows.items():
            monster = MONSTERS.index(who)
            assert (row["state"] == "waiting") == (monster not in table.seats)
            assert (row["note"] == "left") == (monster in table.gone)
            if game.winner is None:
                assert (row["state"] == "turn") == (monster == table.monster(game.seat))
            self.met[row["state"]] += 1
        for who, (score, _) in result_by_the_rules(table).items() if not table.tournament else ():
            assert str(rows[who]["cells"][-1]) == score

    def keep_track(self, flow, sheet, cup):
        table, undid = flow.table, "Undid" in self.tower.text
        (name, phase), self.was = self.was, (flow.name, table.phase)
        if name == flow.name and phase == OVER and table.phase == PLAYING and undid:
            self.past.remove(next(each for each in self.past if each[0] == name))
            self.met["withdrawn"] += 1
        elif name == flow.name and phase == PLAYING and table.phase == OVER and not undid:
            result = result_by_the_rules(table)
            self.past.insert(0, [name, result])
            players = [row for row in sheet["rows"] if row["state"] != "waiting"]
            assert result == {
                row["who"]: [str(row["cells"][-1]), row["state"] == "won"] for row in players
            }
            before = {} if self.crowned else self.cup
            gains = [cup.get(row["who"], 0) - before.get(row["who"], 0) for row in players]
            assert gains == sorted(gains, reverse=True)
            assert [gain == 3 for gain in gains] == [row["state"] == "won" for row in players]
            self.met["ended"] += 1
        self.crowned = table.evening.crowned


played = functools.cache(Evening)


def test_the_scoreboard_and_the_cup_agree_with_the_tower_after_every_press():
    met = sum((played(seed).met for seed in SEEDS), collections.Counter())
    assert min(met[kind] for kind in ("ended", "withdrawn", "waiting", "out")) >= 3, met


def past_games(node, results):
    source = (files("moontower_host.web") / "page/past.js").read_text(encoding="utf-8")
    script = 'import fs from "node:fs";' + source + PAGE
    command = [node, "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(results), text=True))


@pytest.mark.parametrize("seed", SEEDS)
def test_past_games_has_each_result_that_stands_once_even_on_a_page_that_misses_steps(node, seed):
    results, past = zip(*played(seed).told, strict=True)
    assert past_games(node, results) == list(past)
    for listed, standing in zip(past_games(node, results[::7]), past[::7], strict=True):
        assert all(listed.count(each) <= standing.count(each) for each in listed)
        assert dict(reversed(listed)) == dict(reversed(standing))


def test_two_towers_in_one_browser_leave_each_others_past_games_alone(node):
    one, other = (played(seed).told for seed in SEEDS[:2])
    in_turn = [told for pair in zip(one, other, strict=False) for told in pair]
    listed = past_games(node, [told for told, _ in in_turn])[-1]
    standing = in_turn[-2][1] + in_turn[-1][1]
    assert len(listed) == len(standing) > 2
    assert all(listed.count(each) == standing.count(each) for each in listed)


def test_restoring_an_earlier_backup_takes_no_past_game_away(node):
    results, past = zip(*played(SEEDS[0]).told, strict=True)
    backup = next(told for told in results if any(told["results"].values()))
    assert past_games(node, [*results, backup])[-1] == past[-1] != []
