"""A list as a room or a kit keeps it, and the host's corrections to it."""

import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from wordmeadow.words.lists.cells import printable
from wordmeadow.words.lists.limits import MAX_LETTERS, MAX_MEANING_LETTERS, MAX_WORDS
from wordmeadow.words.lists.reading import ListError, shortened


class Edit(Struct, frozen=True, forbid_unknown_fields=True):
    """Change the entry `word`. With no `word` an entry is added, and with no `to` one is removed."""

    word: str | None = None
    to: str | None = None
    meaning: str | None = None
    """None keeps the meaning that the entry has."""


class WordList(Struct, frozen=True, weakref=True):
    words: tuple[str, ...] = ()
    meanings: dict[str, str] = {}
    """By word, for those that have one."""

    def edited(self, edits: Iterable[Edit]) -> "WordList":
        """The list after `edits`, in order. What the host types is taken as it stands, if it fits a card."""
        entries: list[tuple[str, str] | None] = [(word, self.meanings.get(word, "")) for word in self.words]
        places = {identity(word): at for at, word in enumerate(self.words)}
        for edit in edits:
            if edit.word is None:
                at = len(entries)
                entries.append(None)
            elif (at := places.pop(identity(printable(edit.word)), -1)) < 0:
                raise ListError("lists.no_such_word", word=shortened(printable(edit.word)))
            old, entries[at] = entries[at], None
            if edit.to is not None:
                word = _fit_for_a_card(edit.to)
                if places.setdefault(identity(word), at) != at:
                    raise ListError("lists.word_twice", word=word)
                meaning = (old[1] if old else "") if edit.meaning is None else printable(edit.meaning)
                entries[at] = word, shortened(meaning, MAX_MEANING_LETTERS)
        return word_list(dict(filter(None, entries)))


def word_list(entries: dict[str, str]) -> WordList:
    """The list of `entries`, whose meanings may be empty."""
    if not entries:
        raise ListError("lists.empty")
    if len(entries) > MAX_WORDS:
        raise ListError("lists.too_many_words", limit=MAX_WORDS)
    return WordList(tuple(entries), {word: meaning for word, meaning in entries.items() if meaning})


def identity(word: str) -> str:
    """What makes two entries the same. Accents count: pêche and péché are two words."""
    return unicodedata.normalize("NFKC", word).casefold().replace("’", "'").replace("\ufe0f", "")


def _fit_for_a_card(typed: str) -> str:
    word = printable(typed)
    if not 0 < len(word) <= MAX_LETTERS:
        raise ListError("lists.word_length", limit=MAX_LETTERS, word=shortened(word))
    return word
