"""What `solve`, `guess` and `suggest` share: limits, and reporting words that the computer does not know."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from wordmeadow.bots import unknown_words
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.cli.jsonl import BadQuestion
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.languages import LANGUAGES, Language, language_for

MOST_WORDS = 400

_PLAYED = [code for code, language in LANGUAGES.items() if language.sense is not None]
LanguageOption = Annotated[str, typer.Option(metavar="CODE", help=say("bots.cli_language", codes=_PLAYED))]


def playing_in(code: str) -> Language:
    language = language_for(code)
    if language.sense is None:
        raise BadQuestion(say("bots.cli_no_computers", code=code, codes=_PLAYED))
    return language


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


@contextmanager
def failing_plainly() -> Iterator[None]:
    try:
        yield
    except BadQuestion as problem:
        fail(str(problem))


def require_known(words: Iterable[str], language: Language) -> None:
    """End the command rather than bluff about words on which the whole answer hangs."""
    if unknown := unknown_words(words, language):
        fail(_not_known(unknown, language))


def report_unknown_words(words: Sequence[str], language: Language) -> None:
    """Say, on standard error, which of `words` it took for others and which it does not know."""
    for word in dict.fromkeys(words):
        if reading := sense_of(language).read_as(word):
            typer.echo(plain(say("bots.read_as", word=word, reading=reading)), err=True)
    if unknown := unknown_words(words, language):
        typer.echo(plain(_not_known(unknown, language)), err=True)


def _not_known(words: Sequence[str], language: Language) -> str:
    return say("bots.cli_unknown", words=", ".join(words), language_code=language.code)
