"""The `--jsonl` form of a command: one JSON object in a line, one out, in order."""

import codecs
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import typer

from wordmeadow.cli.terminal import fail
from wordmeadow.text import say

Question = TypeVar("Question")

JsonlOption = Annotated[str | None, typer.Option("--jsonl", metavar="FILE", help=say("jsonl.option"))]


class BadQuestion(Exception):
    """A question of the right shape that cannot be answered. Its text is shown to the user."""


def answer_lines(source: str, shape: type[Question], answer: Callable[[Question], object]) -> None:
    """Print `answer(question)` as JSON for each line of the file `source`, or of standard input for `-`.

    Blank lines are skipped. Each answer is flushed, so another program can hold a conversation.
    The first bad line ends the command with its number, after the answers to the lines before it.
    """
    decoder = msgspec.json.Decoder(shape)
    name = say("jsonl.standard_input") if source == "-" else source
    for number, line in enumerate(_lines(source, name), start=1):
        try:
            if text := line.removeprefix(codecs.BOM_UTF8).decode().strip():
                _send(answer(decoder.decode(text)))
        except UnicodeDecodeError:
            fail(say("jsonl.line", source=name, line=number, problem=say("jsonl.not_utf8")))
        except (msgspec.DecodeError, RecursionError, BadQuestion) as problem:
            fail(say("jsonl.line", source=name, line=number, problem=problem))


def _lines(source: str, name: str) -> Iterator[bytes]:
    try:
        if source == "-":
            yield from sys.stdin.buffer
        else:
            with Path(source).open("rb") as file:
                yield from file
    except OSError as error:
        fail(say("jsonl.unreadable", source=name, cause=error.strerror))


def _send(answer: object) -> None:
    try:
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader has had enough (`| head`). Python flushes once more at exit, and must not complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(1) from None
