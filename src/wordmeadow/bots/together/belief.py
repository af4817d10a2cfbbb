"""What a side can tell of the other key, from its own key, its guesses and the clues that it was given.

The keys overlap in a fixed way (F20). Of the cards that have one role on a side's own key, a known number
are targets on the other, and exactly one is a stop card. That leaves 324,324 ways for the targets to lie,
which is few enough to weigh every one. The three groups are independent until a clue ties them together,
so each has an axis of its own.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from wordmeadow.rules.field.race import Number
from wordmeadow.rules.teams import other
from wordmeadow.rules.together.keys import CARDS, OVERLAP, ROLES, Role
from wordmeadow.rules.together.view import SideKey, TogetherView
from wordmeadow.words.sense import CLEAR_FIT, Scores

# The share of a clue's meaning that survives: people have links that the computer cannot see.
TRUST = 0.97
# How strongly a good fit says that a card was meant, and that it is no stop card.
MEANT = 1.2
WARY = 0.5
# What "unlimited" is taken to mean, and the highest number that is worth telling from the next.
UNLIMITED, MOST_MEANT = 2, 5


class Belief(NamedTuple):
    """For each card, its chance of having that role on the other key."""

    target: Scores
    stop: Scores


class _Heard(NamedTuple):
    number: Number
    fit: Scores
    open: np.ndarray
    """The cards that it could have been meant for when it was given."""


def believe(view: TogetherView, key: SideKey, fits: Sequence[Scores]) -> Belief:
    """`fits` has the fit of every card to each clue that this side has been given, in order."""
    known = view.guessed[key.side]
    groups = [np.array([own == role for own in key.roles]) for role in ROLES]
    ways = [_ways(group, OVERLAP[role, "target"], known) for role, group in zip(ROLES, groups, strict=True)]
    clues = list(_heard(view, key, fits))

    weights = np.ones([len(each) for each in ways])
    if other(key.side) not in view.cleared:
        # The other side has not said that its key is cleared, so a target is left on it (F22).
        weights *= _count(ways, np.array([card not in view.found for card in range(CARDS)])) > 0
    for clue in clues:
        likelihood = _likelihood(ways, clue)
        weights *= TRUST * likelihood / max(likelihood.mean(), 1e-30) + 1 - TRUST
    weights /= weights.sum()

    # Nobody steers a partner towards a stop card on purpose.
    fitting = np.reshape([clue.fit for clue in clues if clue.number != 0], (-1, CARDS))
    steered = fitting.max(axis=0, initial=0)
    may_be_stop = np.exp(-WARY * steered) * [role is None for role in known]
    target, stop = np.zeros(CARDS, np.float32), np.zeros(CARDS, np.float32)
    for axis, (group, each) in enumerate(zip(groups, ways, strict=True)):
        chances = weights.sum(axis=tuple({0, 1, 2} - {axis}))
        suspects = (group & ~each) * may_be_stop
        target += chances @ each
        stop += chances @ (suspects / suspects.sum(axis=1, keepdims=True))
    return Belief(target, stop)


def _ways(group: np.ndarray, targets: int, known: Sequence[Role | None]) -> np.ndarray:
    """A row of the board for each way that `targets` can lie in `group`, given the side's own guesses."""
    cards: list[int] = np.flatnonzero(group).tolist()
    sure = [card for card in cards if known[card] == "target"]
    unsure = [card for card in cards if known[card] is None]
    choices = [[*sure, *choice] for choice in combinations(unsure, targets - len(sure))]
    ways = np.zeros((len(choices), CARDS), bool)
    np.put_along_axis(ways, np.array(choices), True, axis=1)
    return ways


def _heard(view: TogetherView, key: SideKey, fits: Sequence[Scores]) -> Iterator[_Heard]:
    is_open, remaining = np.ones(CARDS, bool), iter(fits)
    for turn in view.turns:
        if turn.giver == key.side:
            by_them = view.guessed[other(key.side)]
            is_open[[card for card in turn.guesses if by_them[card] == "target"]] = False
        else:
            yield _Heard(turn.clue.number, next(remaining), is_open.copy())
            is_open[list(turn.guesses)] = False


def _likelihood(ways: list[np.ndarray], clue: _Heard) -> np.ndarray:
    """For each way, how well the clue suits the average choice of as many targets as its number says."""
    if clue.number == 0:
        # Nought says that the clue fits none of the targets.
        unsuited: np.ndarray = np.exp(-_count(ways, np.logaddexp(0, clue.fit - CLEAR_FIT) * clue.open))
        return unsuited
    number = min(UNLIMITED if isinstance(clue.number, str) else clue.number, MOST_MEANT)
    pull = np.exp(MEANT * np.maximum(clue.fit, 0), dtype=np.float64) * clue.open
    first, second, third = (_sums_over_choices(each * pull, number) for each in ways)
    # A choice takes some of its cards from each group.
    shares = np.indices([number + 1] * 3).sum(axis=0) == number
    total = np.einsum("abc,ia,jb,kc->ijk", shares.astype(float), first, second, third, optimize=True)
    choices = np.array([max(comb(targets, number), 1) for targets in range(CARDS)])
    suited: np.ndarray = total / choices[_count(ways, clue.open.astype(int))]
    return suited


def _sums_over_choices(pulls: np.ndarray, most: int) -> np.ndarray:
    """For each row, and each n up to `most`, the sum over all choices of n cards of their pulls' product."""
    sums = np.zeros((len(pulls), most + 1))
    sums[:, 0] = 1
    for pull in pulls.T:
        sums[:, 1:] += sums[:, :-1] * pull[:, None]
    return sums


def _count(ways: list[np.ndarray], amounts: np.ndarray) -> np.ndarray:
    """For each way, the sum of `amounts` over its targets."""
    first, second, third = (each.astype(int) @ amounts for each in ways)
    sums: np.ndarray = first[:, None, None] + second[:, None] + third
    return sums
