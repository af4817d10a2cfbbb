"""Links that the graph vouches for. Vectors are enough to understand a clue; one worth giving needs these."""

from collections.abc import Sequence

import numpy as np

from wordmeadow.words.sense.candidates import may_say
from wordmeadow.words.sense.fit import fit_of_readings
from wordmeadow.words.sense.memory import memory
from wordmeadow.words.sense.reading import read
from wordmeadow.words.sense.vectors import Scores

# What a link of weight 1 adds to a fit.
DIRECT = 1.6
# An explanation goes only through a word that is at least this apt at both ends.
PLAIN_STEP = 5.0
_STEPS_TRIED = 40


def aptness(clues: Sequence[str], words: Sequence[str]) -> Scores:
    """`fit`, raised where the two are linked in the graph. The clues are words that the computer may say."""
    rows = [memory().rows[clue] for clue in clues]
    weights = np.array([_link_weights(word)[rows] for word in words], np.float32)
    fit = fit_of_readings([(row,) for row in rows], [*map(read, words)])
    return np.add(fit, DIRECT * np.sqrt(weights.T), dtype=np.float32)


def steps_between(first: str, second: str) -> tuple[str, ...] | None:
    """No steps if the two are linked, else the best word that is linked to both; None if there is none."""
    from_first, from_second = _link_weights(first), _link_weights(second)
    if set(read(first)) & set(read(second)) or from_first[list(read(second))].any():
        return ()
    both = from_first * from_second
    rows = np.flatnonzero(both)
    rows = rows[np.argsort(-both[rows], kind="stable")[:_STEPS_TRIED]]
    steps = [step for row in rows if may_say(step := memory().words[row])]
    weaker = aptness(steps, [first, second]).min(axis=1)
    return (steps[weaker.argmax()],) if steps and weaker.max() >= PLAIN_STEP else None


def _link_weights(text: str) -> Scores:
    """The weight of the link from `text` to each row."""
    known = memory()
    weights = np.zeros(len(known.words), np.float32)
    for row in read(text):
        neighbours, strengths = known.graph.links(row)
        weights[neighbours] = np.maximum(weights[neighbours], strengths)
    return weights
