"""The links between words, weighted by the kind of list that names them and by their place in it."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordmeadow.words.sense.vectors import Rows, Scores

# A link weighs half as much this many places down a list, and half as much when followed backwards.
HALF_AT = 10
BACKWARDS = 0.5

_Ends = NDArray[np.int32]


class Listed(NamedTuple):
    """One list, in rows of the model, and the weight of its first link."""

    head: int
    tails: Sequence[int]
    weight: float


class Graph:
    """A word is linked to the words that it names, and to those that name it."""

    def __init__(self, lists: Sequence[Listed], size: int) -> None:
        # Small types throughout, because the scratch space stays with the process.
        lengths = np.array([len(each.tails) for each in lists], np.int32)
        heads = np.array([each.head for each in lists], np.int32).repeat(lengths)
        tails = np.fromiter(chain.from_iterable(each.tails for each in lists), np.int32)
        places = np.arange(len(tails), dtype=np.int32) - (lengths.cumsum(dtype=np.int32) - lengths).repeat(
            lengths
        )
        forwards = np.array([each.weight for each in lists], np.float32).repeat(lengths)
        forwards *= np.divide(HALF_AT, HALF_AT + places, dtype=np.float32)
        sources, targets, weights = _joined(
            np.concatenate([heads, tails]),
            np.concatenate([tails, heads]),
            np.concatenate([forwards, BACKWARDS * forwards], dtype=np.float32),
        )
        order = np.lexsort((-weights, sources))

        self._starts = np.searchsorted(sources, np.arange(size + 1, dtype=np.int32))
        # One more link, of no weight, pads short neighbourhoods.
        self._targets, self._weights = np.pad(targets[order], (0, 1)), np.pad(weights[order], (0, 1))
        self.mentions: Rows = np.bincount(tails, minlength=size)
        """How many lists name each word."""
        self.has_list: NDArray[np.bool_] = np.bincount(heads, minlength=size) > 0
        self.reach: Scores = np.bincount(sources, weights, size).astype(np.float32)
        """The weight of all of a word's links: how readily it comes to mind at all."""

    def links(self, row: int) -> tuple[Rows, Scores]:
        """A word's neighbours and the weights of its links to them, strongest first."""
        span = slice(self._starts[row], self._starts[row + 1])
        return self._targets[span].astype(np.intp), self._weights[span]

    def strongest(self, rows: Rows, count: int) -> tuple[Rows, Scores]:
        """The first `count` links of each of `rows`, as two matrices."""
        places = self._starts[rows, None] + np.arange(count)
        places[places >= self._starts[rows + 1, None]] = -1
        return self._targets[places].astype(np.intp), self._weights[places]


def _joined(sources: _Ends, targets: _Ends, weights: Scores) -> tuple[_Ends, _Ends, Scores]:
    """The links in order of their source. One that several lists name is made one, of all their weights."""
    order = np.lexsort((targets, sources))
    sources, targets, weights = sources[order], targets[order], weights[order]
    is_first = np.append(True, (sources[1:] != sources[:-1]) | (targets[1:] != targets[:-1]))
    return sources[is_first], targets[is_first], np.add.reduceat(weights, np.flatnonzero(is_first))
