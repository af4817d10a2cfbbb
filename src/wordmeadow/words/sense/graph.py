"""The association graph, read straight from the text that contributors edit."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from wordmeadow.words.sense.vectors import Rows, Scores
from wordmeadow.words.spelling import letters

# A link weighs half as much this many places down a list, and half as much when followed backwards.
HALF_AT = 10
BACKWARDS = 0.5

_Ends = NDArray[np.int32]


def read_lists(folder: Traversable) -> Iterator[tuple[str, list[str]]]:
    """Each headword with its associates, strongest first, from lines like `anchor: ship boat news`."""
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".txt"):
            for line in file.read_text(encoding="utf-8").splitlines():
                headword, colon, associates = line.partition("#")[0].partition(":")
                if colon:
                    yield letters(headword), associates.split()


class Graph:
    """Weighted links between rows. A word is linked to its associates and to the words that name it."""

    def __init__(self, lists: dict[int, list[int]], size: int) -> None:
        # Small types throughout, because the scratch space stays with the process.
        lengths = [len(associates) for associates in lists.values()]
        heads = np.array(list(lists), np.int32).repeat(lengths)
        tails = np.fromiter(chain.from_iterable(lists.values()), np.int32)
        forwards = HALF_AT / (HALF_AT + np.concatenate([np.arange(n, dtype=np.float32) for n in lengths]))
        sources, targets, weights = _joined(
            np.concatenate([heads, tails]),
            np.concatenate([tails, heads]),
            np.concatenate([forwards, BACKWARDS * forwards], dtype=np.float32),
        )
        order = np.lexsort((-weights, sources))

        self._starts = np.searchsorted(sources, np.arange(size + 1, dtype=np.int32))
        self._targets, self._weights = targets[order], weights[order]
        self.mentions: Rows = np.bincount(tails, minlength=size)
        self.reach: Scores = np.bincount(sources, weights, size).astype(np.float32)
        """The weight of all of a word's links: how readily it comes to mind at all."""

    def links(self, row: int) -> tuple[Rows, Scores]:
        """A word's neighbours and the weights of its links to them, strongest first."""
        span = slice(self._starts[row], self._starts[row + 1])
        return self._targets[span].astype(np.intp), self._weights[span]


def _joined(sources: _Ends, targets: _Ends, weights: Scores) -> tuple[_Ends, _Ends, Scores]:
    """The links in order of their source. One that both its words name is made one, of both weights."""
    order = np.lexsort((targets, sources))
    sources, targets, weights = sources[order], targets[order], weights[order]
    is_first = np.append(True, (sources[1:] != sources[:-1]) | (targets[1:] != targets[:-1]))
    return sources[is_first], targets[is_first], np.add.reduceat(weights, np.flatnonzero(is_first))
