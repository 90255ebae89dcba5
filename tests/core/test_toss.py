"""Thrown dice go up before their view is made. That must show nothing but the throw's start."""

from collections import Counter

import pytest

from moontower.core.stage import Stage
from moontower.show.canvas import Canvas
from moontower.show.director import Director
from support.monkey import Monkey
from support.towers import new_flash


def columns(frame):
    return {at % 128 for at, byte in enumerate(frame) if byte}


@pytest.mark.parametrize("real_dice", [False, True])
def test_each_toss_is_saved_and_is_where_its_throw_begins(real_dice, monkeypatch):
    show_toss, show, tossed, games = Stage.show_toss, Director.show, [], Counter()

    def noting_toss(stage, canvas):
        alone = Canvas(canvas.art)
        toss = stage.toss
        with monkeypatch.context() as patch:
            patch.setattr(stage.board.display, "head_start", lambda frame: None)
            show_toss(stage, alone)
        if any(alone.frame):
            assert not stage.store._held
            tossed.append(columns(alone.frame))
            games[stage.flow.name] += 1
        stage.toss = toss
        show_toss(stage, canvas)

    def checking_show(director, view, fresh, notice, now):
        show(director, view, fresh, notice, now)
        if tossed:
            assert director.throwing, view.body.words()
            rolling = columns(director.canvas.frame[256:768])
            assert len(tossed[0] & rolling) > 0.7 * len(tossed.pop())

    monkeypatch.setattr(Stage, "show_toss", noting_toss)
    monkeypatch.setattr(Director, "show", checking_show)
    for seed in (4, 6):
        Monkey(new_flash(real_dice=real_dice), seed).run(1500)
    assert real_dice or {"haunted", "just_dice", "vault", "ghost_hunt", "showdown"} <= set(games)
