"""How well a clue fits a word."""

from collections.abc import Sequence

import numpy as np

from wordmeadow.words.sense.memory import memory
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.vectors import Rows, Scores, unit

CLEAR_FIT = 3.5
LOOSE_FIT = 1.5
K = 40


def fit(clues: Sequence[str], words: Sequence[str]) -> Scores:
    """By clue and word, the logarithm of how much likelier the clue is if the word was meant."""
    (cv, cn, cw), (wv, wn, ww) = _meanings(clues), _meanings(words)
    total = 0.3 * (cv @ wv.T) + _reach(cn, cw, wv) + _reach(wn, ww, cv).T
    return (12 * (total - 0.08) * np.outer(cv.any(axis=1), wv.any(axis=1))).astype(np.float32)


def _reach(rows: Rows, weights: Scores, others: Scores) -> Scores:
    distinct, places = np.unique(rows, return_inverse=True)
    likeness = (memory().vectors(distinct) @ others.T)[places.reshape(rows.shape)]
    return 0.15 * likeness.max(axis=1) + 0.4 * np.einsum("ak,akb->ab", weights, likeness)


def _meanings(texts: Sequence[str]) -> tuple[Scores, Rows, Scores]:
    known = memory()
    own = np.zeros((len(texts), known.sayable_vectors.shape[1]), np.float32)
    rows, weights = np.zeros((len(texts), K), np.intp), np.zeros((len(texts), K), np.float32)
    for place, text in enumerate(texts):
        if parts := read(text):
            own[place] = known.vectors(np.array(parts)).sum(axis=0)
            near, strength = (each[: K - 1] for each in known.graph.links(parts[-1]))
            rows[place], weights[place, -1] = parts[0], 1
            rows[place, : len(near)], weights[place, : len(near)] = near, strength
            weights[place] /= weights[place].sum()
    return unit(own), rows, weights
