"""The words that the computer may give as clues, and which of them are worth a closer look."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordmeadow.words.lexicon import lexicon
from wordmeadow.words.sense.memory import memory
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.vectors import Scores, unit
from wordmeadow.words.spelling import letters

SHORTLIST = 160
MOST_LINKED = 4


def may_say(word: str) -> bool:
    """Whether neither `word` nor a word that it is a form of is listed in `never.txt`."""
    return memory().never.isdisjoint((letters(word), *lexicon().lemmas(word)))


def clues_for(words: Sequence[str]) -> list[str]:
    """A shortlist of clues: the likeliest for one of `words`, for two of them at once, and so on."""
    known = memory()
    nearness = np.array([_nearness(rows) for word in words if (rows := read(word))], np.float32)
    if not len(nearness):
        return []
    nearness = -np.sort(-nearness, axis=0)[:MOST_LINKED]
    each = SHORTLIST // len(nearness)
    merits = nearness + nearness.cumsum(axis=0) / np.arange(1, len(nearness) + 1)[:, None]
    best = np.unique(np.argpartition(-merits, each, axis=1)[:, :each])
    return [known.words[row] for row in known.sayable[best]]


def plain_words() -> Iterator[str]:
    """Every word that it may say, for when none fits."""
    known = memory()
    return (known.words[row] for row in known.sayable)


def familiarity(clues: Sequence[str]) -> Scores:
    """How readily each of the computer's own clues comes to mind, on a logarithmic scale."""
    known = memory()
    mentions: Scores = np.log1p(known.graph.mentions[[known.rows[clue] for clue in clues]], dtype=np.float32)
    return mentions


def _nearness(rows: tuple[int, ...]) -> Scores:
    """A rough fit of every sayable word: its likeness to a word's neighbourhood, and its own link to it."""
    known = memory()
    centre, linked = known.vectors(np.array(rows)).sum(axis=0), np.zeros(len(known.words), np.float32)
    for row in rows:
        neighbours, weights = known.graph.links(row)
        linked[neighbours] = 0.2 + 0.2 * weights
        centre += unit(weights[:50] @ known.vectors(neighbours[:50]))
    nearness: Scores = known.sayable_vectors @ unit(centre) + linked[known.sayable]
    return nearness
