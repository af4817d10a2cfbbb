"""The two keys, and how they overlap (F20). Cards count from 0, by rows."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Final, Literal

from wordmeadow.rules.teams import TEAMS, Team

Role = Literal["target", "neutral", "stop"]
Key = tuple[Role, ...]
"""One side's key. It says what each card is when the *other* side guesses it."""
Keys = dict[Team, Key]

ROLES: tuple[Role, ...] = ("target", "neutral", "stop")
OVERLAP: dict[tuple[Role, Role], int] = {
    ("target", "target"): 3,
    ("target", "neutral"): 5,
    ("target", "stop"): 1,
    ("neutral", "target"): 5,
    ("neutral", "neutral"): 7,
    ("neutral", "stop"): 1,
    ("stop", "target"): 1,
    ("stop", "neutral"): 1,
    ("stop", "stop"): 1,
}
"""How many cards have each pair of roles: on one key, and on the other."""

SIZE: Final = 5
CARDS = SIZE * SIZE
TARGETS = sum(count for roles, count in OVERLAP.items() if "target" in roles)


def deal_keys(rng: Random) -> Keys:
    """Fresh keys. Every way of laying out the overlap is equally likely."""
    on_a, on_b = zip(*rng.sample(list(OVERLAP), CARDS, counts=OVERLAP.values()), strict=True)
    return {"A": on_a, "B": on_b}


def are_fair(keys: Mapping[Team, Key]) -> bool:
    """Whether `deal_keys` could have dealt them."""
    whole = all(len(keys.get(side, ())) == CARDS for side in TEAMS)
    return whole and Counter(zip(keys["A"], keys["B"], strict=True)) == OVERLAP
