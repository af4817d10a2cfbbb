"""What every sheet of a kit shares: its paper, heading, ruler and cut lines."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Literal, TypeVar

from wordmeadow.kits import art, bidi
from wordmeadow.kits.faces import Faces, bold, display
from wordmeadow.kits.lettering import POINT, shaped_text
from wordmeadow.kits.shapes import segment
from wordmeadow.kits.sheet import GREY, Box, Sheet, deferred
from wordmeadow.text import Catalogue

Paper = Literal["a4", "letter"]
Piece = TypeVar("Piece")

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN = 12
CUT = (1.6, 1.2)
FOLD = (0.1, 1.3)

_HEADING, _FOOTING = 15, 9
_RULER = 50


@dataclass(frozen=True, slots=True)
class Stationery:
    game: str
    """The heading is `paper.name_<game>` in the catalogue."""
    paper: Paper
    large: bool
    text: Catalogue
    """The language of the rules and labels."""
    faces: Faces
    """For the words on the cards."""
    table: int | None = None
    """Marked on every piece when there are several tables."""

    @property
    def small(self) -> float:
        """The size of labels, in points."""
        return 12 if self.large else 8.5

    @property
    def medium(self) -> float:
        return 16 if self.large else 11

    @property
    def table_name(self) -> str:
        return self.say("table", table=self.table) if self.table else ""

    def say(self, key: str, /, **details: object) -> str:
        """A sentence of the game's own area, `paper_<game>`, or else of the one that all kits share."""
        own = f"paper_{self.game}.{key}"
        fenced = {name: self._fenced(detail) for name, detail in details.items()}
        return self.text.say(own if own in self.text else f"paper.{key}", **fenced)

    def _fenced(self, detail: object) -> object:
        """A seed or a word keeps its own direction inside a sentence."""
        if isinstance(detail, str) and (self.text.direction == "rtl" or bidi.has_leftward_letters(detail)):
            return bidi.isolated(detail)
        return detail

    def sheet(
        self, kind: str, *, label: str = "", sideways: bool = False, **details: object
    ) -> tuple[Sheet, Box]:
        """A headed sheet, and the space that is left on it: at least 186 by 231 mm, or 255 by 162."""
        width, height = PAPERS[self.paper][:: -1 if sideways else 1]
        sheet = Sheet(
            kind, self.say(f"title_{kind}", **details), width, height, leftwards=self.text.direction == "rtl"
        )
        sheet.belongs_to(self.table_name, label)
        page = Box(0, 0, width, height).inset(MARGIN, MARGIN)
        self._head(sheet, page, " · ".join(filter(None, (self.table_name, label))))
        _foot(sheet, page, self.say("ruler"))
        return sheet, Box(page.x, page.y + _HEADING, page.width, page.height - _HEADING - _FOOTING)

    def pieces(
        self,
        kind: str,
        pieces: Sequence[Piece],
        size: tuple[float, float],
        *,
        sideways: bool = False,
        numbered: bool = False,
    ) -> Iterator[tuple[Sheet, list[tuple[Piece, Box]]]]:
        """As many sheets as `pieces` of one size need, each with its pieces' places between cut lines.

        Pieces that are `numbered` run from the left in every language, and are to be drawn unmirrored.
        """
        while pieces:
            sheet, space = self.sheet(kind, sideways=sideways)
            columns, rows = int(space.width // size[0]), int(space.height // size[1])
            these, pieces = pieces[: columns * rows], pieces[columns * rows :]
            left = space.centre[0] - columns * size[0] / 2
            with sheet.unmirrored(space) if numbered else nullcontext():
                places = grid(sheet, Box(left, space.y, *size), columns, len(these))
            yield sheet, list(zip(these, places, strict=True))

    def _head(self, sheet: Sheet, page: Box, label: str) -> None:
        art.logo(sheet, page.x + 5.2, page.y + 5.4, 11)
        sheet.text(self.say(f"name_{self.game}"), page.x + 13, page.y + 1.8, 8.5, bold(), shade=GREY)
        size, room = 14 if self.large else 11, page.width - 13
        room -= shaped_text(label, bold()).width * size * POINT + 4
        sheet.text(sheet.title, page.x + 13, page.y + 7.6, 18, display(), room=room)
        if label:
            sheet.text(label, page.right, page.y + 7.9, size, bold(), align="right")


def grid(sheet: Sheet, first: Box, columns: int, count: int, *, cut: bool = True) -> list[Box]:
    """Places for `count` pieces like `first`, by rows. Neighbours share a line, so one cut parts them."""
    x, y, width, height = first
    full, rest = divmod(count, columns)
    lengths = [columns] * full + [rest] * bool(rest)
    across = [lengths[0], *lengths]
    down = [sum(length >= column for length in lengths) for column in range(lengths[0] + 1)]
    lines = [segment(x, y + n * height, x + cells * width, y + n * height) for n, cells in enumerate(across)]
    lines += [segment(x + n * width, y, x + n * width, y + cells * height) for n, cells in enumerate(down)]
    sheet.path(" ".join(lines), 0.2, GREY, dashes=CUT if cut else ())
    return [Box(x + n % columns * width, y + n // columns * height, width, height) for n in range(count)]


@deferred
def _foot(sheet: Sheet, page: Box, note: str) -> None:
    left, y = page.x + 0.2, page.bottom - 0.6
    ticks = (segment(left + mm, y, left + mm, y - (1 if mm % 10 else 2)) for mm in range(0, _RULER + 1, 5))
    sheet.path(segment(left, y, left + _RULER, y), 0.2)
    sheet.path(" ".join(ticks), 0.2)
    sheet.text(note, left + _RULER + 3, y - 1, 8, shade=GREY, room=page.width - _RULER - 27)
    for step in (3.5, 11, 18.5):
        art.tuft(sheet, page.right - step, y)
