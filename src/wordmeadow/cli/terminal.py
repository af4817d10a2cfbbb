"""Writing to a terminal, where users' text must stay text."""

import io
import os
import sys
import unicodedata
from typing import NoReturn

import typer


def prepare_output() -> None:
    """Make any word printable. Windows would give a file or a pipe a code page, which lacks most letters.

    A terminal keeps its encoding, and so does a user who chose one. What that lacks is written as an escape.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="backslashreplace")


def plain(text: str) -> str:
    """`text` without the control characters that a terminal would obey."""
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def summary(command: object) -> str:
    """The first paragraph of a command's help, whole. Typer would cut it short in a list of commands."""
    return " ".join((command.__doc__ or "").partition("\n\n")[0].split())


def fail(message: str) -> NoReturn:
    """End the command with one clear line."""
    print(f"wordmeadow: {plain(message)}", file=sys.stderr)
    raise typer.Exit(1)
