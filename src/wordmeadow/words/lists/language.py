"""A guess at the language of a list, which the host can correct."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.languages.choosing import UNKNOWN, with_decks
from wordmeadow.words.lexicon import Kind

_SAMPLE_WORDS = 200
# On the Zipf scale: once in a million words.
_USUAL = 3
_BY_SCRIPT = {"CJK": "zh", "HANGUL": "ko", "GREEK": "el", "HEBREW": "he", "THAI": "th"}
_KANA = ("HIRAGANA", "KATAKANA")
# A script that many languages share: letters that point to one of them, the most telling first.
_BY_LETTERS = {
    "LATIN": (("łśźżń", "pl"),),
    "CYRILLIC": (("їєґ", "uk"), ("ђћџјљњѓќўәғқңөүұ", UNKNOWN), ("ыэё", "ru")),
    "ARABIC": (("ٹڈڑںے", "ur"), ("پچژگکی", "fa"), ("ةيكأإ", "ar")),
}


def guess_language(words: Sequence[str]) -> str:
    """A two-letter code, or `UNKNOWN` for a list that is not English and could be several things."""
    sample = [word.lower() for word in words[:: len(words) // _SAMPLE_WORDS + 1]]
    script = main_script(sample)
    if script == "LATIN" and (known := _by_vocabulary(sample)) != UNKNOWN:
        return known
    letters = set("".join(sample))
    if script == "CJK" and any(map(_is_only_japanese, letters)):
        return "ja"
    telling = (code for marks, code in _BY_LETTERS.get(script, ()) if not letters.isdisjoint(marks))
    return next(telling, None) or _by_deck(sample) or _BY_SCRIPT.get(script, UNKNOWN)


def _is_only_japanese(letter: str) -> bool:
    """Kana, or a kanji that neither simplified nor traditional Chinese writes so, as 駅."""
    japanese, *chinese = (letter.encode(codec, "ignore") for codec in ("shift_jis", "gb2312", "big5"))
    name = unicodedata.name(letter, "")
    return name.startswith(_KANA) or (name.startswith("CJK") and bool(japanese) and not any(chinese))


def _by_deck(words: list[str]) -> str | None:
    """The language whose deck has more than half of the words."""
    shared = {each.code: len({*words} & {*map(str.lower, each.decks["deck"])}) for each in with_decks()}
    best = max(shared, key=shared.__getitem__)
    return best if shared[best] > len(words) / 2 else None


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
