"""Word sense: which words come to mind together. See docs/computer-players.md."""

import os

# The matrices are small, so more threads would only take cores from the rooms. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from wordmeadow.words.sense.candidates import clues_for, familiarity, may_say, plain_words
from wordmeadow.words.sense.fit import CLEAR_FIT, LOOSE_FIT, fit
from wordmeadow.words.sense.links import aptness, steps_between
from wordmeadow.words.sense.memory import warm_up
from wordmeadow.words.sense.reading import knows, read_as
from wordmeadow.words.sense.vectors import Scores

__all__ = [
    "CLEAR_FIT",
    "LOOSE_FIT",
    "Scores",
    "aptness",
    "clues_for",
    "familiarity",
    "fit",
    "knows",
    "may_say",
    "plain_words",
    "read_as",
    "steps_between",
    "warm_up",
]
