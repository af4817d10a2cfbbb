"""The computer as a partner in Field together, where it both gives clues and guesses."""

from wordmeadow.bots.together.giver import give_clue
from wordmeadow.bots.together.guesser import guess

__all__ = ["give_clue", "guess"]
