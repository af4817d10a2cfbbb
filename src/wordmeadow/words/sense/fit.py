"""How well a clue fits a word.

Each of the two is looked at through the other's neighbourhood in the graph: *troll* fits *bridge* if it is
near any of the words that *bridge* brings to mind, whichever sense they belong to, and the other way round.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import Reading, read
from wordmeadow.words.sense.vectors import Rows, Scores, unit

CLEAR_FIT = 3.5
LOOSE_FIT = 1.5

NEIGHBOURS = 96
# The weight of a word in its own neighbourhood, where its strongest associate has 1.
ITSELF = 1.5
# At 0 all neighbours would count by their weight; at infinity only the nearest would count.
SHARPNESS = 7.0
# The shares of the word's neighbourhood (which is where a clue comes from), the clue's, and their own cosine.
FROM_WORD, FROM_CLUE, PLAIN = 0.7, 0.3, 0.3
# Closeness becomes a fit: nothing for unrelated words, then ever less for being closer still.
UNRELATED, KNEE, SCALE = 0.02, 0.2, 2.7


class Neighbourhoods(NamedTuple):
    """For each of some texts, its own vector and its neighbourhood. An unknown text has a zero vector."""

    vectors: Scores
    neighbours: Rows
    weights: Scores


def fit(model: Model, clues: Sequence[str], words: Sequence[str]) -> Scores:
    """By clue and word, the logarithm of how much likelier the clue is if the word was meant.

    It is about 0 for unrelated words, and exactly 0 where either is unknown.
    """
    return fit_of_readings(
        model, [read(model, clue) for clue in clues], [read(model, word) for word in words]
    )


def fit_of_readings(model: Model, clues: Sequence[Reading], words: Sequence[Reading]) -> Scores:
    if not clues or not words:
        return np.zeros((len(clues), len(words)), np.float32)
    left, right = _neighbourhoods(model, clues), _neighbourhoods(model, words)
    closeness = (
        FROM_WORD * _closeness(model, right, left.vectors).T
        + FROM_CLUE * _closeness(model, left, right.vectors)
        + PLAIN * left.vectors @ right.vectors.T
    )
    known = np.outer(left.vectors.any(axis=1), right.vectors.any(axis=1))
    return np.where(known, SCALE * np.arcsinh(np.maximum((closeness - UNRELATED) / KNEE, -0.5)), 0)


def _closeness(model: Model, neighbourhoods: Neighbourhoods, vectors: Scores) -> Scores:
    """A soft maximum of the cosines between each neighbourhood and each of `vectors`."""
    distinct, places = np.unique(neighbourhoods.neighbours, return_inverse=True)
    pulls = np.exp(model.vectors(distinct) @ (SHARPNESS * vectors.T))
    pull = neighbourhoods.weights[:, None, :] @ pulls[places.reshape(neighbourhoods.neighbours.shape)]
    return np.divide(np.log(pull[:, 0]), SHARPNESS, dtype=np.float32)


def _neighbourhoods(model: Model, readings: Sequence[Reading]) -> Neighbourhoods:
    neighbours = np.zeros((len(readings), NEIGHBOURS), np.intp)
    weights = np.zeros(neighbours.shape, np.float32)
    for at, parts in enumerate(readings):
        rows, strengths = _neighbourhood(model, parts)
        neighbours[at, : len(rows)], weights[at, : len(rows)] = rows, strengths
    vectors = np.zeros((len(readings), model.dimensions), np.float32)
    owners = [at for at, parts in enumerate(readings) for _ in parts]
    np.add.at(vectors, owners, model.vectors(np.array([row for parts in readings for row in parts], np.intp)))
    return Neighbourhoods(unit(vectors), neighbours, weights / weights.sum(axis=1, keepdims=True))


def _neighbourhood(model: Model, parts: Reading) -> tuple[Rows, Scores]:
    """The parts themselves, and the strongest of their links. An unknown text gets any one row."""
    if not parts:
        return np.zeros(1, np.intp), np.ones(1, np.float32)
    links = [(np.array(parts), np.full(len(parts), ITSELF)), *map(model.graph.links, parts)]
    rows, strengths = map(np.concatenate, zip(*links, strict=True))
    strongest = np.argsort(-strengths, kind="stable")[:NEIGHBOURS] if parts[1:] else slice(NEIGHBOURS)
    return rows[strongest], strengths[strongest]
