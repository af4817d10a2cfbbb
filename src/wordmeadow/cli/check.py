"""`wordmeadow check`: ask the judge about a clue."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import msgspec
import typer

from wordmeadow.cli.games import GAMES, Game
from wordmeadow.cli.jsonl import BadQuestion, JsonlOption, answer_lines
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import DEFAULT, Language, language_for

Judge = Callable[[str, Sequence[str], Language, int | None, Sequence[int] | None], Ruling]
"""The `judge` in a game's `check.py`, of a clue, the words, their language, `size` and `hidden`."""


class Question(msgspec.Struct):
    game: Game
    clue: str
    words: list[str]
    language: str = DEFAULT.code
    size: int | None = None
    hidden: list[int] | None = None


def command(
    clue: Annotated[str | None, typer.Argument(metavar="[CLUE]", help=say("check.clue"))] = None,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...", help=say("check.words"))] = None,
    game: Annotated[Game, typer.Option(help=say("check.game"))] = GAMES[0],
    language: Annotated[str, typer.Option(metavar="CODE", help=say("check.language"))] = DEFAULT.code,
    size: Annotated[int | None, typer.Option(metavar="N", help=say("check.size"))] = None,
    hidden: Annotated[list[int] | None, typer.Option(metavar="N", help=say("check.hidden"))] = None,
    jsonl: JsonlOption = None,
) -> None:
    """Say whether a clue is ok, doubtful or illegal, and why."""
    if jsonl is not None:
        if clue is not None:
            fail(say("check.both"))
        answer_lines(jsonl, Question, _answer)
        return
    if clue is None or not words:
        fail(say("check.no_clue"))
    try:
        ruling = _judge(Question(game, clue, words, language, size, hidden or None))
    except BadQuestion as problem:
        fail(str(problem))
    print(plain(say("check.verdict", verdict=ruling.verdict, sentence=say(ruling.reason, **ruling.details))))


def _answer(question: Question) -> dict[str, str | None]:
    ruling = _judge(question)
    return {
        "verdict": ruling.verdict,
        "reason": say(ruling.reason, **ruling.details),
        "code": ruling.reason,
        "suggestion": ruling.suggestion,
    }


def _judge(question: Question) -> Ruling:
    judge: Judge = import_module(f"wordmeadow.cli.{question.game}.check").judge
    return judge(
        question.clue, question.words, language_for(question.language), question.size, question.hidden
    )
