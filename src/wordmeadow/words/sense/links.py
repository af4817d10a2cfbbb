"""Links that the graph vouches for. Vectors are enough to understand a clue; one worth giving needs these."""

from collections.abc import Sequence

import numpy as np

from wordmeadow.words.sense.candidates import may_say
from wordmeadow.words.sense.fit import fit_of_readings
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.vectors import Scores

# What a link of weight 1 adds to a fit.
DIRECT = 1.6
# An explanation goes only through a word that is at least this apt at both ends.
PLAIN_STEP = 5.0
_STEPS_TRIED = 40


def aptness(model: Model, clues: Sequence[str], words: Sequence[str]) -> Scores:
    """`fit`, raised where the two are linked in the graph. The clues are words that the computer may say."""
    rows = [model.rows[clue] for clue in clues]
    weights = np.array([_link_weights(model, word)[rows] for word in words], np.float32)
    fit = fit_of_readings(model, [(row,) for row in rows], [read(model, word) for word in words])
    return np.add(fit, DIRECT * np.sqrt(weights.T), dtype=np.float32)


def steps_between(model: Model, first: str, second: str) -> tuple[str, ...] | None:
    """No steps if the two are linked, else the best word that is linked to both; None if there is none."""
    from_first, from_second = _link_weights(model, first), _link_weights(model, second)
    if set(read(model, first)) & set(read(model, second)) or from_first[list(read(model, second))].any():
        return ()
    both = from_first * from_second
    rows = np.flatnonzero(both)
    rows = rows[np.argsort(-both[rows], kind="stable")[:_STEPS_TRIED]]
    steps = [step for row in rows if may_say(model, step := model.words[row])]
    weaker = aptness(model, steps, [first, second]).min(axis=1)
    return (steps[weaker.argmax()],) if steps and weaker.max() >= PLAIN_STEP else None


def _link_weights(model: Model, text: str) -> Scores:
    """The weight of the link from `text` to each row."""
    weights = np.zeros(len(model.words), np.float32)
    for row in read(model, text):
        neighbours, strengths = model.graph.links(row)
        weights[neighbours] = np.maximum(weights[neighbours], strengths)
    return weights
