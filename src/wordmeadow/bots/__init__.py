"""Computer players: pure functions of a view, a strength, a source of randomness and a language.

Each game has a folder. The modules beside the folders are what the games share.
"""

from wordmeadow.bots.explanation import explain
from wordmeadow.bots.knowledge import unknown_words, warm_up

__all__ = ["explain", "unknown_words", "warm_up"]
