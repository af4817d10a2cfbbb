"""What a position in Field together is worth: the chance that an ordinary pair wins from there."""

from functools import cache
from itertools import pairwise
from math import comb

from wordmeadow.rules.together.view import SideKey, TogetherView

# How often a turn finds nothing, and how often any two targets, or any three, can be linked by one clue.
_BLANK = 0.08
_LINKED = {2: 0.2, 3: 0.006}
# How often a guess with no clue is right, once the turns are used up.
_LAST_CHANCE = 0.2


def targets_left(view: TogetherView, key: SideKey) -> tuple[int, int]:
    """Those on a side's own key, and the rest of the 15, which must be on the other key alone."""
    found = view.found
    own = sum(role == "target" and card not in found for card, role in enumerate(key.roles))
    return own, view.to_find - own


@cache
def chance_to_win(first: int, second: int, turns: int) -> float:
    """With so many targets on the key that gives the next clue, and on the other. Stop cards are left out.

    >>> 1 > chance_to_win(3, 3, 4) > chance_to_win(3, 4, 4) > chance_to_win(3, 4, 3) > 0
    True
    """
    if first + second == 0 or turns == 0:
        return _LAST_CHANCE ** (first + second)
    if first == 0:
        return chance_to_win(second, 0, turns)
    finds = enumerate(_finds(first)[: first + 1])
    return sum(often * chance_to_win(second, first - found, turns - 1) for found, often in finds)


def _finds(targets: int) -> list[float]:
    """How often a turn finds no target, one, two and three. The last few are the hardest to link."""
    linked = (1 - (1 - chance) ** comb(targets, size) for size, chance in _LINKED.items())
    at_least = [1, *((1 - _BLANK) * chance for chance in (1, *linked)), 0]
    return [more - fewer for more, fewer in pairwise(at_least)]
