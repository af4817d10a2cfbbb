"""The pictures on a card and around a board."""

from wordmeadow.kits.art import quarter_turns
from wordmeadow.kits.shapes import circle, path
from wordmeadow.kits.sheet import GREY, Sheet

_PETAL = "M0 -9 C-19 -22 -13 -37 0 -50 C13 -37 19 -22 0 -9 Z"


def bloom(sheet: Sheet, size: float) -> None:
    """The middle of a Clover card. It looks the same from all four sides."""
    with sheet.at(0, 0, scale=size / 100):
        sheet.path(circle(0, 0, 5), 0.25, GREY)
        for _ in quarter_turns(sheet, 45):
            sheet.path(_PETAL, 0.25, GREY)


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
