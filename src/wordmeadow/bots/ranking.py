"""Which words a clue fits best, outside a game."""

from collections.abc import Sequence

import numpy as np

from wordmeadow.bots.knowledge import sense_of
from wordmeadow.words.languages import Language


def rank(clue: str, words: Sequence[str], language: Language) -> list[tuple[str, float]]:
    """The words with their fit to `clue`, best first."""
    fit = sense_of(language).fit([clue], words)[0]
    return [(words[place], float(fit[place])) for place in np.argsort(-fit, kind="stable")]
