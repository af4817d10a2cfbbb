"""How well a clue fits a word. A small network, which `tools/sense/train.py` fits, weighs the evidence."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import chain

import numpy as np

from wordmeadow.words.sense.evidence import evidence
from wordmeadow.words.sense.model import Model
from wordmeadow.words.sense.reading import Reading, read
from wordmeadow.words.sense.vectors import Scores

CLEAR_FIT = 3.5
LOOSE_FIT = 1.5


def fit(model: Model, clues: Sequence[str], words: Sequence[str]) -> Scores:
    """By clue and word, the logarithm of how much likelier the clue is if the word was meant.

    It is about 0 for unrelated words, and exactly 0 where either is unknown.
    """
    left, right = [read(model, clue) for clue in clues], [read(model, word) for word in words]
    if not any(left) or not any(right):
        return np.zeros((len(clues), len(words)), np.float32)
    parts = weigh(evidence(model, *(np.fromiter(chain(*side), np.intp) for side in (left, right))))
    # A text of several words was meant for any one of them.
    odds = shares(left) @ np.exp(parts) @ shares(right).T
    fits: Scores = np.log(odds, out=np.zeros_like(odds), where=odds > 0)
    return fits


def likeness(model: Model, words: Sequence[str], chosen: bool) -> Scores:
    """By two of `words`, what their likeness adds to the sum of their fits, when one clue is for both.

    If the two were dealt, it counts against them: the second fit is partly an echo of the first. A captain
    who has `chosen` them tends to choose words that are alike, which outweighs that.
    """
    mutual = fit(model, words, words)
    added: Scores = np.float32(_weights()["chosen" if chosen else "dealt"] / 2) * (mutual + mutual.T)
    return added


def weigh(evidence: Scores) -> Scores:
    weights = _weights()
    hidden = np.tanh(evidence @ weights["to_hidden"] + weights["hidden_bias"])
    fits: Scores = evidence @ weights["direct"] + hidden @ weights["from_hidden"] + weights["bias"]
    return fits


def shares(readings: Sequence[Reading]) -> Scores:
    """By text, its share in each of all the texts' parts."""
    sizes = np.array([len(reading) for reading in readings], np.intp)
    return np.diag(np.float32(1 / np.maximum(sizes, 1))).repeat(sizes, axis=1)


@cache
def _weights() -> dict[str, Scores]:
    saved = json.loads((files(__package__) / "weights.json").read_bytes())
    return {name: np.array(values, np.float32) for name, values in saved.items()}
