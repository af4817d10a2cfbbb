"""Scoring every arrangement of a Clover puzzle at once.

A placement is numbered `4 * card + rotation`, and an array of arrangements has an axis for each slot.
"""

from collections.abc import Sequence

import numpy as np

from wordmeadow.rules.clover.cards import SIDES, SLOTS, Arrangement, Placement
from wordmeadow.rules.clover.view import AttemptView
from wordmeadow.words.sense import Scores


def number(placement: Placement) -> int:
    return 4 * placement.card + placement.rotation


def placement_scores(fit: Scores) -> Scores:
    """By slot and placement, how well the two keywords that would face outwards fit their clues.

    `fit` is by side and keyword, with the keywords of all cards in a row.
    """
    cards, rotations = np.divmod(np.arange(fit.shape[1]), 4)
    facing = np.array([fit[side, 4 * cards + (side - rotations) % 4] for side in SIDES])
    scores: Scores = facing + np.roll(facing, 1, axis=0)
    return scores


def after_checks(scores: Scores, attempts: Sequence[AttemptView]) -> Scores:
    """Placement scores without what the checks rule out: moving a right card, or repeating a wrong one."""
    scores = scores.copy()
    for attempt in attempts:
        for slot, (placement, right) in enumerate(zip(attempt.arrangement, attempt.right, strict=True)):
            tried = np.arange(scores.shape[1]) == number(placement)
            scores[slot, tried != right] = -np.inf
    return scores


def totals(scores: Scores) -> Scores:
    """The sum of each arrangement's placement scores; minus infinity where it would use a card twice."""
    cards = np.arange(scores.shape[1]) // 4
    twice = np.where(cards[:, None] == cards, -np.inf, 0).astype(np.float32)
    north = scores[0][:, None] + scores[1] + twice
    south = scores[2][:, None] + scores[3] + twice
    beside = twice[:, None, :] + twice[None, :, :]
    sums: Scores = (north[:, :, None] + beside)[..., None] + south + beside[:, :, None, :]
    return sums


def chances(scores: Scores) -> Scores:
    """The chance that each arrangement is the maker's."""
    sums = totals(scores)
    weights: Scores = np.exp(sums - sums.max())
    weights /= weights.sum()
    return weights


def placement_chances(scores: Scores) -> Scores:
    """By slot, the chance that each placement is right."""
    whole = chances(scores)
    north, south = whole.sum(axis=(2, 3)), whole.sum(axis=(0, 1))
    return np.array([north.sum(axis=1), north.sum(axis=0), south.sum(axis=1), south.sum(axis=0)])


def best(scores: Scores) -> Arrangement:
    """The arrangement with the highest sum of placement scores."""
    numbers = np.unravel_index(totals(scores).argmax(), [scores.shape[1]] * len(SLOTS))
    return tuple(Placement(*divmod(int(placed), 4)) for placed in numbers)
