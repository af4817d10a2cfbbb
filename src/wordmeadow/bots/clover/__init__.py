"""The computer as Clover's maker and solver."""

from wordmeadow.bots.clover.maker import second_opinion, write_clues
from wordmeadow.bots.clover.solver import is_solvable, solve

__all__ = ["is_solvable", "second_opinion", "solve", "write_clues"]
