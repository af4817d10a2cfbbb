"""The one list of games on the command line. Each has a folder with a `kit.py` and a `check.py`."""

from typing import Literal, get_args

Game = Literal["clover", "field", "together"]
GAMES: tuple[Game, ...] = get_args(Game)
"""The first is the one that `check` assumes."""

OWN_COMMANDS: dict[str, Game] = {"solve": "clover"}
"""Subcommands that belong to one game, and so lie in its folder."""
