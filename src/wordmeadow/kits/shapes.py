"""Plain shapes, as path data."""

from wordmeadow.kits.sheet import Box

# How far along its tangents a cubic curve must reach to pass for a quarter of a circle.
_ROUND = 0.5523


def segment(x: float, y: float, to_x: float, to_y: float) -> str:
    return path("M", x, y, "L", to_x, to_y)


def rectangle(box: Box, radius: float = 0) -> str:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return path("M", x, y, "L", right, y, "L", right, bottom, "L", x, bottom, "Z")
    r, k = radius, radius * (1 - _ROUND)
    return path(
        *("M", x + r, y, "L", right - r, y, "C", right - k, y, right, y + k, right, y + r),
        *("L", right, bottom - r, "C", right, bottom - k, right - k, bottom, right - r, bottom),
        *("L", x + r, bottom, "C", x + k, bottom, x, bottom - k, x, bottom - r),
        *("L", x, y + r, "C", x, y + k, x + k, y, x + r, y, "Z"),
    )


def circle(x: float, y: float, radius: float) -> str:
    return rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def path(*parts: str | float) -> str:
    return " ".join(part if isinstance(part, str) else f"{round(part, 3):g}" for part in parts)
