"""`wordmeadow check --game clover`."""

from collections.abc import Sequence

from wordmeadow.cli.jsonl import BadQuestion
from wordmeadow.text import say
from wordmeadow.words.judge import Ruling, judge_clover
from wordmeadow.words.languages import Language


def judge(
    clue: str, words: Sequence[str], language: Language, size: int | None, hidden: Sequence[int] | None
) -> Ruling:
    if not 1 <= len(words) <= 16:
        raise BadQuestion(say("check.clover_words", count=len(words)))
    return judge_clover(clue, words, language)
