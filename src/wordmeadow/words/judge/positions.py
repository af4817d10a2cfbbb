"""F7: a clue may not say where a card lies."""

import re
from collections.abc import Collection
from functools import lru_cache

from wordmeadow.words.judge.clue import LONGEST_CLUE, Clue
from wordmeadow.words.judge.numbers import is_roman, number_named, spelt_from
from wordmeadow.words.judge.ruling import Ruling, doubtful, illegal
from wordmeadow.words.judge.word import look_up, meanings
from wordmeadow.words.languages import Language
from wordmeadow.words.lexicon import Kind

# What stands between two figures that are more likely one number: 1.5, 1/2, 9:15, 2x4.
_WITHIN_A_NUMBER = re.compile(r"\d[.,:x]\d+|[123]/[234]|\d\d[.,:]\d+|24/7")
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6, "vii": 7, "viii": 8, "ix": 9}
# On the Zipf scale. A commoner word is not taken for a foreign one.
_OWN_WORD = 3


def judge_position(clue: Clue, size: int, hidden: Collection[int]) -> Ruling | None:
    """A ruling on a clue that names a place in a field of `size` by `size` cards, or that might."""
    cards, language = range(1, size * size + 1), clue.language
    if clue.key in language.grammar.positions.doubtful:
        return doubtful("maybe_place")
    if several := _judge_several(clue, size, hidden):
        return several
    number = number_named(clue.text, language)
    if number and number.value in cards and not is_roman(clue.key):
        return doubtful("maybe_place") if number.is_ordinal else illegal("card_number")
    if _is_grid_reference(clue, size) or _is_place(clue.key, cards, language):
        return illegal("place")
    if number and number.value in cards and len(clue.key) > 1:
        return doubtful("maybe_place")
    if _spells_hidden_cards(clue.text, hidden):
        return doubtful("maybe_cards")
    return doubtful("maybe_place") if _may_mean_a_place(clue, cards) else None


def _judge_several(clue: Clue, size: int, hidden: Collection[int]) -> Ruling | None:
    """1-4-7, a1c3, one-four-seven, 1st-4th and card1and4."""
    language, numbers = clue.language, clue.language.grammar.numbers
    text = language.spelling.fold_keeping_hyphens(clue.written)
    if number_named(text, language) or len(text) > LONGEST_CLUE:
        return None
    pieces = re.findall(r"[^\W_]+", re.sub(r"\b([a-e])-(?=\d)", r"\1", text))
    names, joiners, known = _words_of_lists(size, language, roman=len(pieces) > 1)
    spelt = [spelt_from(piece, known) for piece in pieces]
    words = [word for piece in spelt for word in piece]
    named = [names[word] for word in words if word in names]
    cards = set(named)
    # Two figures side by side are one number, so 147 is not 1-4-7.
    is_run_on = any(re.search(r"\d \d", " ".join(piece)) for piece in spelt)
    is_fraction = not numbers.cardinals.keys().isdisjoint(words) and not numbers.ordinals.keys().isdisjoint(
        words
    )
    if not all(spelt) or len(cards) < 2 or is_run_on or is_fraction or {words[0], words[-1]} & joiners:
        return None
    if _WITHIN_A_NUMBER.fullmatch(clue.text):
        return doubtful("maybe_cards") if cards <= set(hidden) else None
    if clue.key.isalpha() and language.lexicon and language.lexicon.knows(clue.key):
        return doubtful("maybe_cards") if len(pieces) > 1 else None
    is_guess = clue.key.isalpha() and len(pieces) == 1 and not language.lexicon
    # A list of cards has no need to name one twice, as 4-4-2 does.
    return doubtful("maybe_cards") if is_guess or len(named) > len(cards) else illegal("places")


@lru_cache(maxsize=32)
def _words_of_lists(
    size: int, language: Language, *, roman: bool
) -> tuple[dict[str, int], set[str], set[str]]:
    """The names of cards, the words that may join them, and all that a list of cards may hold."""
    names, positions = _names_of_cards(size, language) | (_ROMAN if roman else {}), language.grammar.positions
    joiners = {*language.grammar.numbers.joiners, "x"}
    return names, joiners, {*names, *joiners, *positions.labels, *positions.lines}


def _names_of_cards(size: int, language: Language) -> dict[str, int]:
    """Each card's number in figures and in words, and its grid references."""
    cards, numbers = range(1, size * size + 1), language.grammar.numbers
    names = {word: value for word, value in (numbers.cardinals | numbers.ordinals).items() if value in cards}
    for card in cards:
        row, column = (card - 1) // size + 1, (card - 1) % size + 1
        letter = "abcde"[column - 1]
        figures = (f"{card}{mark}" for mark in ("", *numbers.ordinal_marks))
        names |= dict.fromkeys((*figures, f"{letter}{row}", f"{row}{letter}", f"r{row}c{column}"), card)
    return names


def _spells_hidden_cards(text: str, hidden: Collection[int]) -> bool:
    digits = [int(digit) for digit in text if digit.isdecimal()]
    is_plain = len(digits) > 1 and re.fullmatch(r"\W*\d+\W*", text)
    return bool(is_plain) and len(set(digits)) == len(digits) and set(digits) <= set(hidden)


def _is_grid_reference(clue: Clue, size: int) -> bool:
    key, lexicon = clue.key, clue.language.lexicon
    letter, figure = f"[a-{'abcde'[size - 1]}]", f"[1-{size}]"
    if re.fullmatch(f"{letter}{figure}|{figure}{letter}|r{figure}c{figure}", key):
        return True
    # Spelt out, B-one is a bone.
    is_spelt = re.match(letter, key) and 1 <= clue.language.grammar.numbers.cardinals.get(key[1:], 0) <= size
    return bool(is_spelt) and lexicon is not None and not lexicon.knows(key)


def _is_place(key: str, cards: range, language: Language) -> bool:
    """Top-left, last row, card 4, row 2 column 3."""
    positions = language.grammar.positions
    counts, ordinals, known = _words_of_places(cards, language)
    sides, things = positions.rows | positions.columns, positions.lines | positions.labels
    spelt = spelt_from(key, known)
    words = [word for word in spelt if word not in positions.fillers]
    if len(set(words)) < 2 or re.search(r"\d \d", " ".join(spelt)):
        return False
    # "No one" is no "no. 1", nor is any word in the dictionary that merely falls into such pieces.
    is_word = language.lexicon is not None and language.lexicon.entry(key).kind is Kind.WORD
    if not counts.isdisjoint(words):
        labels = things.intersection(words)
        return (
            bool(labels)
            and not is_word
            and (not key.isalpha() or not key.isascii() or min(map(len, labels)) > 2)
        )
    is_corner = not positions.rows.isdisjoint(words) and not positions.columns.isdisjoint(words)
    if is_corner and len(sides.intersection(words)) > 1:
        return True
    return not is_word and not positions.lines.isdisjoint(words) and not (sides | ordinals).isdisjoint(words)


@lru_cache(maxsize=32)
def _words_of_places(cards: range, language: Language) -> tuple[set[str], set[str], set[str]]:
    """The cards' numbers, their ordinals, and all that the name of a place may hold."""
    positions, numbers = language.grammar.positions, language.grammar.numbers
    counts = {word for word, value in numbers.cardinals.items() if value in cards} | set(map(str, cards))
    ordinals = {word for word, value in numbers.ordinals.items() if value in cards}
    ordinals |= {f"{card}{mark}" for card in cards for mark in numbers.ordinal_marks}
    others = (positions.rows, positions.columns, positions.lines, positions.labels, positions.fillers)
    return counts, ordinals, counts.union(ordinals, *others)


def _may_mean_a_place(clue: Clue, cards: range) -> bool:
    """An ordinary word for a place, its plural, or a translation of one."""
    language = clue.language
    if (lexicon := language.lexicon) is not None:
        listed = look_up(clue.text, lexicon).forms & language.grammar.positions.doubtful
        if any(clue.key.startswith(word) and len(clue.key) - len(word) <= 2 for word in listed):
            return True
    translator = language if lexicon else language.pivot
    if (
        translator is None
        or translator.lexicon is None
        or translator.lexicon.frequency(clue.key) >= _OWN_WORD
    ):
        return False
    # A language's own words for places are all in its rules, so only foreign ones need translating.
    if not lexicon and language.grammar.positions.rows:
        return False
    return any(
        meaning.word in translator.grammar.positions.doubtful
        or _counts_a_card(meaning.word, cards, translator)
        for meaning in meanings(clue.key, translator.lexicon)
    )


def _counts_a_card(key: str, cards: range, language: Language) -> bool:
    numbers = language.grammar.numbers
    return numbers.cardinals.get(key) in cards or numbers.ordinals.get(key) in cards
