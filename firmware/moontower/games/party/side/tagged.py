"""A portrait or a die over each key, with a word above it."""

from moontower.games.party.pictures import PROMPT_PAGE
from moontower.show.bodies import Row
from moontower.show.canvas import CENTRE, KEY_CENTRES, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Tagged(Row):
    """A line of text, and under it a tile over each key with a word above it."""

    hint = prompt = ""

    def __init__(
        self, line: str, tiles: "Sequence[str]", tags: "Sequence[str]", thrown: bool = False
    ) -> None:
        super().__init__(tiles, (line,), range(len(tiles)) if thrown else ())
        self._tags = tags

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_tags(canvas)
        canvas.text(self.hint, WIDTH // 2, PROMPT_PAGE - 1, CENTRE)
        canvas.text(self.prompt, WIDTH // 2, PROMPT_PAGE, CENTRE)

    def launch(self, canvas: Canvas) -> None:
        super().launch(canvas)
        self._draw_tags(canvas)
        self.rolling = [index for index, tile in enumerate(self.tiles) if tile]

    def words(self) -> "list[str]":
        tagged = [f"{{{tile}}} {tag}" for tile, tag in zip(self.tiles, self._tags) if tag]
        return [self.heading[0], "; ".join(tagged), self.hint, self.prompt]

    def _draw_tags(self, canvas: Canvas) -> None:
        for centre, tag in zip(KEY_CENTRES, self._tags):
            font = canvas.font if tag.isdigit() or "{" in tag else canvas.tiny
            canvas.put(font.rows(tag), centre, 2, CENTRE)
