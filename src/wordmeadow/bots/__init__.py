"""Computer players: pure functions of a view, a strength and a source of randomness."""

from wordmeadow.bots.explanation import Explanation, explain, unknown_words
from wordmeadow.words.sense import warm_up

__all__ = ["Explanation", "explain", "unknown_words", "warm_up"]
