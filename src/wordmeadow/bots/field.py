"""The computer as Field's captain and guesser."""

from wordmeadow.bots.captain import give_clue
from wordmeadow.bots.guesser import guess, rank

__all__ = ["give_clue", "guess", "rank"]
