"""`wordmeadow check --game together`: Field's judge, always on 5×5."""

from collections.abc import Sequence

from wordmeadow.cli.field import check as field
from wordmeadow.cli.jsonl import BadQuestion
from wordmeadow.rules.together.keys import SIZE
from wordmeadow.text import say
from wordmeadow.words.judge import Ruling
from wordmeadow.words.languages import Language


def judge(
    clue: str, words: Sequence[str], language: Language, size: int | None, hidden: Sequence[int] | None
) -> Ruling:
    if size not in (None, SIZE):
        raise BadQuestion(say("together.always_five", size=size))
    return field.judge(clue, words, language, SIZE, hidden)
