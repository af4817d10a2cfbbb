"""Which links may be drawn at all.

A table reads a clue as being about every word that it is meant for, so the harm of *rich* for JEW and MONEY
is in the link, and no list of banned words can prevent it. Where either end of a link names a group of
people, the other end must be one of the neutral facts that `sensitive.txt` gives for that group.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import is_same_word, pieces, read


def may_link(model: Model, clues: Sequence[str], words: Sequence[str]) -> NDArray[np.bool_]:
    """By clue and word, whether the clue may be given for the word."""
    return _is_neutral(model, clues, about=words) & _is_neutral(model, words, about=clues).T


@lru_cache(maxsize=16384)
def neutral_facts(model: Model, text: str) -> frozenset[str] | None:
    """All that may be said of `text`, or None if it names no group of people in any form or in any part."""
    whole = model.spelling.letters(text)
    if whole in model.neutral_facts:
        return model.neutral_facts[whole]
    read_as = (model.spelling.letters(model.words[row]) for row in read(model, text))
    written = {whole, *pieces(model, text), *read_as}
    forms = written.union(*(_lemmas(model, word) for word in written))
    found = [model.neutral_facts[form] for form in forms if form in model.neutral_facts]
    return frozenset.intersection(*found) if found else None


def _lemmas(model: Model, word: str) -> list[str]:
    """*Taube* could be a form of *taub*, but it has a list of its own, which shows it to be a pigeon."""
    row, lemmas = model.rows.get(word), model.lexicon.lemmas(word)
    if row is None or not model.graph.has_list[row]:
        return list(lemmas)
    return [lemma for lemma in lemmas if lemma in model.rows and is_same_word(model, row, model.rows[lemma])]


def _is_neutral(model: Model, texts: Sequence[str], about: Sequence[str]) -> NDArray[np.bool_]:
    neutral = np.ones((len(texts), len(about)), bool)
    for column, subject in enumerate(about):
        if (facts := neutral_facts(model, subject)) is not None:
            neutral[:, column] = [model.spelling.letters(text) in facts for text in texts]
    return neutral
