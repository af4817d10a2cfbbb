import re

import pytest

from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lists import read_list


def test_the_deck_has_at_least_1200_words():
    assert len(DEFAULT.decks["deck"]) >= 1200


@pytest.mark.parametrize("name", DEFAULT.decks)
def test_a_pack_is_enough_for_six_players_with_four_decoys(name):
    assert len(DEFAULT.decks[name]) >= 6 * 4 * (4 + 4)


@pytest.mark.parametrize("name", DEFAULT.decks)
def test_a_pack_is_sorted_single_words_that_fit_a_card(name):
    assert list(DEFAULT.decks[name]) == sorted(set(DEFAULT.decks[name]))
    assert [word for word in DEFAULT.decks[name] if not re.fullmatch("[a-z]{2,12}", word)] == []


@pytest.mark.parametrize("name", DEFAULT.decks)
def test_a_printed_pack_reads_back_as_the_same_english_words(name):
    reading = read_list("\n".join(DEFAULT.decks[name]).encode())
    assert (reading.words, reading.language) == (DEFAULT.decks[name], "en")


def test_only_a_pack_can_be_asked_for():
    with pytest.raises(KeyError):
        DEFAULT.decks["../sense/never"]


def kin(word):
    relatives = [relative for relative, is_sure in DEFAULT.lexicon.relatives(word).items() if is_sure]
    return {*relatives, *DEFAULT.lexicon.lemmas(word), *DEFAULT.lexicon.parts(word)} - {word}


@pytest.mark.parametrize("name", DEFAULT.decks)
def test_no_two_words_of_a_pack_are_of_one_family(name):
    words = set(DEFAULT.decks[name])
    assert {word: kin(word) & words for word in words if kin(word) & words} == {}


def test_the_family_check_sees_forms_derivations_and_compounds():
    assert "mouse" in kin("mice")
    assert "snow" in kin("snowman")
    assert "bake" in kin("baker") or "baker" in kin("bake")
