"""What the `kit` commands of all the games share: their common flags, and writing the files."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli.lists import (
    DECK_LANGUAGES,
    first_flag,
    in_language,
    named_language,
    read_file,
    read_pack,
    report,
)
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.kits.order import MOST_TABLES, Order, fresh_seed, glossary_of
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper
from wordmeadow.kits.typeface import Typeface, own_typeface
from wordmeadow.rules.refusal import Refusal
from wordmeadow.text import catalogue_for, catalogues, say
from wordmeadow.words.languages import DEFAULT, Language, language_for
from wordmeadow.words.languages.choosing import UNKNOWN, deck_language
from wordmeadow.words.lists import Choices, Reading

Out = Annotated[Path, typer.Option(metavar="FILE.pdf", help=say("paper.cli_out"))]
PaperSize = Annotated[Paper, typer.Option(case_sensitive=False, help=say("paper.cli_paper"))]
Large = Annotated[bool, typer.Option("--large-print", help=say("paper.cli_large"))]
Pack = Annotated[
    str | None, typer.Option(metavar="NAME", help=say("paper.cli_pack", packs=", ".join(DEFAULT.decks)))
]
WordsLanguage = Annotated[
    str | None, typer.Option(metavar="CODE", help=say("paper.cli_language", languages=DECK_LANGUAGES))
]
RulesLanguage = Annotated[str | None, typer.Option(metavar="CODE", help=say("paper.cli_rules_language"))]
Words = Annotated[str | None, typer.Option(metavar="FILE", help=say("paper.cli_words"))]
Glossary = Annotated[bool, typer.Option("--glossary", help=say("paper.cli_glossary"))]
TopUp = Annotated[bool, typer.Option("--top-up", help=say("paper.cli_top_up"))]
Tables = Annotated[int, typer.Option(metavar="N", min=1, max=MOST_TABLES, help=say("paper.cli_tables"))]
Seed = Annotated[str | None, typer.Option(metavar="TEXT", help=say("paper.cli_seed"))]
Font = Annotated[Path | None, typer.Option(metavar="FILE.ttf", help=say("paper.cli_font"))]


@contextmanager
def refusals_as_errors(*, may_repeat: bool = False) -> Iterator[None]:
    """`may_repeat` says whether `--repeat-words` would help a short list."""
    remedies = {"print.too_few_words": "paper.cli_offer_repeats" if may_repeat else "paper.cli_offer_top_up"}
    remedies |= {"print.no_deck": "paper.cli_offer_only_repeats"} if may_repeat else {}
    try:
        yield
    except Refusal as refusal:
        problem, remedy = say(refusal.reason, **refusal.details), remedies.get(refusal.reason)
        fail(say(remedy, problem=problem) if remedy else problem)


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
    language: str | None,
    rules_language: str | None,
) -> Order:
    seed, meanings = fresh_seed() if seed is None else seed, glossary_of(words.meanings, wanted=glossary)
    rules = catalogue_for(rules_language or language or "").code
    if rules_language is not None and language_for(rules_language).code != rules:
        fail(say("paper.cli_no_rules", language=rules_language, languages=", ".join(catalogues())))
    deck = language_for(language) if language else _deck_for(words.language, rules, top_up=top_up)
    order = Order(words.words, seed, top_up, paper, large, tables, _own_font(font), deck, meanings, rules)
    notices = [say(notice.reason, **notice.details) for notice in order.notices()]
    for line in [*notices, say("paper.cli_offer_font")] if notices else ():
        typer.echo(plain(line), err=True)
    return order


def _deck_for(guessed: str, rules: str, *, top_up: bool) -> Language:
    """A guess may be wrong, so one that names a language with no deck does not stop `--top-up`."""
    if language_for(guessed).decks or not (top_up or guessed == UNKNOWN):
        return language_for(guessed)
    deck = deck_language(rules)
    if guessed != UNKNOWN:
        typer.echo(say("paper.cli_other_deck", language=guessed, deck=deck.code), err=True)
    return deck


def chosen_words(pack: str | None, file: str | None, choices: Choices, language_code: str | None) -> Reading:
    language = named_language(language_code)
    if file is None:
        if flag := first_flag(choices):
            fail(say("paper.cli_column_needs_words", flag=flag))
        return read_pack(pack or "deck", language)
    if pack is not None:
        fail(say("paper.cli_words_or_pack"))
    reading = in_language(read_file(file, choices), language)
    for line in report(reading):
        typer.echo(plain(line), err=True)
    return reading


def _own_font(file: Path | None) -> Typeface | None:
    try:
        return own_typeface(file.read_bytes()) if file else None
    except OSError as error:
        fail(say("jsonl.unreadable", source=file, cause=error.strerror))


def write(file: Path, order: Order, sheets: list[Sheet], title: str) -> None:
    """`title` is a key of the catalogue."""
    with refusals_as_errors():
        document = as_pdf(sheets, order.text.say(title), order.text)
    try:
        file.write_bytes(document)
    except OSError as error:
        fail(say("paper.cli_unwritable", file=file, cause=error.strerror))
    typer.echo(plain(say("paper.cli_wrote", file=file, count=len(sheets))))


def sum_up(order: Order, sheets: list[Sheet]) -> None:
    if unused := order.unused(sheets):
        typer.echo(say("print.unused", count=unused), err=True)
    typer.echo(say("paper.cli_seed_used", seed=shlex.quote(order.seed)))
