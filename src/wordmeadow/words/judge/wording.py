"""C7: is the clue one word, and a real one?"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable

from wordmeadow.words.judge.clue import LONGEST_CLUE, Clue, without_article
from wordmeadow.words.judge.numbers import is_number
from wordmeadow.words.judge.ruling import OK, Ruling, doubtful, illegal, strictest
from wordmeadow.words.judge.word import look_up
from wordmeadow.words.languages import Language
from wordmeadow.words.lexicon import Kind, Lexicon

_CODE = re.compile(r"(?=.*\d)(?!.*[a-z]{4})[a-z\d]{2,7}")  # R2D2, H2O, MP3
# Scripts that put no spaces between words, and how many of their letters are seldom one word.
_TOO_MANY = {"CJK": 6, "HIRAGANA": 10, "THAI": 16, "LAO": 16, "KHMER": 16, "MYANMAR": 16}


def judge_wording(clue: str, language: Language, beside_board: Callable[[Clue], Ruling]) -> Ruling:
    """What `beside_board` rules, or else whether the clue is a real word. *L'eau* is judged as *eau*."""
    whole = Clue.read(clue, language)
    noun = Clue.read(without_article(whole.written, language), language) if len(whole.words) == 1 else whole
    ruling = beside_board(whole)
    if noun.key != whole.key:
        ruling = strictest([beside_board(noun), ruling])
    if ruling.verdict != "ok":
        return ruling
    if (
        noun.key != whole.key
        and "'" in whole.text
        and not (language.lexicon and language.lexicon.knows(whole.key))
    ):
        return doubtful("maybe_phrase")
    return _judge_existence(whole, lambda spelling: beside_board(Clue.read(spelling, language)) is OK)


def judge_shape(clue: Clue) -> Ruling | None:
    """A ruling on what is not exactly one word; None for what is."""
    if not clue.key:
        return illegal("no_letters" if clue.text else "empty")
    if len(clue.text) > LONGEST_CLUE:
        return illegal("too_long")
    if is_number(clue.text, clue.language):
        return None
    if len(clue.words) == 1:
        return _judge_unspaced(clue)
    if (lexicon := clue.language.lexicon) is None:
        # Only a dictionary of that language could tell "pomme de terre" from a phrase.
        return doubtful("maybe_phrase") if len(clue.words) <= 3 else illegal("phrase")
    if not clue.has_spaces and _is_abbreviation(clue, lexicon):
        return None
    return doubtful("spaced") if _is_one_thing(clue, lexicon) else illegal("phrase")


def is_real(clue: Clue, lexicon: Lexicon) -> bool:
    """Whether the clue is a word, a name, an acronym, a number or a sound."""
    # Arcs-en-ciel is known by its singular.
    spellings = look_up(clue.written, lexicon).forms if "-" in clue.written else ()
    is_word = any(map(lexicon.knows, (clue.key, *spellings))) or lexicon.is_new_compound(clue.key)
    return is_word or is_number(clue.text, clue.language) or _is_sound(clue.key, lexicon)


def _judge_unspaced(clue: Clue) -> Ruling | None:
    """A sentence in a script that has no spaces."""
    words, readings = clue.language.grammar.words, clue.language.readings
    # What a dictionary lists is one word, whatever particle it holds: お気に入り.
    if clue.key.isascii() or (readings is not None and readings.get(clue.key)):
        return None
    if words.phrase.search(clue.written):
        return illegal("phrase")
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in clue.written)
    if words.maybe_phrase.search(clue.written) or any(
        scripts[name] >= most for name, most in _TOO_MANY.items()
    ):
        return doubtful("maybe_sentence")
    return None


def _judge_existence(clue: Clue, is_fair: Callable[[str], bool]) -> Ruling:
    """Doubt a word that the lexicon lacks, and offer a spelling for it that `is_fair` would allow."""
    lexicon = clue.language.lexicon
    if lexicon is None or is_real(clue, lexicon) or _CODE.fullmatch(clue.key):
        return OK
    kind = lexicon.entry(clue.key).kind
    if kind is Kind.SPACED:
        return doubtful("spaced")
    if spelling := next(filter(is_fair, map(lexicon.written, lexicon.suggestions(clue.key)[:2])), None):
        return Ruling("doubtful", "judge.typo", {"suggestion": spelling}, spelling)
    return doubtful("unknown")


def _is_abbreviation(clue: Clue, lexicon: Lexicon) -> bool:
    """AC/DC, R&B, M*A*S*H, Amazon.com."""
    is_dotted = len(clue.words) == 2 and clue.words[1] == "com"
    return is_dotted or max(map(len, clue.words)) <= 2 or (lexicon.knows(clue.key) and len(clue.key) <= 5)


def _is_one_thing(clue: Clue, lexicon: Lexicon) -> bool:
    """Whether several words make a compound, a name, a number or a sound."""
    first = clue.words[:-1]
    singular = look_up(" ".join(clue.words), lexicon).forms
    if (
        any(lexicon.is_a(key, "spaced") for key in singular)
        or is_number(clue.key, clue.language)
        or _is_sound(clue.key, lexicon)
    ):
        return True
    if lexicon.parts(clue.key) == clue.words:
        is_noun_pair = all(lexicon.is_a(word, "noun") for word in first)
        if lexicon.entry(clue.key).kind in (Kind.WORD, Kind.INFORMAL) or is_noun_pair:
            return True
    if lexicon.entry(clue.key).kind is Kind.NAME and len(clue.key) > 5 and lexicon.frequency(clue.key) > 2.3:
        return True
    return _is_name(clue, lexicon)


def _is_name(clue: Clue, lexicon: Lexicon) -> bool:
    """No list holds every name, so words that are each mostly a name get the benefit of the doubt."""
    rules = clue.language.grammar.words
    named = [word for word in clue.words if word not in rules.name_links]
    proper = {word for word in clue.words if word in rules.titles or _is_proper(word, lexicon)}
    if clue.has_spaces and clue.written.istitle():
        proper |= {word for word in clue.words if lexicon.is_a(word, "surname")}
    if len(named) > 3 or proper.isdisjoint(named):
        return False
    # After a first name, a surname may be any word: Elon Musk.
    if len(clue.words) == 2 and clue.words[0] in proper:
        return True
    return all(
        word in proper or word.isdigit() or lexicon.is_a(word, "surname") or not lexicon.knows(word)
        for word in named
    )


def _is_proper(word: str, lexicon: Lexicon) -> bool:
    is_name = lexicon.entry(word).kind is Kind.NAME or lexicon.is_a(word, "name")
    return is_name and len(word) > 2


def _is_sound(key: str, lexicon: Lexicon) -> bool:
    """A sound word, perhaps drawn out (mooooo) or repeated (woofwoof)."""
    repeated = re.fullmatch(r"(.{2,}?)\1+", key)
    once = repeated[1] if repeated else key
    shortened = {once, *(re.sub(r"(.)\1{2,}", run, once) for run in (r"\1", r"\1\1"))}
    shortened.add(re.sub(r"(.)\1$", r"\1", once))
    return any(lexicon.is_a(sound, "sound") for sound in shortened)
