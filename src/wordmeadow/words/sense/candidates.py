"""The words that the computer may give as clues, and which of them are worth a closer look."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.tact import neutral_facts
from wordmeadow.words.sense.vectors import Scores, unit

SHORTLIST = 160
MOST_LINKED = 4


def may_say(model: Model, word: str) -> bool:
    """Whether neither `word` nor a word that it is a form of is listed in `never.txt`."""
    return model.never.isdisjoint((model.spelling.letters(word), *model.lexicon.lemmas(word)))


def clues_for(model: Model, words: Sequence[str]) -> list[str]:
    """A shortlist of clues: the likeliest for one of `words`, for two of them at once, and so on."""
    facts = sorted(model.rows[fact] for word in words for fact in neutral_facts(model, word) or ())
    clues = (model.words[row] for row in dict.fromkeys([*_likeliest(model, words), *facts]))
    return [clue for clue in clues if " " not in clue]


def plain_words(model: Model) -> Iterator[str]:
    """Every word that it may say, for when none fits."""
    return (model.words[row] for row in model.sayable)


def familiarity(model: Model, clues: Sequence[str]) -> Scores:
    """How readily each of the computer's own clues comes to mind, on a logarithmic scale."""
    rows = [model.rows[model.spelling.letters(clue)] for clue in clues]
    mentions: Scores = np.log1p(model.graph.mentions[rows], dtype=np.float32)
    return mentions


def _likeliest(model: Model, words: Sequence[str]) -> list[int]:
    nearness = np.array([_nearness(model, rows) for word in words if (rows := read(model, word))], np.float32)
    if not len(nearness):
        return []
    nearness = -np.sort(-nearness, axis=0)[:MOST_LINKED]
    each = SHORTLIST // len(nearness)
    merits = nearness + nearness.cumsum(axis=0) / np.arange(1, len(nearness) + 1)[:, None]
    best: list[int] = model.sayable[np.unique(np.argpartition(-merits, each, axis=1)[:, :each])].tolist()
    return best


def _nearness(model: Model, rows: tuple[int, ...]) -> Scores:
    """A rough fit of every sayable word: its likeness to a word's neighbourhood, and its own link to it."""
    centre, linked = model.vectors(np.array(rows)).sum(axis=0), np.zeros(len(model.words), np.float32)
    for row in rows:
        neighbours, weights = model.graph.links(row)
        linked[neighbours] = 0.2 + 0.2 * np.minimum(weights, 1.5)
        centre += unit(weights[:50] @ model.vectors(neighbours[:50]))
    nearness: Scores = model.sayable_vectors @ unit(centre) + linked[model.sayable]
    return nearness
