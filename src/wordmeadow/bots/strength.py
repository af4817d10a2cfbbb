"""How well a computer plays. All three know the same words; they differ in how clearly they see a link."""

from dataclasses import dataclass
from random import Random
from typing import Literal

import numpy as np

from wordmeadow.words.sense import Scores

Strength = Literal["gentle", "steady", "sharp"]
STRENGTHS: tuple[Strength, ...] = ("gentle", "steady", "sharp")


@dataclass(frozen=True, slots=True)
class Temperament:
    blur: float
    """How far it misjudges the fit of somebody else's clue."""
    whim: float
    """How far it strays from its best clue. It is small, since people have to solve these clues."""
    most_cards: int
    """The highest number that it gives as a captain."""


TEMPERAMENTS: dict[Strength, Temperament] = {
    "gentle": Temperament(blur=1.4, whim=0.5, most_cards=2),
    "steady": Temperament(blur=0.7, whim=0.25, most_cards=3),
    "sharp": Temperament(blur=0.0, whim=0.0, most_cards=4),
}


def blurred(scores: Scores, spread: float, rng: Random) -> Scores:
    """`scores`, each off by a normal error of that `spread`."""
    errors = np.random.default_rng(rng.getrandbits(64)).standard_normal(scores.shape, dtype=np.float32)
    return scores + np.float32(spread) * errors
