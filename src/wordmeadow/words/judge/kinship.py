"""How a clue is related to one word on the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wordmeadow.text import say
from wordmeadow.words.judge.clue import Clue
from wordmeadow.words.judge.word import forms_of_parts, look_up, meanings
from wordmeadow.words.lexicon import Lexicon


@dataclass(frozen=True)
class Kinship:
    kind: Literal["form", "family", "translation"]
    sure: bool
    details: dict[str, str]


def kinship(clue: Clue, word: str) -> Kinship | None:
    """Whether the clue is another form of `word`, of its family, or a translation of it."""
    if (lexicon := clue.language.lexicon) is None:
        return _translation_into_pivot(clue, word)
    return max(_kinships(clue, word, lexicon), key=lambda kin: kin.sure, default=None)


def is_compound_of(clue: Clue, word: str, lexicon: Lexicon) -> bool:
    """Snowman for SNOW."""
    return bool(forms_of_parts(" ".join(clue.words), lexicon) & look_up(word, lexicon).forms)


def is_part_of(clue: Clue, word: str) -> bool:
    """Rain for RAINBOW."""
    if (lexicon := clue.language.lexicon) is None:
        return len(clue.key) > 2 and clue.key in map(clue.language.spelling.letters, word.split())
    return bool(forms_of_parts(word, lexicon) & look_up(clue.text, lexicon).forms)


def _kinships(clue: Clue, word: str, lexicon: Lexicon) -> Iterator[Kinship]:
    ours, theirs = look_up(clue.text, lexicon), look_up(word, lexicon)
    # On a card SAW is a tool, so the judge is sure of nothing that comes through "see".
    certain = {theirs.key} if theirs.is_homograph else theirs.forms
    if shared := ours.forms & theirs.forms:
        yield Kinship("form" if shared & certain else "family", bool(shared & certain), {"word": word})
    for form in theirs.forms & ours.relatives.keys():
        yield Kinship("family", ours.relatives[form] and form in certain, {"word": word})
    for form in ours.forms & theirs.relatives.keys():
        yield Kinship("family", theirs.relatives[form] and not theirs.is_homograph, {"word": word})
    if ours.value is not None and ours.value == theirs.value:
        yield Kinship("form", False, {"word": word})
    for meaning in meanings(clue.key, lexicon):
        if meaning.word in theirs.forms:
            sure = meaning.sure and meaning.word in certain
            yield Kinship("translation", sure, _in_language(word, meaning.language))


def _translation_into_pivot(clue: Clue, word: str) -> Kinship | None:
    """Dog for CHIEN, unless the clue is just as much a word of the list's own language."""
    pivot = clue.language.pivot
    if pivot is None or (lexicon := pivot.lexicon) is None:
        return None
    if not any(
        meaning.word in look_up(clue.text, lexicon).forms
        for meaning in meanings(look_up(word, lexicon).key, lexicon)
    ):
        return None
    if lexicon.languages(clue.key).get(clue.language.code, 0) > lexicon.frequency(clue.key) - 0.7:
        return None
    return Kinship("translation", False, _in_language(word, pivot.code))


def _in_language(word: str, language: str) -> dict[str, str]:
    return {"word": word, "language": say(f"judge.language_{language}")}
