"""The `wordmeadow` command: one module per subcommand, loaded only when it is called."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from wordmeadow import __version__
from wordmeadow.cli.games import OWN_COMMANDS
from wordmeadow.cli.terminal import prepare_output, summary

COMMANDS = (
    "serve",
    "words",
    "check",
    "solve",
    "guess",
    "suggest",
    "kit",
    "backup",
    "restore",
    "move",
    "unlock",
)


def main() -> None:
    """Run the subcommand that the arguments name, or `serve` when they name none."""
    prepare_output()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments.insert(0, "serve")
    _application(arguments[0])(arguments, prog_name="wordmeadow")


def _application(called: str) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        # Typer's boxed help gives each switch a type, as if it took a value, and cuts long names short.
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_introduction)
    if called == "--version":
        return app
    for name in [called] if called in COMMANDS else COMMANDS:
        module = f"{OWN_COMMANDS[name]}.{name}" if name in OWN_COMMANDS else name
        command = import_module(f"{__name__}.{module}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, short_help=command.info.help)
        else:
            app.command(name, short_help=summary(command))(command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"wordmeadow {__version__}")
        raise typer.Exit


def _introduction(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Two word-association party games. With no command, Wordmeadow starts its server."""
