"""Word sense: which words come to mind together. See docs/computer-players.md."""

import os

# The matrices are small, so more threads would only take cores from the rooms. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from wordmeadow.words.sense.fit import CLEAR_FIT, LOOSE_FIT
from wordmeadow.words.sense.vectors import Scores
from wordmeadow.words.sense.word_sense import WordSense

__all__ = ["CLEAR_FIT", "LOOSE_FIT", "Scores", "WordSense"]
