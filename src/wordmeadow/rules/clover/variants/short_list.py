"""A short list (C27): keywords come up again in other puzzles, on fresh cards, but never twice in one."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random

from wordmeadow.rules.clover.cards import Card

_MOST_TRIES = 50
"""Twenty words make 4,845 cards, so only hundreds of remakes could use this up."""


def share_out(words: Sequence[str], shares: int, each: int, rng: Random) -> list[list[str]]:
    """`each` different words for every share. No word comes up again until all have come up as often."""
    uses = Counter[str]()
    drawn = []
    for _ in range(shares):
        drawn.append(sorted(rng.sample(words, len(words)), key=uses.__getitem__)[:each])
        uses.update(drawn[-1])
    return rng.sample(drawn, shares)


def fresh_cards(keywords: Sequence[str], earlier: Iterable[Collection[str]], rng: Random) -> tuple[Card, ...]:
    """Cards of `keywords`, none with the same four words as an `earlier` one."""
    known = set(map(frozenset, earlier))
    for _ in range(_MOST_TRIES):
        shuffled = rng.sample(keywords, len(keywords))
        cards = tuple(tuple(shuffled[at : at + 4]) for at in range(0, len(shuffled), 4))
        if known.isdisjoint(map(frozenset, cards)):
            break
    return cards
