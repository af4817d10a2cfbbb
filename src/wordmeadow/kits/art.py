"""The meadow in outline, which takes little ink and can be coloured in. Each picture is 100 units wide."""

from collections.abc import Iterator

from wordmeadow.kits.shapes import circle, path
from wordmeadow.kits.sheet import GREY, PALE, Sheet
from wordmeadow.rules.field.key import Role

_LEAF = "M0 -2 C-7 -10 -20 -17 -20 -30 C-20 -43 -5 -47 0 -36 C5 -47 20 -43 20 -30 C20 -17 7 -10 0 -2 Z"
_PETAL = "M0 -9 C-19 -22 -13 -37 0 -50 C13 -37 19 -22 0 -9 Z"
_POPPY = "M-21 -21 C-27 -57 27 -57 21 -21 M0 -17 L0 -26"
_CORNFLOWER = "M0 -50 C7 -23 23 -7 50 0 M0 -10 L0 -24"
_GRASS = (
    "M-21 40 C-21 16 -29 -4 -46 -18 C-27 -12 -14 2 -8 22 C-11 -2 -7 -25 4 -44"
    " C3 -20 5 2 10 22 C17 4 29 -6 46 -9 C32 3 23 19 21 40 Z"
)
_OCTAGON = "M-19 -46 L19 -46 L46 -19 L46 19 L19 46 L-19 46 L-46 19 L-46 -19 Z"
_CROSS = "M-19 -19 L19 19 M19 -19 L-19 19"


def quarter_turns(sheet: Sheet, start: float = 0) -> Iterator[int]:
    """Draw the body of the loop four times, each a quarter turn clockwise from the last."""
    for quarter in range(4):
        with sheet.at(0, 0, turn=start + 90 * quarter):
            yield quarter


def logo(sheet: Sheet, x: float, y: float, size: float) -> None:
    with sheet.at(x, y, turn=-12, scale=size / 100):
        sheet.path("M0 0 C9 14 18 29 30 46", 0.35)
        for _ in quarter_turns(sheet):
            sheet.path(f"{_LEAF} M0 -12 L0 -26", 0.3)


def bloom(sheet: Sheet, size: float) -> None:
    """The middle of a Clover card. It looks the same from all four sides."""
    with sheet.at(0, 0, scale=size / 100):
        sheet.path(circle(0, 0, 5), 0.25, GREY)
        for _ in quarter_turns(sheet, 45):
            sheet.path(_PETAL, 0.25, GREY)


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


def tuft(sheet: Sheet, x: float, y: float) -> None:
    """Three blades of grass that stand on `y`."""
    with sheet.at(x, y):
        sheet.path("M0 0 C0 -1.5 .2 -3 .8 -4.2 M-1 0 C-1 -1 -1.6 -2.2 -2.6 -2.8", 0.22, PALE)
        sheet.path("M1 0 C1.2 -1 1.9 -1.8 2.9 -2.2", 0.22, PALE)


def leaf(half: float, depth: float) -> str:
    """The outline of a leaf that grows `depth` upwards from the top of a square around the origin."""
    foot, top, notch = -half, -half - depth, -half - depth * 0.84
    shoulder, bulge = half * 0.5, half + depth * 0.3

    def lobe(side: int) -> str:
        return path(
            *("M", side * half, foot),
            *("C", side * bulge, foot - depth * 0.55, side * half * 0.95, top, side * shoulder, top),
            *("C", side * half * 0.24, top, side * half * 0.07, top + depth * 0.07, 0, notch),
        )

    return f"{lobe(-1)} {lobe(1)}"
