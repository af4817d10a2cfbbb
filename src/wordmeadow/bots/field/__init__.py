"""The computer as Field's captain and guesser."""

from wordmeadow.bots.field.captain import give_clue
from wordmeadow.bots.field.guesser import guess

__all__ = ["give_clue", "guess"]
