"""How each of Field's variants is laid out on paper."""

from dataclasses import dataclass

from wordmeadow.rules.field.key import Role, Size
from wordmeadow.rules.field.variants import LARGE, SMALL, Variant


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    variant: Variant
    card: tuple[float, float]
    """Width and height in millimetres, unless the print is large."""
    two_to_a_sheet: bool
    """Whether two boards share a sheet of words, and a sheet of records."""
    rows: int
    large_print_rows: int

    @property
    def marks(self) -> dict[Role, int]:
        """Both teams get the greater share, since which of them needs it is part of the key."""
        most, _, neutral = self.variant.shares
        return {"A": most, "B": most, "neutral": neutral, "stop": 1}


LAYOUTS: dict[Size, Layout] = {
    SMALL.size: Layout(variant=SMALL, card=(60, 35), two_to_a_sheet=True, rows=11, large_print_rows=14),
    LARGE.size: Layout(variant=LARGE, card=(46, 32), two_to_a_sheet=False, rows=28, large_print_rows=20),
}
