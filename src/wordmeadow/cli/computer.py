"""What `solve`, `guess` and `suggest` share: limits, and reporting words that the computer does not know."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import typer

from wordmeadow.bots import unknown_words
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.cli.jsonl import BadQuestion
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT

MOST_WORDS = 400

Question = TypeVar("Question")
Answer = TypeVar("Answer")


def split(texts: Iterable[str]) -> list[str]:
    """The words of comma-separated arguments.

    >>> split(["sun, ice cream", "oak,"])
    ['sun', 'ice cream', 'oak']
    """
    return [word.strip() for text in texts for word in text.split(",") if word.strip()]


def require_few_words(words: Sequence[str]) -> None:
    if len(words) > MOST_WORDS:
        raise BadQuestion(say("bots.too_many_words", limit=MOST_WORDS, count=len(words)))


def require_jsonl_alone(*arguments: object) -> None:
    if any(arguments):
        fail(say("bots.jsonl_alone"))


def answer_or_fail(answer: Callable[[Question], Answer], question: Question) -> Answer:
    try:
        return answer(question)
    except BadQuestion as problem:
        fail(str(problem))


def require_known(words: Iterable[str]) -> None:
    """End the command rather than bluff about words on which the whole answer hangs."""
    if unknown := unknown_words(words, DEFAULT):
        fail(say("bots.unknown", words=", ".join(unknown)))


def report_unknown_words(words: Sequence[str]) -> None:
    """Say, on standard error, which of `words` it took for others and which it does not know."""
    for word in dict.fromkeys(words):
        if reading := sense_of(DEFAULT).read_as(word):
            typer.echo(plain(say("bots.read_as", word=word, reading=reading)), err=True)
    if unknown := unknown_words(words, DEFAULT):
        typer.echo(plain(say("bots.unknown", words=", ".join(unknown))), err=True)
