"""C7: is the clue one word, and a real one?"""

import re
from collections.abc import Callable

from wordmeadow.words.judge.clue import LONGEST_CLUE, Clue
from wordmeadow.words.judge.numbers import is_number
from wordmeadow.words.judge.ruling import OK, Ruling, doubtful, illegal
from wordmeadow.words.lexicon import Kind, Lexicon

_CODE = re.compile(r"(?=.*\d)(?!.*[a-z]{4})[a-z\d]{2,7}")  # R2D2, H2O, MP3
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "st", "mt", "sir", "saint", "mount", "captain"})
_NAME_LINKS = frozenset({"the", "of", "and", "de", "da", "van", "von", "la", "le", "del", "san"})


def judge_shape(clue: Clue) -> Ruling | None:
    """A ruling on what is not exactly one word; None for what is."""
    if not clue.key:
        return illegal("no_letters" if clue.text else "empty")
    if len(clue.text) > LONGEST_CLUE:
        return illegal("too_long")
    if len(clue.words) == 1 or is_number(clue.text):
        return None
    if (lexicon := clue.language.lexicon) is None:
        # Only a dictionary of that language could tell "pomme de terre" from a phrase.
        return doubtful("maybe_phrase") if len(clue.words) <= 3 else illegal("phrase")
    if not clue.has_spaces and _is_abbreviation(clue, lexicon):
        return None
    return doubtful("spaced") if _is_one_thing(clue, lexicon) else illegal("phrase")


def is_real(clue: Clue, lexicon: Lexicon) -> bool:
    """Whether the clue is a word, a name, an acronym, a number or a sound."""
    return lexicon.knows(clue.key) or is_number(clue.text) or _is_sound(clue.key, lexicon)


def judge_existence(clue: Clue, is_fair: Callable[[str], bool]) -> Ruling:
    """Doubt a word that the lexicon lacks, and offer a spelling for it that `is_fair` would allow."""
    lexicon = clue.language.lexicon
    if lexicon is None or is_real(clue, lexicon) or _CODE.fullmatch(clue.key):
        return OK
    kind = lexicon.entry(clue.key).kind
    if kind is Kind.SPACED:
        return doubtful("spaced")
    if spelling := next(filter(is_fair, lexicon.suggestions(clue.key)[:2]), None):
        return Ruling("doubtful", "judge.typo", {"suggestion": spelling}, spelling)
    return doubtful("unknown")


def _is_abbreviation(clue: Clue, lexicon: Lexicon) -> bool:
    """AC/DC, R&B, M*A*S*H, Amazon.com."""
    is_dotted = len(clue.words) == 2 and clue.words[1] == "com"
    return is_dotted or max(map(len, clue.words)) <= 2 or (lexicon.knows(clue.key) and len(clue.key) <= 5)


def _is_one_thing(clue: Clue, lexicon: Lexicon) -> bool:
    """Whether several words make a compound, a name, a number or a sound."""
    *first, last = clue.words
    singular = {"".join(first) + lemma for lemma in (last, *lexicon.lemmas(last))}
    if (
        any(lexicon.is_a(key, "spaced") for key in singular)
        or is_number(clue.key)
        or _is_sound(clue.key, lexicon)
    ):
        return True
    if lexicon.parts(clue.key) == clue.words:
        is_noun_pair = all(lexicon.is_a(word, "noun") for word in first)
        if lexicon.entry(clue.key).kind in (Kind.WORD, Kind.INFORMAL) or is_noun_pair:
            return True
    if lexicon.entry(clue.key).kind is Kind.NAME and len(clue.key) > 5 and lexicon.frequency(clue.key) > 2.3:
        return True
    return _is_name(clue.words, lexicon)


def _is_name(words: tuple[str, ...], lexicon: Lexicon) -> bool:
    """No list holds every name, so words that are each mostly a name get the benefit of the doubt."""
    named = [word for word in words if word not in _NAME_LINKS]
    if len(named) > 3 or not any(_is_proper(word, lexicon) for word in named):
        return False
    # After a first name, a surname may be any word: Elon Musk.
    if len(words) == 2 and _is_proper(words[0], lexicon):
        return True
    return all(
        _is_proper(word, lexicon)
        or word.isdigit()
        or lexicon.is_a(word, "surname")
        or not lexicon.knows(word)
        for word in named
    )


def _is_proper(word: str, lexicon: Lexicon) -> bool:
    is_name = lexicon.entry(word).kind is Kind.NAME or lexicon.is_a(word, "name")
    return word in _TITLES or (is_name and len(word) > 2)


def _is_sound(key: str, lexicon: Lexicon) -> bool:
    """A sound word, perhaps drawn out (mooooo) or repeated (woofwoof)."""
    repeated = re.fullmatch(r"(.{2,}?)\1+", key)
    once = repeated[1] if repeated else key
    shortened = {once, *(re.sub(r"(.)\1{2,}", run, once) for run in (r"\1", r"\1\1"))}
    return any(lexicon.is_a(sound, "sound") for sound in shortened)
