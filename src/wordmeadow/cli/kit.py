"""`wordmeadow kit`: write a printable kit of a game."""

from importlib import import_module

import typer

from wordmeadow.cli.games import GAMES
from wordmeadow.cli.terminal import summary

command = typer.Typer(
    help="Write a kit to print: a PDF of all that a game on paper needs.", no_args_is_help=True
)
for game in GAMES:
    kit = import_module(f"wordmeadow.cli.{game}.kit").command
    command.command(game, short_help=summary(kit))(kit)
