"""Word sense: which words come to mind together. See docs/computer-players.md."""

import os
import warnings

# The matrices are small, so more threads would only take cores from the rooms. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from wordmeadow.words.sense.fit import CLEAR_FIT, LOOSE_FIT
from wordmeadow.words.sense.vectors import Scores
from wordmeadow.words.sense.word_sense import WordSense

# With AVX-512, OpenBLAS raises this flag now and then for a matrix of five columns. The result is right.
warnings.filterwarnings("ignore", "invalid value encountered in matmul", RuntimeWarning, r"wordmeadow\.")

__all__ = ["CLEAR_FIT", "LOOSE_FIT", "Scores", "WordSense"]
