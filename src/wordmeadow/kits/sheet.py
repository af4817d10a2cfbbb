"""One side of paper, as a list of marks. Lengths are in millimetres, from the top left corner.

A sheet that reads from the right is drawn by the same code, and mirrors where its marks go: the left margin
becomes the right one. Letters, and whatever is drawn inside `at` or `unmirrored`, keep their own hand.
"""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial, wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec

from wordmeadow.kits.faces import Faces, plain
from wordmeadow.kits.lettering import MIDDLE, POINT, ShapedText, fitted, shaped_text

BLACK, GREY, PALE = 0.0, 0.42, 0.68

Align = Literal["left", "centre", "right"]
Arguments = ParamSpec("Arguments")

_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Frame(NamedTuple):
    """Where a mark's own origin lies, how far it is turned clockwise in degrees, and how much enlarged."""

    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1

    def then(self, inner: "Frame") -> "Frame":
        cos, sin = (self.scale * f(math.radians(self.turn)) for f in (math.cos, math.sin))
        x, y = self.x + cos * inner.x - sin * inner.y, self.y + sin * inner.x + cos * inner.y
        return Frame(x, y, self.turn + inner.turn, self.scale * inner.scale)


@dataclass(frozen=True, slots=True)
class Stroke:
    frame: Frame
    path: str
    """SVG path data, of the commands M, L, C and Z only."""
    weight: float
    shade: float
    dashes: tuple[float, ...]
    filled: bool


@dataclass(frozen=True, slots=True)
class Text:
    frame: Frame
    """At the start of the baseline, with an em as its unit."""
    line: ShapedText
    shade: float


class _Deferred(NamedTuple):
    draw: Callable[[], None]
    frame: Frame
    mirrors: bool


def deferred(
    draw: Callable[Concatenate["Sheet", Arguments], None],
) -> Callable[Concatenate["Sheet", Arguments], None]:
    """Put off a drawing until its sheet's marks are read, so that a preview draws only the page shown.

    The drawing must do nothing but add marks.
    """

    @wraps(draw)
    def put_off(sheet: "Sheet", /, *arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        sheet.later(partial(draw, sheet, *arguments, **named))

    return put_off


class Sheet:
    def __init__(
        self, kind: str, title: str, width: float, height: float, *, leftwards: bool = False
    ) -> None:
        self.kind, self.title, self.width, self.height = kind, title, width, height
        self._marks: list[Stroke | Text | _Deferred] = []
        self.card_words: set[str] = set()
        """Those on the cards that are played with."""
        self.labels: list[str] = []
        """The table and the boards that it belongs to, which tell it from others of its kind."""
        self.leftwards = self._mirrors = leftwards
        self._frame = Frame()

    @property
    def marks(self) -> list[Stroke | Text]:
        """Whatever has been put off is drawn now, in its own place and turn."""
        outer, drawn = (self._frame, self._mirrors), list[Stroke | Text]()
        pending = self._marks[::-1]
        while pending:
            if isinstance(mark := pending.pop(), _Deferred):
                self._marks, self._frame, self._mirrors = [], mark.frame, mark.mirrors
                mark.draw()
                pending += reversed(self._marks)
            else:
                drawn.append(mark)
        self._marks, (self._frame, self._mirrors) = [*drawn], outer
        return drawn

    def later(self, draw: Callable[[], None]) -> None:
        self._marks.append(_Deferred(draw, self._frame, self._mirrors))

    def belongs_to(self, *labels: str) -> None:
        self.labels += [label for label in labels if label and label not in self.labels]

    @contextmanager
    def at(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw about another origin."""
        outer = self._frame, self._mirrors
        self._frame, self._mirrors = self._frame.then(Frame(self._across(x), y, turn, scale)), False
        yield
        self._frame, self._mirrors = outer

    def unmirrored(self, box: Box) -> AbstractContextManager[None]:
        """Draw in `box` what is the same in every language, such as a board. The box itself moves."""
        middle = box.centre[0]
        return self.at(self._across(self._across(middle) - middle), 0)

    def line_start(self, box: Box) -> tuple[float, Align]:
        """Where a reader begins a line in a box that is drawn unmirrored."""
        return (box.right, "right") if self.leftwards else (box.x, "left")

    def path(
        self,
        path: str,
        weight: float = 0.25,
        shade: float = BLACK,
        *,
        dashes: tuple[float, ...] = (),
        filled: bool = False,
    ) -> None:
        """A line keeps its `weight` however the drawing is scaled."""
        if self._mirrors:
            path = _POINT.sub(lambda point: f"{round(self._across(float(point[1])), 3):g} {point[2]}", path)
        self._marks.append(Stroke(self._frame, path, weight / self._frame.scale, shade, dashes, filled))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        faces: Faces | None = None,
        *,
        align: Align = "left",
        shade: float = BLACK,
        room: float = math.inf,
    ) -> float:
        """One line whose middle is at `y`, of `size` points if there is `room`. Returns its width."""
        line = shaped_text(text, faces or plain(), self.leftwards)
        return self._set(line, x, y, min(size, room / POINT / max(line.width, 0.1)), align, shade)

    def word(self, text: str, box: Box, largest: float, faces: Faces, *, shade: float = BLACK) -> None:
        """`text` in the middle of `box`, as large as fits."""
        lines, size = fitted(text, faces, box.width, box.height, largest, self.leftwards)
        x, y = box.centre
        tall = sum(line.height for line in lines) * size * POINT
        y, spare = y - tall / 2, (box.height - tall) / 2 if len(lines) == 1 else 0
        for line in lines:
            height = line.height * size * POINT
            # Neighbours share a baseline, unless that would push a tall word out of its box.
            shift = (line.middle - MIDDLE) * size * POINT
            self._set(line, x, y + height / 2 + shift - max(-spare, min(spare, shift)), size, "centre", shade)
            y += height

    def _set(self, line: ShapedText, x: float, y: float, size: float, align: Align, shade: float) -> float:
        em = size * POINT
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        x = self._across(x) - line.width * em * (1 - share if self._mirrors else share)
        self._marks.append(Text(self._frame.then(Frame(x, y + MIDDLE * em, 0, em)), line, shade))
        return line.width * em

    def _across(self, x: float) -> float:
        return self.width - x if self._mirrors else x
