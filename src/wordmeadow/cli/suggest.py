"""`wordmeadow suggest`: find clues that link some words and keep clear of others."""

from functools import partial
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
from wordmeadow.words.languages import DEFAULT


class Question(msgspec.Struct):
    target: Annotated[list[str], msgspec.Meta(min_length=1)]
    avoid: list[str] = []


class Answer(msgspec.Struct):
    clues: list[str]
    unknown: list[str]


def command(
    target: Annotated[
        list[str] | None, typer.Argument(metavar="WORD...", help=say("bots.suggest_target"))
    ] = None,
    avoid: Annotated[list[str] | None, typer.Option(metavar="WORD", help=say("bots.suggest_avoid"))] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=50, help=say("bots.suggest_count"))] = 5,
    jsonl: JsonlOption = None,
) -> None:
    """Suggest clues that link words, as the computer writes its own."""
    answer = partial(_answer, count=count)
    if jsonl is not None:
        computer.require_jsonl_alone(target, avoid)
        answer_lines(jsonl, Question, answer)
        return
    question = Question(computer.split(target or []), computer.split(avoid or []))
    if not question.target:
        fail(say("bots.suggest_usage"))
    computer.require_known(question.target)
    clues = computer.answer_or_fail(answer, question).clues
    if not clues:
        fail(say("bots.suggest_none"))
    for clue in clues:
        why = explain(clue, question.target, DEFAULT)
        typer.echo(plain(f"{clue:<{max(map(len, clues))}}  {say(why.reason, **why.details)}"))
    computer.report_unknown_words(question.target + question.avoid)


def _answer(question: Question, count: int) -> Answer:
    words = question.target + question.avoid
    computer.require_few_words(words)
    return Answer(
        list(islice(suggestions(question.target, question.avoid, DEFAULT), count)),
        unknown_words(words, DEFAULT),
    )
