"""The evidence that a clue was meant for a word. `fit` weighs it.

Each of the two is looked at through the other's links: *troll* fits *bridge* if it is near any of the words
that *bridge* brings to mind, or near one of its categories, or in the middle of one of its senses.
"""

import numpy as np

from wordmeadow.words.sense.graph import Groups
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.vectors import Rows, Scores, unit

NEIGHBOURS = 96
OF_A_KIND = 14
SENSES, OF_A_SENSE = 6, 24
# The weight of a word in its own neighbourhood, where its strongest associate has 1.
ITSELF = 1.5
# At 0 all neighbours would count by their weight; at infinity only the nearest would count.
SHARPNESS = (5.0, 14.0)


def evidence(model: Model, clues: Rows, words: Rows) -> Scores:
    """By clue and word, a few dozen numbers. None depends on what else is asked."""
    left, right = _Side(model, clues), _Side(model, words)
    columns = [
        left.vectors @ right.vectors.T,
        left.centres @ right.centres.T,
        left.shared_with(right),
        *left.towards(right),
        *(column.T for column in right.towards(left)),
    ]
    return np.stack(columns, axis=-1, dtype=np.float32)


class _Side:
    """The clues, or the words."""

    def __init__(self, model: Model, rows: Rows) -> None:
        self._model, self._graph, self.rows = model, model.graph, rows
        self.vectors = model.vectors(rows)
        neighbours, weights = model.graph.neighbours.padded(rows, NEIGHBOURS - 1)
        self._neighbours = np.column_stack([rows, neighbours])
        self._weights = np.column_stack([np.full(len(rows), ITSELF, np.float32), weights])
        self._distinct, places = np.unique(self._neighbours, return_inverse=True)
        self._places, self._near = places.reshape(self._neighbours.shape), model.vectors(self._distinct)
        self._shares = self._weights / self._weights.sum(axis=1, keepdims=True)
        self.centres = unit((self._shares[:, None, :] @ self._near[self._places])[:, 0])

    def towards(self, other: "_Side") -> list[Scores]:
        """By each of these and each of `other`, what these words' own links say."""
        graph, cosines = self._graph, self._near @ other.vectors.T
        return [
            *(self._soft_maximum(cosines, sharpness) for sharpness in SHARPNESS),
            self.centres @ other.vectors.T,
            *(self._nearest(group, other) for group in graph.of_kind.values()),
            *self._best_sense(other),
            *np.sqrt(graph.between(self.rows, other.rows)).transpose(2, 0, 1),
        ]

    def shared_with(self, other: "_Side") -> Scores:
        """How much of their neighbourhoods the two have in common. A rare neighbour says more."""
        common = np.intersect1d(self._distinct, other._distinct, assume_unique=True)
        telling = 1 / np.log(3 + self._graph.reach[common])
        shared: Scores = np.sqrt(self._spread(common) * telling @ other._spread(common).T)
        return shared

    def _spread(self, rows: Rows) -> Scores:
        shares = np.zeros((len(self.rows), len(self._distinct)), np.float32)
        np.add.at(shares, (np.arange(len(self.rows))[:, None], self._places), np.sqrt(self._shares))
        return shares[:, np.searchsorted(self._distinct, rows)]

    def _soft_maximum(self, cosines: Scores, sharpness: float) -> Scores:
        pull = self._shares[:, None, :] @ np.exp(sharpness * cosines)[self._places]
        return np.divide(np.log(pull[:, 0]), sharpness, dtype=np.float32)

    def _nearest(self, groups: Groups, other: "_Side") -> Scores:
        members, weights = groups.padded(self.rows, OF_A_KIND)
        cosines = self._vectors_of(members) @ other.vectors.T
        nearest: Scores = (cosines * weights[..., None] ** 0.25).max(axis=1)
        return nearest

    def _best_sense(self, other: "_Side") -> list[Scores]:
        senses, commonness = self._graph.senses.padded(self.rows, SENSES)
        members, weights = self._graph.of_sense.padded(senses[commonness > 0], OF_A_SENSE)
        centres = np.zeros((*senses.shape, self.vectors.shape[1]), np.float32)
        centres[commonness > 0] = unit((weights[:, None, :] @ self._vectors_of(members))[:, 0])
        centres *= commonness[..., None] ** 0.25
        return [(centres @ each.T).max(axis=1) for each in (other.vectors, other.centres)]

    def _vectors_of(self, rows: Rows) -> Scores:
        distinct, places = np.unique(rows, return_inverse=True)
        return self._model.vectors(distinct)[places.reshape(rows.shape)]
