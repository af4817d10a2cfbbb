"""Which words a clue fits best."""

from collections.abc import Sequence

import numpy as np

from wordmeadow.bots.knowledge import sense_of
from wordmeadow.words.languages import Language
from wordmeadow.words.sense import Scores, WordSense


def rank(clue: str, words: Sequence[str], language: Language) -> list[tuple[str, float]]:
    """The words with their fit to `clue`, best first."""
    sense = sense_of(language)
    fit = in_company(sense.fit([clue], words)[0], words, sense)
    return [(words[place], float(fit[place])) for place in np.argsort(-fit, kind="stable")]


def in_company(fit: Scores, words: Sequence[str], sense: WordSense) -> Scores:
    """A clue's `fit` to each word, raised where the word is like another that the clue fits."""
    if len(words) < 2:
        return fit
    partners = np.where(np.eye(len(words), dtype=bool), -np.inf, fit)
    with_likeness = np.logaddexp.reduce(partners + sense.likeness(words, chosen=True), axis=1)
    raised: Scores = np.add(fit, with_likeness - np.logaddexp.reduce(partners, axis=1), dtype=np.float32)
    return raised
