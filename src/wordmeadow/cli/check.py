"""`wordmeadow check`: ask the judge about a clue."""

from typing import Annotated, Literal

import msgspec
import typer

from wordmeadow.cli.jsonl import BadQuestion, JsonlOption, answer_lines
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.judge import Ruling, judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT, language_for

Game = Literal["clover", "field"]


class Question(msgspec.Struct):
    game: Game
    clue: str
    words: list[str]
    language: str = DEFAULT.code
    size: int | None = None


def command(
    clue: Annotated[str | None, typer.Argument(help=say("check.clue"))] = None,
    words: Annotated[list[str] | None, typer.Argument(help=say("check.words"))] = None,
    game: Annotated[Game, typer.Option(help=say("check.game"))] = "clover",
    language: Annotated[str, typer.Option(help=say("check.language"))] = DEFAULT.code,
    size: Annotated[int | None, typer.Option(help=say("check.size"))] = None,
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
        ruling = _judge(Question(game, clue, words, language, size))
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
    count = len(question.words)
    if question.game == "clover":
        if not 1 <= count <= 16:
            raise BadQuestion(say("check.clover_words", count=count))
        return judge_clover(question.clue, question.words, language_for(question.language))
    size = (5 if count > 9 else 3) if question.size is None else question.size
    if size not in (3, 5):
        raise BadQuestion(say("check.bad_size", size=size))
    if not 1 <= count <= size * size:
        raise BadQuestion(say("check.field_words", count=count, most=size * size))
    return judge_field(question.clue, question.words, language_for(question.language), size=size)
