"""Writing to a terminal, where users' text must stay text."""

import sys
import unicodedata
from typing import NoReturn

import typer


def plain(text: str) -> str:
    """`text` without the control characters that a terminal would obey."""
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def fail(message: str) -> NoReturn:
    """End the command with one clear line."""
    print(f"wordmeadow: {plain(message)}", file=sys.stderr)
    raise typer.Exit(1)
