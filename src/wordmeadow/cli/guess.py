"""`wordmeadow guess`: rank words by how well they fit a clue."""

from typing import Annotated

import msgspec
import typer

from wordmeadow.bots import unknown_words
from wordmeadow.bots.ranking import rank
from wordmeadow.cli import computer
from wordmeadow.cli.jsonl import JsonlOption, answer_lines
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT, Language
from wordmeadow.words.sense import CLEAR_FIT, LOOSE_FIT


class Question(msgspec.Struct):
    words: list[str]
    clue: str
    language: str | None = None


class Answer(msgspec.Struct):
    ranked: list[str]
    fit: list[float]
    unknown: list[str]


def command(
    clue: Annotated[str | None, typer.Argument(metavar="CLUE", help=say("bots.guess_clue"))] = None,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD...", help=say("bots.guess_words"))
    ] = None,
    language: computer.LanguageOption = DEFAULT.code,
    jsonl: JsonlOption = None,
) -> None:
    """Rank words by how well they fit a clue, as the computer's guesser does."""
    if jsonl is not None:
        computer.require_jsonl_alone(clue, words)
        answer_lines(
            jsonl, Question, lambda asked: _answer(asked, computer.playing_in(asked.language or language))
        )
        return
    words = computer.split(words or [])
    if not clue or not words:
        fail(say("bots.guess_usage"))
    with computer.failing_plainly():
        spoken = computer.playing_in(language)
        computer.require_known([clue], spoken)
        answer = _answer(Question(words, clue), spoken)
    width = max(map(len, words))
    for word, fit in zip(answer.ranked, answer.fit, strict=True):
        grade = "unknown" if word in answer.unknown else _grade(fit)
        typer.echo(f"{plain(word):<{width}}  {fit:4.1f}  {say(f'bots.fit_{grade}')}")
    computer.report_unknown_words([clue, *words], spoken)


def _answer(question: Question, language: Language) -> Answer:
    computer.require_few_words(question.words)
    ranking = rank(question.clue, question.words, language)
    return Answer(
        ranked=[word for word, _ in ranking],
        fit=[round(fit, 2) for _, fit in ranking],
        unknown=unknown_words([question.clue, *question.words], language),
    )


def _grade(fit: float) -> str:
    return "clear" if fit >= CLEAR_FIT else "loose" if fit >= LOOSE_FIT else "none"
