"""The voice and screen readers get plain sentences, with no names of pictures."""

import re

import pytest

from moontower.show.side.speech import WORDS, spoken
from moontower_host import artpack
from support.monkey import Monkey
from support.towers import new_flash

# A picture's name, a word said twice, or a sign left standing.
UNSPEAKABLE = re.compile(r"(?i)[{}_]|[a-z]\d|\b(star|glow(?! stick)|on home)\b|\b([a-z]+) \2\b")


def test_every_small_picture_has_its_words():
    art = "".join(path.read_text() for path in artpack.ART.glob("*.txt"))
    assert set(re.findall(r"mini/(\w+)", art)) == set(WORDS)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{roll} {same} Again", "Roll: Again"),
        ("{witch} Witch {hand} needs 13", "Witch (real dice) needs 13"),
        ("{witch}4  {cat}0", "Witch 4 Cat 0"),
        ("or use your {glow}.", "or use your glow stick."),
    ],
)
def test_a_line_is_read_as_a_person_would_read_it(line, words):
    assert spoken(line) == words


@pytest.mark.parametrize("real_dice", [False, True])
def test_every_screen_that_the_monkey_sees(real_dice):
    lines = set()
    monkey = Monkey(new_flash(real_dice=real_dice), 6, lambda at: lines.update(at.text.split("\n")))
    monkey.run(800)
    sentences = [line for line in lines if not line.startswith(("Dice:", "[1", "[2", "[3"))]
    assert len(sentences) > 200
    assert [line for line in sentences if UNSPEAKABLE.search(re.sub(r"\b\d*d\d+", "", line))] == []
