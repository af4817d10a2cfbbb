"""Links that the graph vouches for. Vectors are enough to understand a clue; one worth giving needs these."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from wordmeadow.words.sense.candidates import may_say
from wordmeadow.words.sense.fit import fit, shares
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.tact import may_link, neutral_facts
from wordmeadow.words.sense.vectors import Scores, unit

# What a link of weight 1 adds to a fit.
DIRECT = 1.0
# An explanation goes only through a word that is at least this apt at both ends.
PLAIN_STEP = 5.0
_STEPS_TRIED = 40
# What a point of aptness, and a cosine of 1, add to a clue's draw.
BY_ASSOCIATION, BY_LIKENESS = 0.5, 9.0


def aptness(model: Model, clues: Sequence[str], words: Sequence[str]) -> Scores:
    """`fit`, raised where the two are linked in the graph, and at most 0 where they may not be linked.

    The clues are words that the computer may say.
    """
    rows = [model.rows[model.spelling.letters(clue)] for clue in clues]
    weights = np.array([_link_weights(model, word)[rows] for word in words], np.float32)
    apt = np.add(fit(model, clues, words), DIRECT * np.sqrt(weights.T), dtype=np.float32)
    return _where_allowed(apt, model, clues, words)


def draw(model: Model, clues: Sequence[str], words: Sequence[str]) -> Scores:
    """How strongly a clue draws a stranger to a word. Some go by what comes to mind, and some by likeness."""
    left, right = _vectors(model, clues), _vectors(model, words)
    both = np.add(
        BY_ASSOCIATION * aptness(model, clues, words), BY_LIKENESS * left @ right.T, dtype=np.float32
    )
    return _where_allowed(both, model, clues, words)


def steps_between(model: Model, first: str, second: str) -> tuple[str, ...] | None:
    """No steps if the two are linked, else the best word that is linked to both; None if there is none."""
    if not may_link(model, [first], [second]).all():
        return None
    from_first, from_second = _link_weights(model, first), _link_weights(model, second)
    if set(read(model, first)) & set(read(model, second)) or from_first[list(read(model, second))].any():
        return ()
    both = from_first * from_second
    rows = np.flatnonzero(both)
    words = (model.words[row] for row in rows[np.argsort(-both[rows], kind="stable")[:_STEPS_TRIED]])
    steps = [word for word in words if may_say(model, word) and neutral_facts(model, word) is None]
    weaker = aptness(model, steps, [first, second]).min(axis=1)
    return (steps[weaker.argmax()],) if steps and weaker.max() >= PLAIN_STEP else None


def _where_allowed(scores: Scores, model: Model, clues: Sequence[str], words: Sequence[str]) -> Scores:
    allowed: Scores = np.where(may_link(model, clues, words), scores, np.minimum(scores, 0))
    return allowed


def _vectors(model: Model, texts: Sequence[str]) -> Scores:
    readings = [read(model, text) for text in texts]
    return unit(shares(readings) @ model.vectors(np.fromiter(chain(*readings), np.intp)))


def _link_weights(model: Model, text: str) -> Scores:
    """The weight of the link from `text` to each row."""
    weights = np.zeros(len(model.words), np.float32)
    for row in read(model, text):
        neighbours, strengths = model.graph.links(row)
        weights[neighbours] = np.maximum(weights[neighbours], strengths)
    return weights
