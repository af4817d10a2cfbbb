import pytest

from wordmeadow.bots import explain, unknown_words
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT, language_for


@pytest.mark.parametrize(
    ("clue", "words", "reason"),
    [
        ("zebra", ["horse", "stripe"], "bots.why_direct"),
        ("zebra", ["horse"], "bots.why_direct"),
        ("milk", ["cow", "grass"], "bots.why_paths"),
        ("parallelogram", ["walrus"], "bots.why_loose"),
        ("parallelogram", ["square", "walrus"], "bots.why_partly_loose"),
        ("zebra", ["horse", "zqbjxv"], "bots.why_unknown"),
        ("zebra", [], "bots.why_nothing"),
    ],
)
def test_an_explanation_claims_only_the_links_that_there_are(clue, words, reason):
    explanation = explain(clue, words, DEFAULT)
    assert explanation.reason == reason
    assert (words or [clue])[-1] in say(reason, **explanation.details)


def test_unknown_words_are_named_once_and_as_they_were_written():
    assert unknown_words(["Lemon", "Zqbjxv", "ice cream", "Zqbjxv", "猫"], DEFAULT) == ["Zqbjxv", "猫"]


def test_no_word_of_a_list_in_another_language_is_taken_for_english():
    assert unknown_words(["pain", "chat"], language_for("it")) == ["pain", "chat"]
