"""`wordmeadow suggest`: find clues that link some words and keep clear of others."""

from itertools import islice
from typing import Annotated

import msgspec
import typer

from wordmeadow.bots import explain, unknown_words
from wordmeadow.bots.suggestions import suggestions
from wordmeadow.cli import computer
from wordmeadow.cli.jsonl import JsonlOption, answer_lines
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT, Language


class Question(msgspec.Struct):
    target: Annotated[list[str], msgspec.Meta(min_length=1)]
    avoid: list[str] = []
    language: str | None = None


class Answer(msgspec.Struct):
    clues: list[str]
    unknown: list[str]


def command(
    target: Annotated[
        list[str] | None, typer.Argument(metavar="WORD...", help=say("bots.suggest_target"))
    ] = None,
    avoid: Annotated[list[str] | None, typer.Option(metavar="WORD", help=say("bots.suggest_avoid"))] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=50, help=say("bots.suggest_count"))] = 5,
    language: computer.LanguageOption = DEFAULT.code,
    jsonl: JsonlOption = None,
) -> None:
    """Suggest clues that link words, as the computer writes its own."""
    if jsonl is not None:
        computer.require_jsonl_alone(target, avoid)
        answer_lines(
            jsonl,
            Question,
            lambda asked: _answer(asked, computer.playing_in(asked.language or language), count),
        )
        return
    question = Question(computer.split(target or []), computer.split(avoid or []))
    if not question.target:
        fail(say("bots.suggest_usage"))
    with computer.failing_plainly():
        spoken = computer.playing_in(language)
        computer.require_known(question.target, spoken)
        clues = _answer(question, spoken, count).clues
    if not clues:
        fail(say("bots.suggest_none"))
    for clue in clues:
        why = explain(clue, question.target, spoken)
        typer.echo(plain(f"{clue:<{max(map(len, clues))}}  {say(why.reason, **why.details)}"))
    computer.report_unknown_words(question.target + question.avoid, spoken)


def _answer(question: Question, language: Language, count: int) -> Answer:
    words = question.target + question.avoid
    computer.require_few_words(words)
    return Answer(
        list(islice(suggestions(question.target, question.avoid, language), count)),
        unknown_words(words, language),
    )
