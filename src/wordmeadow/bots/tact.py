"""Clues beside a word that names a people, a faith, a disability or the like."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordmeadow.bots.knowledge import sense_of
from wordmeadow.words.languages import Language
from wordmeadow.words.sense import CLEAR_FIT

# A table may take a clue to be about any word that it fits this well, whatever was meant.
READ_AS_MEANT = 2.5


def fair_links(clues: Sequence[str], words: Sequence[str], language: Language) -> NDArray[np.bool_]:
    """By clue and word: a neutral fact about a group, and for any other word a clear fit, never a stretch."""
    sense = sense_of(language)
    people = np.array([sense.names_people(word) for word in words], bool)
    plain: NDArray[np.bool_] = people | (sense.fit(clues, words) >= CLEAR_FIT)
    return sense.may_link(clues, words) & plain


def casts_no_slur(clue: str, words: Sequence[str], language: Language) -> bool:
    """Whether the clue keeps clear of every word to which it may not be linked."""
    sense = sense_of(language)
    barred = [word for word, fair in zip(words, sense.may_link([clue], words)[0], strict=True) if not fair]
    return not barred or bool(sense.fit([clue], barred).max() < READ_AS_MEANT)
