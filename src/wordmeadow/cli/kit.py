"""`wordmeadow kit`: write a printable kit of either game."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from wordmeadow.cli.terminal import fail, plain
from wordmeadow.cli.words import read_file, read_pack, report
from wordmeadow.kits.clover.kit import USUAL_PLAYERS, clover_kit
from wordmeadow.kits.field.kit import USUAL_BOARDS, field_kit
from wordmeadow.kits.order import MOST_TABLES, Order, fresh_seed
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper
from wordmeadow.kits.typeface import Typeface, own_typeface
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.refusal import Refusal
from wordmeadow.text import say
from wordmeadow.words.packs import PACKS

command = typer.Typer(
    help="Write a kit to print: a PDF of all that a game on paper needs.", no_args_is_help=True
)

Out = Annotated[Path, typer.Option(metavar="FILE.pdf", help=say("paper.cli_out"))]
PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help=say("paper.cli_paper"))]
Large = Annotated[bool, typer.Option("--large-print", help=say("paper.cli_large"))]
Pack = Annotated[str | None, typer.Option(metavar="NAME", help=say("paper.cli_pack", packs=", ".join(PACKS)))]
Words = Annotated[str | None, typer.Option(metavar="FILE", help=say("paper.cli_words"))]
Column = Annotated[int | None, typer.Option(metavar="N", min=0, help=say("lists.cli_column"))]
TopUp = Annotated[bool, typer.Option("--top-up", help=say("paper.cli_top_up"))]
Tables = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_TABLES, help=say("paper.cli_tables"))]
Seed = Annotated[str | None, typer.Option(metavar="TEXT", help=say("paper.cli_seed"))]
Font = Annotated[Path | None, typer.Option(metavar="FILE.ttf", help=say("paper.cli_font"))]


@command.command()
def field(
    out: Out,
    keys: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help=say("paper.cli_keys"))] = None,
    boards: Annotated[int | None, typer.Option(metavar="N", min=0, help=say("paper.cli_boards"))] = None,
    size: Annotated[Literal["3", "5"], typer.Option(help=say("paper.cli_size"))] = "3",
    practice: Annotated[bool | None, typer.Option(help=say("paper.cli_practice"))] = None,
    paper: PaperSize = "a4",
    large: Large = False,
    pack: Pack = None,
    words: Words = None,
    column: Column = None,
    top_up: TopUp = False,
    tables: Tables = 1,
    seed: Seed = None,
    font: Font = None,
) -> None:
    """Field: the rules, word cards, reveal marks, a record sheet, and host keys that fold shut."""
    _require_distinct(out, keys, words, font)
    with _explained():
        order = Order(_words(pack, words, column), _seed(seed), top_up, paper, large, tables, _font(font))
        kit = field_kit(
            order,
            boards=USUAL_BOARDS if boards is None else boards,
            size=3 if size == "3" else 5,
            practice=(boards is None and size == "3") if practice is None else practice,
        )
    if keys:
        _write(out, kit.players, "players")
        _write(keys, kit.keys, "keys")
    else:
        _write(out, kit.players + kit.keys, "field")
    typer.echo(say("paper.cli_seed_used", seed=shlex.quote(order.seed)))


@command.command()
def clover(
    out: Out,
    players: Annotated[
        int, typer.Option(metavar="N", min=PLAYERS[0], max=PLAYERS[-1], help=say("paper.cli_players"))
    ] = USUAL_PLAYERS,
    decoys: Annotated[
        int, typer.Option(metavar="N", min=DECOYS[0], max=DECOYS[-1], help=say("paper.cli_decoys"))
    ] = 1,
    whole_deck: Annotated[bool, typer.Option("--whole-deck", help=say("paper.cli_whole_deck"))] = False,
    paper: PaperSize = "a4",
    large: Large = False,
    pack: Pack = None,
    words: Words = None,
    column: Column = None,
    top_up: TopUp = False,
    tables: Tables = 1,
    seed: Seed = None,
    font: Font = None,
) -> None:
    """Clover: the rules, keyword cards, a board for each player, clue strips, slips and a records sheet."""
    _require_distinct(out, words, font)
    with _explained():
        order = Order(_words(pack, words, column), _seed(seed), top_up, paper, large, tables, _font(font))
        sheets = clover_kit(order, players=players, decoys=decoys, whole_deck=whole_deck)
    _write(out, sheets, "clover")
    typer.echo(say("paper.cli_seed_used", seed=shlex.quote(order.seed)))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        problem = say(refusal.reason, **refusal.details)
        short = refusal.reason == "print.too_few_words"
        fail(say("paper.cli_offer_top_up", problem=problem) if short else problem)


def _require_distinct(*files: Path | str | None) -> None:
    paths = [Path(file).resolve() for file in files if file]
    for path in paths:
        if paths.count(path) > 1:
            fail(say("paper.cli_same_file", file=path))


def _seed(given: str | None) -> str:
    return fresh_seed() if given is None else given


def _words(pack: str | None, file: str | None, column: int | None) -> tuple[str, ...]:
    if file is None:
        if column is not None:
            fail(say("paper.cli_column_needs_words"))
        return read_pack(pack or "deck").words
    if pack is not None:
        fail(say("paper.cli_words_or_pack"))
    reading = read_file(file, column)
    for line in report(reading):
        typer.echo(plain(line), err=True)
    return reading.words


def _font(file: Path | None) -> Typeface | None:
    try:
        return own_typeface(file.read_bytes()) if file else None
    except OSError as error:
        fail(say("jsonl.unreadable", source=file, cause=error.strerror))


def _write(file: Path, sheets: list[Sheet], title: str) -> None:
    document = as_pdf(sheets, say(f"paper.file_{title}"))
    try:
        file.write_bytes(document)
    except OSError as error:
        fail(say("paper.cli_unwritable", file=file, cause=error.strerror))
    typer.echo(plain(say("paper.cli_wrote", file=file, count=len(sheets))))
