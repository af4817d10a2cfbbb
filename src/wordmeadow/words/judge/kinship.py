"""How a clue is related to one word on the board. An article before that word does not count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Literal, NamedTuple

from wordmeadow.text import ENGLISH, catalogue_for
from wordmeadow.words.judge.clue import Clue, without_article
from wordmeadow.words.judge.numbers import number_named
from wordmeadow.words.judge.stems import share_a_stem
from wordmeadow.words.judge.word import WordFacts, halves, look_up, meanings, parts_of
from wordmeadow.words.languages import Language
from wordmeadow.words.lexicon import Lexicon


@dataclass(frozen=True)
class Kinship:
    kind: Literal["form", "short_form", "family", "translation"]
    sure: bool
    details: dict[str, str]


def is_same(clue: Clue, word: str) -> bool:
    """Whether the clue is `word`, but for an article, or for accents without which it is no other word."""
    ours, theirs = _keys(clue.written, clue.language), _keys(word, clue.language)
    if not clue.key or clue.key == theirs.whole or ours.noun == theirs.noun:
        return bool(clue.key)
    return ours.listed is not None and ours.listed == theirs.listed


class _Keys(NamedTuple):
    whole: str
    noun: str
    """Without its article."""
    listed: str | None
    """As the lexicon has it, unless it could be several words."""


@lru_cache(maxsize=4096)
def _keys(text: str, language: Language) -> _Keys:
    noun, letters = without_article(text, language), language.spelling.letters
    facts = look_up(noun, language.lexicon) if language.lexicon else None
    return _Keys(letters(text), letters(noun), facts.key if facts and not facts.is_ambiguous else None)


def kinship(clue: Clue, word: str) -> Kinship | None:
    """Whether the clue is another form of `word`, of its family, or a translation of it."""
    noun, lexicon = without_article(word, clue.language), clue.language.lexicon
    found = [
        *(_by_lexicon(clue, noun, lexicon) if lexicon else _by_spelling(clue, noun)),
        *_by_figures_or_initials(clue, noun),
    ]
    if not found:
        return None
    kin = max(found, key=lambda kin: kin.sure)
    return Kinship(kin.kind, kin.sure, {"word": word, **kin.details})


def is_compound_of(clue: Clue, word: str, lexicon: Lexicon) -> bool:
    """Snowman for SNOW, and Spielplatz for SPIELEN."""
    noun = look_up(without_article(word, clue.language), lexicon)
    return any(_is_close(part, noun) for part in parts_of(" ".join(clue.words), lexicon))


def is_part_of(clue: Clue, word: str) -> bool:
    """Rain for RAINBOW, and dive for SCUBA DIVER."""
    language, noun = clue.language, without_article(word, clue.language)
    if (lexicon := language.lexicon) is None:
        pieces = [language.spelling.letters(piece) for piece in noun.replace("-", " ").split()]
        return len(pieces) > 1 and any(
            len(each) > 2 and share_a_stem(clue.key, each, language) for each in pieces
        )
    ours = look_up(clue.text, lexicon)
    if not ours.forms.isdisjoint(halves(lexicon.key(noun), lexicon)):
        return True
    return any(_is_close(part, ours) for part in parts_of(noun, lexicon))


def _is_close(first: WordFacts, second: WordFacts) -> bool:
    """Forms of one word, or surely of one family."""
    return bool(first.forms & second.forms) or any(
        one.relatives.get(form) for one, other in ((first, second), (second, first)) for form in other.forms
    )


def _are_linked(first: WordFacts, second: WordFacts, lexicon: Lexicon) -> bool:
    """Surely of one family as they stand, and not only through their lemmas."""
    return any(lexicon.relatives(one).get(other) for one, other in permutations((first.key, second.key)))


def _by_lexicon(clue: Clue, noun: str, lexicon: Lexicon) -> Iterator[Kinship]:
    ours, theirs = look_up(clue.written, lexicon), look_up(noun, lexicon)
    # On a card SAW is a tool, so the judge is sure of nothing that comes through "see".
    certain = {theirs.key} if theirs.is_homograph else theirs.forms
    if ours.is_ambiguous or theirs.is_ambiguous:
        certain = set()
    if shared := ours.forms & theirs.forms:
        is_form = bool(shared & certain) or not certain
        yield Kinship("form" if is_form else "family", bool(shared & certain), {})
    for one, other in ((ours, theirs), (theirs, ours)):
        for form in other.forms & one.variants.keys():
            is_spelling = one.variants[form]
            yield Kinship("form" if is_spelling else "short_form", is_spelling and bool(certain), {})
    is_sure = [ours.relatives[form] and form in certain for form in theirs.forms & ours.relatives.keys()]
    is_sure += [
        theirs.relatives[form] and not theirs.is_homograph and bool(certain)
        for form in ours.forms & theirs.relatives.keys()
    ]
    # Words that an accent tells apart look so alike that a mere suspicion of kinship means nothing.
    # Nor does a sure link by way of a third word refuse one: drücken, Druck, drucken.
    is_twin = is_sure and lexicon.spelling.bare(clue.written) == lexicon.spelling.bare(noun)
    if any(is_sure) or (is_sure and not is_twin):
        yield Kinship("family", any(is_sure) and (not is_twin or _are_linked(ours, theirs, lexicon)), {})
    for meaning in meanings(clue.key, lexicon):
        if meaning.word in theirs.forms:
            yield _translation(meaning.language, meaning.sure and meaning.word in certain)


def _by_spelling(clue: Clue, noun: str) -> Iterator[Kinship]:
    spelling, readings = clue.language.spelling, clue.language.readings
    pairs = permutations((clue.key, spelling.letters(noun)))
    is_reading = readings is not None and any(one in readings.get(other).split() for one, other in pairs)
    if is_reading or spelling.bare(clue.text) == spelling.bare(noun):
        yield Kinship("form", False, {})
    elif len(noun.split()) == 1 and share_a_stem(clue.key, spelling.letters(noun), clue.language):
        yield Kinship("family", False, {})
    if (pivot := clue.language.pivot) and pivot.lexicon and _translates(clue, noun, pivot.lexicon):
        yield _translation(pivot.code, False)


def _by_figures_or_initials(clue: Clue, noun: str) -> Iterator[Kinship]:
    """100 for HUNDRED, and UK for UNITED KINGDOM."""
    language = clue.language
    theirs = language.spelling.fold(noun)
    if (number := number_named(clue.text, language)) and number == number_named(theirs, language):
        yield Kinship("form", False, {})
    for short, long in ((clue.key, theirs), (theirs, clue.text)):
        if " " in long and len(short) > 1:
            named = [word for word in long.split() if word not in language.grammar.words.name_links]
            if short in ("".join(word[0] for word in words) for words in (named, long.split())):
                yield Kinship("short_form", False, {})


def _translates(clue: Clue, noun: str, lexicon: Lexicon) -> bool:
    """Bread for CHLEB, unless the clue is just as much a word of the list's own language."""
    forms = look_up(clue.text, lexicon).forms
    # The language's articles may be unknown, so a short first word is taken for one: il formaggio.
    keys = {look_up(each, lexicon).key for each in (noun, re.sub(r"^\w{1,3}[ '’]", "", noun))}
    if not any(meaning.word in forms for key in keys for meaning in meanings(key, lexicon)):
        return False
    return lexicon.languages(clue.key).get(clue.language.code, 0) <= lexicon.frequency(clue.key) - 0.7


def _translation(code: str, sure: bool) -> Kinship:
    # A page names the language by its code. Programs written before there were codes read the English name.
    name = catalogue_for(ENGLISH).language_name(code)
    return Kinship("translation", sure, {"language": name, "language_code": code})
