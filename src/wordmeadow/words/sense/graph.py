"""The association graph, read straight from the text that contributors edit."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

import numpy as np

from wordmeadow.words.sense.vectors import Rows, Scores
from wordmeadow.words.spelling import letters

ASSOCIATIONS = files("wordmeadow.words") / "data" / "associations"

# A link weighs half as much this many places down a list, and half as much when followed backwards.
HALF_AT = 10
BACKWARDS = 0.5


def read_lists(folder: Traversable = ASSOCIATIONS) -> Iterator[tuple[str, list[str]]]:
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
        lengths = np.array([len(associates) for associates in lists.values()])
        heads = np.array(list(lists)).repeat(lengths)
        tails = np.concatenate([np.array(associates, np.intp) for associates in lists.values()])
        places = np.arange(len(tails)) - (lengths.cumsum() - lengths).repeat(lengths)
        forwards = HALF_AT / (HALF_AT + places)

        pairs, twins = np.unique([heads * size + tails, tails * size + heads], return_inverse=True)
        weights = np.bincount(twins.ravel(), np.concatenate([forwards, BACKWARDS * forwards]))
        sources, targets = np.divmod(pairs, size)
        order = np.argsort(2 * (1 + BACKWARDS) * sources - weights, kind="stable")

        self._starts = np.searchsorted(sources, np.arange(size + 1))
        self._targets = targets[order].astype(np.int32)
        self._weights = weights[order].astype(np.float32)
        self.headwords: Rows = np.array(list(lists))
        self.mentions: Rows = np.bincount(tails, minlength=size)
        self.reach: Scores = np.bincount(sources, weights, size).astype(np.float32)
        """The weight of all of a word's links: how readily it comes to mind at all."""

    def links(self, row: int) -> tuple[Rows, Scores]:
        """A word's neighbours and the weights of its links to them, strongest first."""
        span = slice(self._starts[row], self._starts[row + 1])
        return self._targets[span].astype(np.intp), self._weights[span]
