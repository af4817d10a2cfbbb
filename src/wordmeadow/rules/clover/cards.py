"""Cards, and the square that four of them make (C2–C4, C16).

           side 0
       +------+------+
       |slot 0|slot 1|
side 3 +------+------+ side 1
       |slot 3|slot 2|
       +------+------+
           side 2
"""

from collections.abc import Sequence
from typing import NamedTuple

SLOTS = SIDES = range(4)

Card = tuple[str, ...]
"""Four keywords: top, right, bottom, left."""


class Placement(NamedTuple):
    """A card, by its index among a puzzle's cards, and its clockwise quarter turns."""

    card: int
    rotation: int


Arrangement = tuple[Placement, ...]
"""A placement for each of the four slots."""


def turned(card: Card, rotation: int) -> Card:
    """The card as it lies after `rotation` clockwise quarter turns.

    >>> turned(("sun", "oak", "egg", "map"), 1)
    ('map', 'sun', 'oak', 'egg')
    """
    return tuple(card[(edge - rotation) % 4] for edge in SIDES)


def square(cards: Sequence[Card], arrangement: Arrangement) -> tuple[Card, ...]:
    """The four arranged cards, each as it lies."""
    return tuple(turned(cards[card], rotation) for card, rotation in arrangement)


def pair(cards: Sequence[Card], side: int) -> tuple[str, str]:
    """The two outer keywords on one side of a square, in clockwise order (C4)."""
    return cards[side][side], cards[(side + 1) % 4][side]


def keywords_from(cards: Sequence[Card], side: int) -> tuple[str, ...]:
    """A square's keywords as the judge takes them (C9): this side's two, the six other outer, the inner."""
    outer = (keyword for step in SIDES for keyword in pair(cards, (side + step) % 4))
    inner = (cards[slot][(slot + step) % 4] for slot in SLOTS for step in (1, 2))
    return (*outer, *inner)


def rightly_placed(arrangement: Arrangement, layout: Arrangement) -> tuple[bool, ...]:
    """For each slot, whether it holds its original card in its original rotation (C16)."""
    return tuple(placed == intended for placed, intended in zip(arrangement, layout, strict=True))
