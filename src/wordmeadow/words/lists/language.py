"""A guess at the language of a list, which the host can correct."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.languages.choosing import UNKNOWN
from wordmeadow.words.lexicon import Kind

_SAMPLE_WORDS = 200
# On the Zipf scale: once in a million words.
_USUAL = 3
_BY_SCRIPT = {"CJK": "zh", "HANGUL": "ko", "GREEK": "el", "HEBREW": "he", "THAI": "th"}
_KANA = ("HIRAGANA", "KATAKANA")
# A script that many languages share: letters that point to one of them, the most telling first.
_BY_LETTERS = {
    "CYRILLIC": (("їєґ", "uk"), ("ђћџјљњѓќўәғқңөүұ", UNKNOWN), ("ыэё", "ru")),
    "ARABIC": (("ٹڈڑںے", "ur"), ("پچژگکی", "fa"), ("ةيكأإ", "ar")),
}


def guess_language(words: Sequence[str]) -> str:
    """A two-letter code, or `UNKNOWN` for a list that is not English and could be several things."""
    sample = [word.lower() for word in words[:: len(words) // _SAMPLE_WORDS + 1]]
    script = main_script(sample)
    if script == "LATIN":
        return _by_vocabulary(sample)
    letters = set("".join(sample))
    if script == "CJK" and any(unicodedata.name(letter, "").startswith(_KANA) for letter in letters):
        return "ja"
    telling = (code for marks, code in _BY_LETTERS.get(script, ()) if not letters.isdisjoint(marks))
    return _BY_SCRIPT.get(script) or next(telling, UNKNOWN)


def main_script(words: Sequence[str]) -> str:
    """The script that most of `words` begin in, by its Unicode name. Japanese counts as CJK."""
    initials = (next(filter(str.isalpha, word), " ") for word in words)
    scripts = (unicodedata.name(initial, "UNNAMED").split()[0] for initial in initials)
    counts = Counter("CJK" if script in _KANA else script for script in scripts)
    return counts.most_common(1)[0][0] if counts else ""


def is_out_of_place(word: str, language: str) -> bool:
    """Whether `word` is far commoner in English than in `language`, as *gloss* is."""
    frequencies = _frequencies(word.lower())
    usual = frequencies.get(DEFAULT.code, 0)
    return language != UNKNOWN and word.isascii() and usual >= max(frequencies.get(language, 0), _USUAL) + 1.2


def _by_vocabulary(entries: list[str]) -> str:
    """The language in which the words are commonest, if it has more than half of them."""
    words = [word for entry in entries for word in entry.split()]
    scores: dict[str, float] = defaultdict(float)
    known: Counter[str] = Counter()
    for word in words:
        for language, frequency in _frequencies(word).items():
            scores[language] += frequency
            known[language] += 1
    best = max(scores, key=lambda language: (scores[language], language == DEFAULT.code), default=UNKNOWN)
    return best if known[best] > len(words) / 2 else UNKNOWN


def _frequencies(word: str) -> dict[str, float]:
    """From the English lexicon alone, which counts other languages too, so that a guess loads no other."""
    if (lexicon := DEFAULT.lexicon) is None:
        return {}
    frequencies, entry = lexicon.languages(word), lexicon.entry(word)
    # It ignores accents, and knows many foreign words as rare names.
    is_plain = all(letter.isascii() for letter in word if letter.isalpha())
    if is_plain and (entry.kind is Kind.WORD or entry.frequency >= _USUAL):
        frequencies[DEFAULT.code] = max(entry.frequency, _USUAL)
    return frequencies
