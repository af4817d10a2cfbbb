"""How well a computer plays. All three know the same words; they differ in how clearly they see a link."""

from dataclasses import dataclass
from random import Random
from typing import Literal

import numpy as np

from wordmeadow.words.sense import CLEAR_FIT, Scores

Strength = Literal["gentle", "steady", "sharp"]
STRENGTHS: tuple[Strength, ...] = ("gentle", "steady", "sharp")


@dataclass(frozen=True, slots=True)
class Skill:
    guess_noise: float
    """How far it misjudges the fit of somebody else's clue."""
    clue_noise: float
    """How far it strays from its best clue. It is small, since people have to solve these clues."""
    most_cards: int
    """The highest number that it gives as a captain."""


SKILLS: dict[Strength, Skill] = {
    "gentle": Skill(guess_noise=1.4, clue_noise=0.5, most_cards=2),
    "steady": Skill(guess_noise=0.7, clue_noise=0.25, most_cards=3),
    "sharp": Skill(guess_noise=0.0, clue_noise=0.0, most_cards=4),
}


def misjudged(fit: Scores, skill: Skill, rng: Random) -> Scores:
    """It errs as a person does: about which link is the strongest, and not by seeing one that is absent."""
    errors = with_noise(np.zeros_like(fit), skill.guess_noise, rng)
    seen: Scores = fit + errors * np.clip(fit / CLEAR_FIT, 0, 1, dtype=np.float32)
    return seen


def with_noise(scores: Scores, spread: float, rng: Random) -> Scores:
    """`scores`, each off by a normal error of that `spread`."""
    errors = np.random.default_rng(rng.getrandbits(64)).standard_normal(scores.shape, dtype=np.float32)
    return scores + np.float32(spread) * errors
