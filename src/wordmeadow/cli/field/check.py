"""`wordmeadow check --game field`."""

from collections.abc import Sequence

from wordmeadow.cli.jsonl import BadQuestion
from wordmeadow.rules.field.variants import BY_SIZE, LARGE, SMALL
from wordmeadow.text import say
from wordmeadow.words.judge import Ruling, judge_field
from wordmeadow.words.languages import Language


def judge(
    clue: str, words: Sequence[str], language: Language, size: int | None, hidden: Sequence[int] | None
) -> Ruling:
    if size is None:
        size = (LARGE if len(words) > SMALL.cards else SMALL).size
    if size not in BY_SIZE:
        raise BadQuestion(say("check.bad_size", size=size))
    if not 1 <= len(words) <= size * size:
        raise BadQuestion(say("check.field_words", count=len(words), most=size * size))
    if hidden and not 1 <= min(hidden) <= max(hidden) <= size * size:
        raise BadQuestion(say("check.bad_hidden", most=size * size))
    return judge_field(clue, words, language, size=size, hidden=hidden)
