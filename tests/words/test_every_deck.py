"""What every language's packs must be."""

import unicodedata
from collections import Counter

import pytest

from wordmeadow.words.languages.choosing import with_decks
from wordmeadow.words.lists import MAX_LETTERS
from wordmeadow.words.lists.language import guess_language

WHOLE_DECK = 880
FULL = ("en", "de", "fr", "es")


@pytest.fixture(params=with_decks(), ids=lambda language: language.code)
def language(request):
    return request.param


def test_c2_a_deck_has_220_cards_worth_of_words_and_a_full_language_more_with_a_childrens_pack(language):
    full = language.code in FULL
    assert len(language.decks["deck"]) >= (1000 if full else WHOLE_DECK)
    assert not full or len(language.decks["children"]) >= 200


def test_no_pack_has_a_word_twice_by_its_languages_own_spelling(language):
    for words in language.decks.values():
        assert [
            word for word, times in Counter(map(language.spelling.letters, words)).items() if times > 1
        ] == []


def test_every_word_is_tidy_and_fits_a_card(language):
    for word in (word for words in language.decks.values() for word in words):
        assert word == unicodedata.normalize("NFC", word.strip())
        assert 0 < len(word) <= MAX_LETTERS
        assert "_" not in word


def test_a_list_taken_from_a_deck_is_known_for_its_language(language):
    deck = language.decks["deck"]
    assert {guess_language(deck[start::40]) for start in range(40)} == {language.code}


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("mnożenie ułamek iloraz", "pl"),
        ("経済 図書館 鉄道", "ja"),
        ("經濟 圖書館 鐵路", "zh"),
        ("经济 图书馆", "zh"),
    ],
)
def test_a_list_of_other_words_is_known_by_its_letters(words, code):
    assert guess_language(words.split()) == code
