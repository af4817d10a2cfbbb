"""What the commands that take a word list share: the flags that steer its reading, and its preview."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli.terminal import fail
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT, Language, language_for
from wordmeadow.words.languages.choosing import with_decks
from wordmeadow.words.lists import MAX_BYTES, Choices, ListError, Reading, read_list

PACK_NAMES = ", ".join(DEFAULT.decks)
DECK_LANGUAGES = ", ".join(language.code for language in with_decks())
_EXAMPLES = 5

Sheet = Annotated[str | None, typer.Option(metavar="NAME", help=say("lists.cli_sheet"))]
Columns = Annotated[
    list[int] | None, typer.Option("--column", metavar="N", min=0, help=say("lists.cli_column"))
]
Meanings = Annotated[list[int] | None, typer.Option(metavar="N", min=0, help=say("lists.cli_meanings"))]


def choices_of(sheet: str | None, columns: list[int] | None, meanings: list[int] | None) -> Choices:
    return Choices(sheet, tuple(columns) if columns else None, tuple(meanings) if meanings else None)


def first_flag(choices: Choices) -> str | None:
    """The flag behind the first choice that was made, for a message."""
    given = {"--column": choices.words, "--meanings": choices.meanings, "--sheet": choices.sheet}
    return next((flag for flag, value in given.items() if value is not None), None)


def read_file(file: str, choices: Choices | None = None) -> Reading:
    """The reading of `file`, or of standard input for `-`. A bad list ends the command with its cause."""
    source = say("jsonl.standard_input") if file == "-" else file
    try:
        if file == "-":
            return read_list(sys.stdin.buffer.read(MAX_BYTES + 1), choices=choices)
        with Path(file).open("rb") as stream:
            return read_list(stream.read(MAX_BYTES + 1), name=file, choices=choices)
    except OSError as error:
        fail(say("jsonl.unreadable", source=source, cause=error.strerror))
    except ListError as error:
        fail(say("lists.cli_problem", source=source, problem=error))


def named_language(code: str | None) -> Language | None:
    """The language that `--language` names, if it was given."""
    if code is not None and not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*", code):
        fail(say("lists.cli_bad_language", language=code))
    return None if code is None else language_for(code)


def in_language(reading: Reading, language: Language | None) -> Reading:
    """A language that is named takes the place of the guess."""
    return replace(reading, language=language.code) if language else reading


def read_pack(name: str, language: Language | None = None) -> Reading:
    language = language or DEFAULT
    if not language.decks:
        fail(say("lists.cli_no_deck", language=language.code, languages=DECK_LANGUAGES))
    if name not in language.decks:
        fail(say("lists.cli_no_pack", name=name, packs=", ".join(language.decks)))
    return Reading(language.decks[name], language.code)


def report(reading: Reading) -> list[str]:
    lines = [say("lists.cli_count", count=len(reading.words), language=reading.language)]
    if example := next(iter(reading.meanings.items()), None):
        lines.append(
            say("lists.cli_meanings_count", count=len(reading.meanings), example=" = ".join(example))
        )
    for reason, count in reading.dropped_totals.items():
        texts = [dropped.text for dropped in reading.dropped if dropped.reason == reason][:_EXAMPLES]
        examples = "; ".join(texts + ["…"] * (count > len(texts)))
        lines.append(say("lists.cli_dropped", count=count, reason=say(reason), examples=examples))
    lines += [say(notice.reason, **notice.details) for notice in reading.notices]
    for sheet in reading.sheets:
        examples = ", ".join(sheet.sample)
        lines.append(say("lists.cli_sheet_choice", sheet=sheet.index, name=sheet.heading, examples=examples))
    for column in reading.columns if len(reading.columns) > 1 else ():
        lines.append(say("lists.cli_choice", column=column.index, examples=", ".join(column.sample)))
    return lines
