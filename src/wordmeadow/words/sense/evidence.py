"""The evidence that a clue was meant for a word. `fit` weighs it.

Each of the two is looked at through the other's neighbourhood in the graph: *troll* fits *bridge* if it is
near any of the words that *bridge* brings to mind, whichever sense they belong to, and the other way round.
"""

import numpy as np

from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.vectors import Rows, Scores

NEIGHBOURS = 96
# The weight of a word in its own neighbourhood, where its strongest associate has 1.
ITSELF = 1.5
# At 0 all neighbours would count by their weight; at infinity only the nearest would count.
SHARPNESS = (5.0, 14.0)


def evidence(model: Model, clues: Rows, words: Rows) -> Scores:
    """By clue and word: their cosine, and how near each is to the other's neighbourhood."""
    left, right = model.vectors(clues), model.vectors(words)
    from_words = (each.T for each in _closeness(model, words, left))
    return np.stack([left @ right.T, *_closeness(model, clues, right), *from_words], axis=-1)


def _closeness(model: Model, rows: Rows, vectors: Scores) -> list[Scores]:
    """At each sharpness, a soft maximum of the cosines between each row's neighbourhood and each vector."""
    neighbours, weights = model.with_borrowed.strongest(rows, NEIGHBOURS - 1)
    neighbours = np.column_stack([rows, neighbours])
    weights = np.column_stack([np.full(len(rows), ITSELF, np.float32), weights])
    shares = (weights / weights.sum(axis=1, keepdims=True))[:, None, :]
    distinct, places = np.unique(neighbours, return_inverse=True)
    cosines, places = model.vectors(distinct) @ vectors.T, places.reshape(neighbours.shape)
    return [
        np.divide(np.log((shares @ np.exp(sharpness * cosines)[places])[:, 0]), sharpness, dtype=np.float32)
        for sharpness in SHARPNESS
    ]
