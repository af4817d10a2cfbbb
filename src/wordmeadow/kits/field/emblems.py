"""A picture for each role, 100 units wide."""

from wordmeadow.kits.art import quarter_turns
from wordmeadow.kits.shapes import circle
from wordmeadow.kits.sheet import Sheet
from wordmeadow.rules.field.key import Role

_POPPY = "M-21 -21 C-27 -57 27 -57 21 -21 M0 -17 L0 -26"
_CORNFLOWER = "M0 -50 C7 -23 23 -7 50 0 M0 -10 L0 -24"
_GRASS = (
    "M-21 40 C-21 16 -29 -4 -46 -18 C-27 -12 -14 2 -8 22 C-11 -2 -7 -25 4 -44"
    " C3 -20 5 2 10 22 C17 4 29 -6 46 -9 C32 3 23 19 21 40 Z"
)
_OCTAGON = "M-19 -46 L19 -46 L46 -19 L46 19 L19 46 L-19 46 L-46 19 L-46 -19 Z"
_CROSS = "M-19 -19 L19 19 M19 -19 L-19 19"


def emblem(sheet: Sheet, role: Role, x: float, y: float, size: float) -> None:
    """A poppy for team A, a cornflower for team B, a tuft of grass, or a stop sign."""
    weight = 0.2 + size / 70
    with sheet.at(x, y, scale=size / 100):
        if role == "neutral":
            sheet.path(_GRASS, weight)
        elif role == "stop":
            sheet.path(_OCTAGON, weight)
            sheet.path(_CROSS, size / 8)
        else:
            if role == "A":
                sheet.path(circle(0, 0, 9), weight, filled=True)
            for _ in quarter_turns(sheet):
                sheet.path(_POPPY if role == "A" else _CORNFLOWER, weight)
