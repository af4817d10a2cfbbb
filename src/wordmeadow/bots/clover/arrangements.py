"""Scoring every arrangement of a Clover puzzle at once.

A placement is numbered `4 * card + rotation`. Side scores are by side, the placement in the slot where that
side starts, and the placement in the next slot clockwise. An array of arrangements has an axis for each slot.
"""

from collections.abc import Sequence

import numpy as np

from wordmeadow.rules.clover.cards import SIDES, SLOTS, Arrangement, Placement
from wordmeadow.rules.clover.view import AttemptView
from wordmeadow.words.sense import Scores


def number(placement: Placement) -> int:
    return 4 * placement.card + placement.rotation


def side_scores(pair_scores: Scores) -> Scores:
    """From scores by side and two keywords, where the keywords of all the cards are in one row."""
    cards, rotations = np.divmod(np.arange(pair_scores.shape[1]), 4)
    outwards = [4 * cards + (side - rotations) % 4 for side in SIDES]
    return np.array([pair_scores[side][np.ix_(outwards[side], outwards[side])] for side in SIDES])


def after_checks(sides: Scores, attempts: Sequence[AttemptView]) -> Scores:
    """Side scores without what the checks rule out: moving a right card, or repeating a wrong one."""
    sides = sides.copy()
    for attempt in attempts:
        for slot, (placement, right) in enumerate(zip(attempt.arrangement, attempt.right, strict=True)):
            tried = np.arange(sides.shape[1]) == number(placement)
            sides[slot, tried != right] = -np.inf
    return sides


def totals(sides: Scores) -> Scores:
    """The sum of each arrangement's four sides; minus infinity where it would use a card twice."""
    cards = np.arange(sides.shape[1]) // 4
    twice = np.where(cards[:, None] == cards, -np.inf, 0).astype(np.float32)
    north, east, south, west = sides + twice
    first_three = north[:, :, None] + east + twice[:, None, :]
    sums: Scores = first_three[..., None] + south + (west.T[:, None, :] + twice)[:, :, None, :]
    return sums


def chances(sides: Scores) -> Scores:
    """The chance that each arrangement is the maker's."""
    sums = totals(sides)
    weights: Scores = np.exp(sums - sums.max())
    weights /= weights.sum()
    return weights


def likeliest(sides: Scores) -> Arrangement:
    numbers = np.unravel_index(totals(sides).argmax(), [sides.shape[1]] * len(SLOTS))
    return tuple(Placement(*divmod(int(placed), 4)) for placed in numbers)


def most_cards_right(sides: Scores) -> Arrangement:
    """The arrangement in which most cards can be expected to be right, which need not be the likeliest."""
    whole = chances(sides)
    north, south = whole.sum(axis=(2, 3)), whole.sum(axis=(0, 1))
    by_slot = np.array([north.sum(axis=1), north.sum(axis=0), south.sum(axis=1), south.sum(axis=0)])
    return likeliest(np.where(np.isfinite(sides), by_slot[:, :, None], sides))
