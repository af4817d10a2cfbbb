"""`wordmeadow kit`: write a printable kit of a game."""

from importlib import import_module

import typer

from wordmeadow.cli.games import GAMES

command = typer.Typer(
    help="Write a kit to print: a PDF of all that a game on paper needs.", no_args_is_help=True
)
for game in GAMES:
    command.command(game)(import_module(f"wordmeadow.cli.{game}.kit").command)
