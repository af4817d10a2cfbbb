"""What the computer knows of a language."""

from collections.abc import Iterable

from wordmeadow.words.languages import Language
from wordmeadow.words.sense import WordSense


def sense_of(language: Language) -> WordSense:
    """Its word sense. Nobody should seat a computer in a language that has none."""
    if language.sense is None:
        raise LookupError(f"{language} has no word sense")
    return language.sense


def unknown_words(words: Iterable[str], language: Language) -> list[str]:
    """Those of `words` that mean nothing to the computer: all of them, in a language with no word sense."""
    return [word for word in dict.fromkeys(words) if language.sense is None or not language.sense.knows(word)]


def warm_up(language: Language) -> None:
    """Load the language's data now, so that the first decision is as quick as any other."""
    for part in (language.sense, language.lexicon):
        if part is not None:
            part.knows("")
