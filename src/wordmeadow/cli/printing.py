"""What the `kit` commands of all the games share: their common flags, and writing the files."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli.lists import first_flag, read_file, read_pack, report
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.kits.order import MOST_TABLES, Order, fresh_seed, glossary_of
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper
from wordmeadow.kits.typeface import Typeface, own_typeface
from wordmeadow.rules.refusal import Refusal
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lists import Choices, Reading

Out = Annotated[Path, typer.Option(metavar="FILE.pdf", help=say("paper.cli_out"))]
PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help=say("paper.cli_paper"))]
Large = Annotated[bool, typer.Option("--large-print", help=say("paper.cli_large"))]
Pack = Annotated[
    str | None, typer.Option(metavar="NAME", help=say("paper.cli_pack", packs=", ".join(DEFAULT.decks)))
]
Words = Annotated[str | None, typer.Option(metavar="FILE", help=say("paper.cli_words"))]
Glossary = Annotated[bool, typer.Option("--glossary", help=say("paper.cli_glossary"))]
TopUp = Annotated[bool, typer.Option("--top-up", help=say("paper.cli_top_up"))]
Tables = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_TABLES, help=say("paper.cli_tables"))]
Seed = Annotated[str | None, typer.Option(metavar="TEXT", help=say("paper.cli_seed"))]
Font = Annotated[Path | None, typer.Option(metavar="FILE.ttf", help=say("paper.cli_font"))]


@contextmanager
def refusals_as_errors(remedy: str = "paper.cli_offer_top_up") -> Iterator[None]:
    """`remedy` is the sentence that says what to do about a short list."""
    try:
        yield
    except Refusal as refusal:
        problem = say(refusal.reason, **refusal.details)
        short = refusal.reason == "print.too_few_words"
        fail(say(remedy, problem=problem) if short else problem)


def require_distinct(*files: Path | str | None) -> None:
    paths = [Path(file).resolve() for file in files if file]
    for path in paths:
        if paths.count(path) > 1:
            fail(say("paper.cli_same_file", file=path))


def order_of(
    words: Reading,
    glossary: bool,
    seed: str | None,
    top_up: bool,
    paper: Paper,
    large: bool,
    tables: int,
    font: Path | None,
) -> Order:
    seed, meanings = fresh_seed() if seed is None else seed, glossary_of(words.meanings, wanted=glossary)
    return Order(words.words, seed, top_up, paper, large, tables, _own_font(font), glossary=meanings)


def chosen_words(pack: str | None, file: str | None, choices: Choices) -> Reading:
    if file is None:
        if flag := first_flag(choices):
            fail(say("paper.cli_column_needs_words", flag=flag))
        return read_pack(pack or "deck")
    if pack is not None:
        fail(say("paper.cli_words_or_pack"))
    reading = read_file(file, choices)
    for line in report(reading):
        typer.echo(plain(line), err=True)
    return reading


def _own_font(file: Path | None) -> Typeface | None:
    try:
        return own_typeface(file.read_bytes()) if file else None
    except OSError as error:
        fail(say("jsonl.unreadable", source=file, cause=error.strerror))


def write(file: Path, sheets: list[Sheet], title: str) -> None:
    document = as_pdf(sheets, title)
    try:
        file.write_bytes(document)
    except OSError as error:
        fail(say("paper.cli_unwritable", file=file, cause=error.strerror))
    typer.echo(plain(say("paper.cli_wrote", file=file, count=len(sheets))))


def sum_up(order: Order, sheets: list[Sheet]) -> None:
    if unused := order.unused(sheets):
        typer.echo(say("print.unused", count=unused, words=len(order.words)), err=True)
    typer.echo(say("paper.cli_seed_used", seed=shlex.quote(order.seed)))
