"""The links between words, each of a kind, and weighted by its place in its list."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordmeadow.words.sense.vectors import Rows, Scores

# A link weighs half as much this many places down a list, and half as much when followed backwards.
HALF_AT = 10
BACKWARDS = 0.5
# Each later sense of a word weighs this much of the one before.
LATER_SENSE = 0.85


class Link(IntEnum):
    ASSOCIATE = 0
    CATEGORY = 1
    PROPERTY = 2
    OF_SENSE = 3
    PARTNER = 4


# What each kind adds to a word's neighbourhood.
_SHARES = np.array([1, 0.5, 0.3, 0.6, 0.35], np.float32)


class Listed(NamedTuple):
    """One list, in rows of the model."""

    head: int
    kind: Link
    tails: Sequence[int]
    sense: int = 0


class Groups:
    """For each of some numbered owners, a group of weighted rows, strongest first."""

    def __init__(self, owners: NDArray[np.int32], members: NDArray[np.int32], weights: Scores, size: int):
        order = np.lexsort((-weights, owners))
        self._starts = np.searchsorted(owners[order], np.arange(size + 1)).astype(np.int32)
        # One more member, of no weight, pads short groups.
        self._members = np.append(members[order], np.int32(0))
        self._weights = np.append(weights[order], np.float32(0))

    def of(self, owner: int) -> tuple[Rows, Scores]:
        span = slice(self._starts[owner], self._starts[owner + 1])
        return self._members[span].astype(np.intp), self._weights[span]

    def padded(self, owners: Rows, width: int) -> tuple[Rows, Scores]:
        """The strongest `width` members of each owner's group, as two matrices."""
        places = self._starts[owners][..., None] + np.arange(width)
        places[places >= self._starts[owners + 1][..., None]] = -1
        return self._members[places].astype(np.intp), self._weights[places]


class Graph:
    def __init__(self, lists: Iterable[Listed], size: int) -> None:
        # Small types throughout, because the scratch space stays with the process.
        lists = [each for each in lists if each.tails]
        lengths = np.array([len(each.tails) for each in lists], np.int32)
        heads, kinds, senses = np.array([(x.head, x.kind, x.sense) for x in lists], np.int32).T.repeat(
            lengths, 1
        )
        tails = np.fromiter(chain.from_iterable(each.tails for each in lists), np.int32)
        places = np.arange(len(tails), dtype=np.int32) - (lengths.cumsum() - lengths).repeat(lengths)
        weights = (HALF_AT / (HALF_AT + places) * LATER_SENSE**senses).astype(np.float32)

        self._size = size
        self._pairs, pair = np.unique(self._pair(heads, tails), return_inverse=True)
        self._by_kind = np.zeros((len(self._pairs), len(Link)), np.float16)
        np.maximum.at(self._by_kind, (pair, kinds), weights.astype(np.float16))
        self.neighbours = self._neighbours()
        """The words that a word names or is named by."""
        self.of_kind = {
            kind: Groups(heads[chosen := kinds == kind], tails[chosen], weights[chosen], size)
            for kind in (Link.CATEGORY, Link.PROPERTY, Link.PARTNER)
        }

        in_sense = kinds != Link.ASSOCIATE
        named, sense = np.unique(self._pair(heads, senses)[in_sense], return_inverse=True)
        owners, ranks = np.divmod(named, size)
        numbers = np.arange(len(named), dtype=np.int32)
        self.senses = Groups(owners.astype(np.int32), numbers, np.float32(LATER_SENSE**ranks), size)
        """A word's senses, by their numbers."""
        self.of_sense = Groups(
            sense.astype(np.int32), tails[in_sense], (weights * _SHARES[kinds])[in_sense], max(len(named), 1)
        )

        self.mentions: Rows = np.bincount(self._pairs % size, minlength=size)
        """How many words name each word."""
        self.listed: Rows = np.bincount(self._pairs // size, minlength=size)
        """How many words each word names."""

    def between(self, heads: Rows, tails: Rows) -> Scores:
        """By head, tail and kind, the weight with which the one names the other."""
        wanted = self._pair(heads[:, None], tails)
        places = np.minimum(np.searchsorted(self._pairs, wanted), len(self._pairs) - 1)
        return np.multiply(
            self._by_kind[places], (self._pairs[places] == wanted)[..., None], dtype=np.float32
        )

    def _pair(self, heads: NDArray[np.integer], tails: NDArray[np.integer]) -> NDArray[np.int64]:
        return heads.astype(np.int64) * self._size + tails

    def _neighbours(self) -> Groups:
        heads, tails = np.divmod(self._pairs, self._size)
        forwards = self._by_kind @ _SHARES
        both, pair = np.unique(np.concatenate([self._pairs, self._pair(tails, heads)]), return_inverse=True)
        weights = np.bincount(pair, np.concatenate([forwards, BACKWARDS * forwards])).astype(np.float32)
        owners, members = (each.astype(np.int32) for each in np.divmod(both, self._size))
        self.reach: Scores = np.bincount(owners, weights, self._size).astype(np.float32)
        """The weight of all of a word's links: how readily it comes to mind at all."""
        return Groups(owners, members, weights, self._size)
