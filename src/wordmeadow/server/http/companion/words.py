"""Words that someone has copied from the cards on a table."""

from collections.abc import Iterable

from wordmeadow.rooms.typed_text import tidy
from wordmeadow.rules.refusal import require
from wordmeadow.words.lists import MAX_LETTERS


def card_words(typed: Iterable[str]) -> tuple[str, ...]:
    words = tuple(map(tidy, typed))
    require(all(len(word) <= MAX_LETTERS for word in words), "companion.long_word", longest=MAX_LETTERS)
    return words
