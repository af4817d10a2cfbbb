"""A picture for each role: a sunflower for a target, and Field's own for the other two."""

from collections.abc import Callable

from wordmeadow.kits.art import quarter_turns
from wordmeadow.kits.field.key_sheet import emblem_of
from wordmeadow.kits.shapes import circle
from wordmeadow.kits.sheet import Sheet
from wordmeadow.rules.together.keys import Role

_PETAL = "M-6 -20 C-14 -32 -7 -43 0 -50 C7 -43 14 -32 6 -20"


def _sunflower(sheet: Sheet, x: float, y: float, size: float) -> None:
    weight = 0.2 + size / 90
    with sheet.at(x, y, scale=size / 100):
        sheet.path(circle(0, 0, 16), weight, filled=True)
        for start in (0, 45):
            for _ in quarter_turns(sheet, start):
                sheet.path(_PETAL, weight)


EMBLEMS: dict[Role, Callable[[Sheet, float, float, float], None]] = {
    "target": _sunflower,
    "neutral": emblem_of("neutral"),
    "stop": emblem_of("stop"),
}
