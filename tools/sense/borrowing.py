"""Links that another language borrows from the English graph, which is several times the size of its own."""

from collections import Counter

import numpy as np

from tools.sense.english import Translations
from wordmeadow.words.sense.graph import Graph
from wordmeadow.words.sense.model import Model

TRIED, KEPT, FEWEST = 80, 20, 6


def borrowed(translations: Translations, english: Model, own: Graph, vectors: np.ndarray) -> np.ndarray:
    """A row for each word that borrows: itself, and then its links, padded with itself.

    *Quelle* is *spring*, but not the season. So a link is kept as far as the language's own `vectors` agree.
    """
    back = {
        rows[0]: row
        for row in np.argsort(own.reach, kind="stable").tolist()
        if own.reach[row] and (rows := translations[row])
    }
    lists = []
    for row, meanings in enumerate(translations):
        weights = Counter[int]()
        for place, meaning in enumerate(meanings, start=1):
            neighbours, strengths = english.graph.links(meaning)
            for neighbour, strength in zip(neighbours[:TRIED].tolist(), strengths.tolist(), strict=False):
                if back.get(neighbour, row) != row:
                    weights[back[neighbour]] += strength / place
        tails = np.array(list(weights), np.intp)
        merits = np.sqrt(list(weights.values())) * (vectors[tails] @ vectors[row] - 0.05)
        kept = tails[np.argsort(-merits)[: min(KEPT, np.count_nonzero(merits > 0))]]
        if len(kept) >= FEWEST:
            lists.append([row, *kept, *[row] * (KEPT - len(kept))])
    return np.array(lists, np.uint16)
