"""The `wordmeadow` command: one module per subcommand, loaded only when it is called."""

import sys
from importlib import import_module

import typer

from wordmeadow import __version__
from wordmeadow.cli.games import OWN_COMMANDS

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
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"wordmeadow {__version__}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    _application(arguments[0])(arguments, prog_name="wordmeadow")


def _application(called: str) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_introduction)
    for name in [called] if called in COMMANDS else COMMANDS:
        module = f"{OWN_COMMANDS[name]}.{name}" if name in OWN_COMMANDS else name
        command = import_module(f"{__name__}.{module}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _introduction() -> None:
    """Two word-association party games. With no command, Wordmeadow starts its server."""
