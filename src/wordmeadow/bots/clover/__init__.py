"""The computer as Clover's maker and solver."""

from wordmeadow.bots.clover.maker import clues_in_turn, second_opinion, write_clues
from wordmeadow.bots.clover.solver import fits_both, is_solvable, solve

__all__ = ["clues_in_turn", "fits_both", "is_solvable", "second_opinion", "solve", "write_clues"]
