"""Several dice, all on the screen at once, under what they come to."""

from moontower.controls import KEYS
from moontower.games.just_dice.side import faces, hand
from moontower.games.just_dice.side.faces import BARE, HELD, LIT, STRUCK
from moontower.show.canvas import CENTRE, RIGHT, WIDTH, Canvas
from moontower.show.chrome import KEY_PAGE
from moontower.show.motion import scatter
from moontower.show.view import THROWN, Body
from moontower.store.side import sets
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.games.just_dice.side.faces import Rows

_COLUMN: "Final" = 26  # from one key to the next
_GAP: "Final" = 4
_AT_A_TIME: "Final" = 3  # dice that have keys, when there are too many for all


class Tray(Body):
    """`shown` is each die's face, and `said` the same in the tower's language."""

    motion = THROWN
    total = ""
    note = ""  # how the total came about, or which throw this is
    line = ""  # coaching, shown where there is room
    crowded = False  # the dice leave no line for those
    front: "Sequence[int]" = ()  # the dice that have keys

    def __init__(self, chosen: sets.Set, shown: "list[str]", held: int) -> None:
        self._set = chosen
        self._shown = shown
        self.said = [faces.said(face) for face in shown]
        self.held = self._still = held
        self._dropped = hand.dropped(chosen, shown)
        self._places: dict[int, tuple[int, int]] = {}  # each die's centre, and its top page
        self._divider = 0

        count = len(shown)
        longest = max([faces.longest(die) for die in set(chosen.dice)])
        self.wide = longest > 3
        self._pitch, self._pages = _COLUMN, 3 if count <= KEYS else 2
        columns = count if count <= KEYS else (count + 1) // 2
        if self.wide:
            columns = 1 if count <= 2 else 3 if count in (5, 6) and longest <= 8 else 2
            self._pitch, self._pages = WIDTH // columns, 2 if count <= 2 * columns else 1
            self.crowded = count > 4 * columns
        if chosen.versus:
            self._line_up()
        else:
            self._add_up()
            self._place(range(count), columns, WIDTH // 2)

    def _place(self, dice: "Sequence[int]", columns: int, centre: int) -> None:
        """In rows that end just above the keys."""
        page = KEY_PAGE - (len(dice) + columns - 1) // columns * self._pages
        for start in range(0, len(dice), columns):
            row = dice[start : start + columns]
            for column, die in enumerate(row):
                self._places[die] = centre + (2 * column + 1 - len(row)) * self._pitch // 2, page
            page += self._pages

    def _add_up(self) -> None:
        chosen, shown = self._set, self._shown
        counted = [hand.number(face) for die, face in enumerate(shown) if die not in self._dropped]
        numbers = [number for number in counted if number is not None]
        total = sum(numbers) + chosen.bonus
        if chosen.bonus:
            self.note = "%d %s %d" % (sum(numbers), "+-"[chosen.bonus < 0], abs(chosen.bonus))
        elif len(shown) == len(numbers) == 2 and numbers[0] == numbers[1]:
            self.total = tr("TOTAL %(n)d  DOUBLES!", n=total) if chosen.total else tr("DOUBLES!")
            return
        if chosen.total and (numbers or chosen.bonus):
            self.total = tr("TOTAL %(n)d", n=total)

    def _line_up(self) -> None:
        """A battle's two sides, without the dice that sit out."""
        versus, shown = self._set.versus, self._shown
        self._armies = armies = [
            hand.highest_first(shown, [die for die in army if not self.held >> die & 1])
            for army in (range(versus), range(versus, len(shown)))
        ]
        rows = 1 if len(armies[0] + armies[1]) <= KEYS else 2
        left, right = [(len(army) + rows - 1) // rows for army in armies]
        self._pages, self._pitch = 4 - rows, min(_COLUMN, (WIDTH - 3) // (left + right))
        self._divider = WIDTH // 2 + (left - right) * self._pitch // 2
        gap = min(8, (WIDTH - (left + right) * self._pitch) // 2)
        self._place(armies[0], left, self._divider - gap - left * self._pitch // 2)
        self._place(armies[1], right, self._divider + gap + (right * self._pitch + 1) // 2)

    def bring_forward(self, page: int) -> None:
        """Choose the dice that have keys. Any but words then stand over them."""
        count = len(self._shown)
        self.front = front = range(count)
        if count > KEYS:
            first = min(page % ((count + 2) // _AT_A_TIME) * _AT_A_TIME, count - _AT_A_TIME)
            self.front = front = range(first, first + _AT_A_TIME)
        if self.wide:
            return
        if count <= KEYS:
            self._place(front, count, WIDTH // 2 - (0 if count % 2 else _COLUMN // 2))
            return
        others = [die for die in range(count) if die not in front]
        self._places.update({die: (12 + 104 * at, 4) for at, die in enumerate(others[KEYS:])})
        self._place(others[:KEYS], KEYS, WIDTH // 2)
        self._places.update({die: (self._places[die][0], 2) for die in others[:KEYS]})
        self._place(front, KEYS, WIDTH // 2)

    def draw(self, canvas: Canvas) -> None:
        for die in self._places:
            self._put(canvas, die, self._rows(canvas, die, self.held))
        if self._divider:
            top = KEY_PAGE - (3 if self._pages == 3 else 4)
            canvas.pixels.fill_rect(self._divider, 8 * top, 1, 8 * (KEY_PAGE - top), 1)
            # Translators: "versus", in a letter or two, between the two sides of a battle.
            versus = faces.letters(canvas, tr("v"), 20, top < 3)
            canvas.put(versus, self._divider, 1, CENTRE)
        elif not self.crowded:
            self._draw_words(canvas, min([page for _, page in self._places.values()]) > 2)

    def _draw_words(self, canvas: Canvas, roomy: bool) -> None:
        """On the top page, or the top two if it is `roomy`."""
        first, *rest = [text for text in (self.total, self.note, self.line) if text] or [""]
        if roomy and not rest and first != self.line:
            canvas.headline(first, WIDTH // 2, 1, CENTRE)
            return
        if roomy and rest:
            big = canvas.big.rows(first)
            margin = (WIDTH - len(big[0]) - 2 * _GAP - canvas.width(rest[0])) // 2
            if len(rest) == 1 and margin >= 0:
                canvas.put(big, margin, 1)
                canvas.text(rest[0], WIDTH - margin, 2, RIGHT)
                return
            canvas.text(rest.pop(), WIDTH // 2, 2, CENTRE)
        if rest and canvas.width(first) + _GAP + canvas.width(rest[0]) <= WIDTH:
            canvas.text(first, 0, 1)
            canvas.text(rest[0], WIDTH, 1, RIGHT)
        else:
            canvas.text(first, WIDTH // 2, 1, CENTRE)

    def words(self) -> "list[str]":
        lines = [self.total, self.note, self.line] + self._dice_words()
        if len(self.front) < len(self._places) and self.front:
            lines.append(tr("Over the keys: %(dice)s", dice=self._listed(self.front)))
        return lines

    def news(self) -> str:
        lines = self._dice_words() + [self.total, "" if self._set.bonus else self.note]
        return " | ".join([line for line in lines if line])

    def _dice_words(self) -> "list[str]":
        if self._divider:
            left, right = [self._listed(army) for army in self._armies]
            return [tr("Dice: %(left)s v %(right)s", left=left, right=right)]
        lines = [tr("Dice: %(dice)s", dice=self._listed(range(len(self.said))))]
        held = [die for die in range(len(self.said)) if self.held >> die & 1]
        if held:
            lines.append(tr("Held: %(dice)s", dice=self._listed(held)))
        if self._dropped:
            lines.append(tr("Dropped: %(dice)s", dice=self._listed(self._dropped)))
        return lines

    def _listed(self, dice: "Sequence[int]") -> str:
        between = " " if all([face.isdigit() for face in self.said]) else ", "
        return between.join([self.said[die] for die in dice])

    def launch(self, canvas: Canvas) -> None:
        self._poses = faces.poses(canvas, self._pages)
        still = [die for die in self._places if self._still >> die & 1]
        self._resting = {die: self._rows(canvas, die, self._still) for die in still}

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        canvas.clear(1, KEY_PAGE)
        for die, (x, page) in self._places.items():
            pose = self._poses[(progress + scatter(x + page)) // 20 % 3]
            self._put(canvas, die, self._resting.get(die) or pose)

    def _put(self, canvas: Canvas, die: int, rows: "Rows") -> None:
        x, page = self._places[die]
        canvas.put(rows, x, page, CENTRE)

    def _rows(self, canvas: Canvas, die: int, held: int) -> "Rows":
        face, kind, pages = self._shown[die], self._set.dice[die], self._pages
        look = HELD if held >> die & 1 else STRUCK if die in self._dropped else LIT
        if 0 < self._set.versus <= die:  # so that the two sides look different
            look = HELD
        if pages == 3 and kind == "6" and look != STRUCK:
            return canvas.art.sprite("tile", ("held" if look == HELD else "die") + face).rows
        width = self._pitch - (1 if self._divider and self._pitch < _COLUMN else 2)
        if look == LIT and face.lower() in faces.PICTURES:
            if pages == 3 and face.lower() in faces.TILES:
                return canvas.art.sprite("tile", face.lower()).rows
            look = BARE
        if kind == sets.FATE:
            face = face[:-1] or "blank"
            if pages > 1 and face != "blank":
                return faces.on_die(faces.double(canvas.big.rows(face))[1:3], width, pages, look)
        if pages == 1:  # no room for a die round it
            mark = canvas.font.rows("{lock} ")[0] if look == HELD else b""
            rows: Rows = [mark + faces.ink(canvas, face, width - len(mark), True)[0]]
            return faces.on_die(rows, width, 1, STRUCK if look == STRUCK else BARE)
        room = width - _GAP if self.wide else width
        return faces.on_die(faces.ink(canvas, face, room), width, pages, look)
