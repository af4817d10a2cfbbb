"""The meadow in outline, which takes little ink and can be coloured in. Each picture is 100 units wide."""

from collections.abc import Iterator

from wordmeadow.kits.sheet import PALE, Sheet, deferred

_LEAF = "M0 -2 C-7 -10 -20 -17 -20 -30 C-20 -43 -5 -47 0 -36 C5 -47 20 -43 20 -30 C20 -17 7 -10 0 -2 Z"


def quarter_turns(sheet: Sheet, start: float = 0) -> Iterator[int]:
    """Draw the body of the loop four times, each a quarter turn clockwise from the last."""
    for quarter in range(4):
        with sheet.at(0, 0, turn=start + 90 * quarter):
            yield quarter


@deferred
def logo(sheet: Sheet, x: float, y: float, size: float) -> None:
    with sheet.at(x, y, turn=-12, scale=size / 100):
        sheet.path("M0 0 C9 14 18 29 30 46", 0.35)
        for _ in quarter_turns(sheet):
            sheet.path(f"{_LEAF} M0 -12 L0 -26", 0.3)


def tuft(sheet: Sheet, x: float, y: float) -> None:
    """Three blades of grass that stand on `y`."""
    with sheet.at(x, y):
        sheet.path("M0 0 C0 -1.5 .2 -3 .8 -4.2 M-1 0 C-1 -1 -1.6 -2.2 -2.6 -2.8", 0.22, PALE)
        sheet.path("M1 0 C1.2 -1 1.9 -1.8 2.9 -2.2", 0.22, PALE)
