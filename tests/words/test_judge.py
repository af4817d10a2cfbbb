import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.judge_cases import cases, known_misses, sets
from wordmeadow.text import catalogue_for, say
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT, LANGUAGES, language_for

CASES = cases("en/clover") + cases("en/clover_more") + cases("en/field")
SIDE = ["bread", "moon"]
OTHERS = ["mouse", "snow", "bake", "river", "chair", "lemon"]
INNER = ["clock", "forest", "candle", "bridge", "horse", "king", "apple", "train"]
CLOVER = SIDE + OTHERS + INNER


def said(ruling):
    return ruling.verdict, ruling.reason.removeprefix("judge.")


@pytest.mark.parametrize("name", sets())
def test_c7_c8_c9_f7_each_case_gets_its_verdict(name):
    wrong = {case.name for case in cases(name) if case.ruling().verdict not in case.accept}
    assert wrong == known_misses(name)


@pytest.mark.parametrize("name", sets())
def test_b3_no_fair_clue_is_refused(name):
    fair = [case for case in cases(name) if "illegal" not in case.accept]
    assert [case.name for case in fair if case.ruling().verdict == "illegal"] == []


@pytest.mark.parametrize(
    ("clue", "verdict", "reason"),
    [
        ("moon", "illegal", "keyword"),
        ("lemon", "illegal", "keyword"),
        ("moons", "illegal", "form"),
        ("Brot", "illegal", "translation"),
        ("breadmorning", "illegal", "invented"),
        ("moonlight", "doubtful", "compound"),
        ("mice", "doubtful", "other_family"),
        ("baker", "doubtful", "other_family"),
        ("Schnee", "doubtful", "other_translation"),
        ("snowpizza", "doubtful", "unknown"),
        ("snowman", "ok", "ok"),
        ("candle", "doubtful", "inner"),
        ("kingdom", "ok", "ok"),
        ("driver", "ok", "ok"),
        ("", "illegal", "empty"),
        (" \u200b ", "illegal", "empty"),
        ("?!", "illegal", "no_letters"),
        ("🌙", "illegal", "no_letters"),
        ("a" * 5000, "illegal", "too_long"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_c9_the_verdict_depends_on_where_the_word_lies(clue, verdict, reason):
    assert said(judge_clover(clue, CLOVER, DEFAULT)) == (verdict, reason)


def test_c9_a_refusal_for_one_keyword_outranks_a_doubt_about_the_other():
    assert said(judge_clover("snowmen", ["snow", "snowman"], DEFAULT)) == ("illegal", "form")


def test_b3_the_reason_names_the_word_as_the_board_writes_it():
    ruling = judge_clover("chien", ["Dog", "Café"], DEFAULT)
    assert say(ruling.reason, **ruling.details) == "That means “Dog” in French."


@pytest.mark.parametrize(
    "disguise",
    [
        str.upper,
        lambda clue: "\u200b".join(clue),
        lambda clue: clue[:2] + "\u00ad" + clue[2:],
        lambda clue: clue[:2] + "-" + clue[2:],
        lambda clue: clue[:2] + "\u2011" + clue[2:],
        lambda clue: clue.replace("e", "é").replace("o", "o\u0308"),
        lambda clue: "".join(chr(ord(letter) + 0xFEE0) for letter in clue),
        lambda clue: f"  {clue}!\n",
    ],
)
def test_b3_case_accents_hyphens_width_and_invisible_characters_change_nothing(disguise):
    for case in random.Random(4).sample([case for case in CASES if case.clue.isalpha()], 150):
        if case.clue.isascii():
            assert case.ruling(disguise(case.clue)).verdict == case.ruling().verdict, case


@pytest.mark.parametrize(
    ("typo", "spelling"),
    [
        ("recieve", "receive"),
        ("elefant", "elephant"),
        ("choclate", "chocolate"),
        ("restaraunt", "restaurant"),
        ("dinosuar", "dinosaur"),
        ("umbrela", "umbrella"),
        ("sandwitch", "sandwich"),
    ],
)
def test_b3_a_likely_typo_is_offered_its_spelling(typo, spelling):
    for judge in (judge_clover, judge_field):
        ruling = judge(typo, SIDE, DEFAULT)
        assert (ruling.verdict, ruling.suggestion) == ("doubtful", spelling)
        assert spelling in say(ruling.reason, **ruling.details)


def test_b3_a_spelling_that_would_be_refused_is_not_offered():
    assert judge_clover("umbrela", ["umbrella", "moon"], DEFAULT).suggestion is None
    assert judge_field("umbrela", ["umbrella", "moon"], DEFAULT).suggestion is None


def test_c9_a_word_that_english_has_borrowed_is_not_refused_as_a_translation():
    assert judge_clover("gauche", ["clumsy", "moon"], DEFAULT).verdict != "illegal"


def test_c9_a_slip_in_another_word_is_not_called_invented():
    assert judge_clover("starrt", ["star", "moon"], DEFAULT).verdict == "doubtful"
    assert judge_clover("Catalunyia", ["cat", "moon"], DEFAULT).verdict == "doubtful"


@pytest.mark.parametrize(("clue", "keyword"), [("see", "saw"), ("rise", "rose"), ("leave", "left")])
def test_c9_a_keyword_that_may_be_another_words_form_only_raises_a_doubt(clue, keyword):
    assert judge_clover(clue, [keyword], DEFAULT).verdict == "doubtful"


@pytest.mark.parametrize(
    ("clue", "words", "language", "verdict"),
    [
        ("ECOLE", ["école", "pain"], "fr", "illegal"),
        ("boulanger", ["école", "pain"], "fr", "ok"),
        ("painmatin", ["école", "pain"], "fr", "illegal"),
        ("bread", ["pies", "chleb"], "pl", "doubtful"),
        ("school", ["école", "pain"], "fr-CA", "illegal"),
        ("pomme de terre", ["école", "pain"], "fr", "doubtful"),
        ("je ne sais pas", ["école", "pain"], "fr", "illegal"),
        ("pomme", ["pomme de terre", "pain"], "fr", "doubtful"),
        ("月亮", ["月亮", "河"], "zh", "illegal"),
        ("夜", ["月亮", "河"], "zh", "ok"),
        ("שָׁלוֹם", ["שלום", "ים"], "he", "illegal"),
        ("かき", ["かぎ", "うみ"], "ja", "ok"),
        ("mice", ["mouse", "moon"], "en-GB", "illegal"),
    ],
)
def test_b3_another_language_gets_the_checks_that_its_data_allows(clue, words, language, verdict):
    assert judge_clover(clue, words, language_for(language)).verdict == verdict


@pytest.mark.parametrize(
    ("clue", "small", "large"),
    [
        ("9", "illegal", "illegal"),
        ("10", "ok", "illegal"),
        ("twenty-five", "ok", "illegal"),
        ("26", "doubtful", "doubtful"),
        ("30", "ok", "ok"),
        ("0.5", "ok", "ok"),
        ("E5", "ok", "illegal"),
        ("F1", "ok", "ok"),
        ("twelfth", "ok", "doubtful"),
        ("bone", "ok", "ok"),
    ],
)
def test_f7_numbers_and_places_follow_the_size_of_the_field(clue, small, large):
    assert [judge_field(clue, SIDE, DEFAULT, size=size).verdict for size in (3, 5)] == [small, large]


@pytest.mark.parametrize(
    ("clue", "hidden", "verdict"),
    [
        ("147", [1, 4, 7], "doubtful"),
        ("147", [1, 4, 8], "ok"),
        ("1447", [1, 4, 7], "ok"),
        ("1.4", [1, 4, 7], "doubtful"),
        ("1.4", [1, 5, 7], "ok"),
        ("1-4-7", [2, 3, 5], "illegal"),
    ],
)
def test_f7_digits_are_doubtful_only_as_different_hidden_cards(clue, hidden, verdict):
    assert judge_field(clue, ["river", "moon", "chair"], DEFAULT, hidden=hidden).verdict == verdict


@pytest.mark.parametrize(("clue", "small", "large"), [("9-11", "ok", "illegal"), ("d4e5", "ok", "illegal")])
def test_f7_joined_positions_follow_the_size_of_the_field(clue, small, large):
    assert [judge_field(clue, SIDE, DEFAULT, size=size).verdict for size in (3, 5)] == [small, large]


@pytest.mark.parametrize(
    ("language", "clue", "word", "verdict"),
    [
        ("tr", "KIZ", "kız", "illegal"),
        ("tr", "İP", "ip", "illegal"),
        ("tr", "şu", "su", "doubtful"),
        ("tr", "sır", "sir", "doubtful"),
        ("tr", "gözlük", "göz", "doubtful"),
        ("tr", "kitabı", "kitap", "doubtful"),
        ("tr", "deniz", "balık", "ok"),
        ("sv", "får", "far", "doubtful"),
        ("sv", "hundar", "hund", "doubtful"),
        ("vi", "má", "mà", "doubtful"),
        ("vi", "MÁ", "má", "illegal"),
        ("ru", "кошки", "кошка", "doubtful"),
        ("ru", "ковер", "ковёр", "illegal"),
        ("hi", "किताबें", "किताब", "doubtful"),
        ("ko", "기차역", "기차", "doubtful"),
        ("zh", "火车站", "火车", "doubtful"),
        ("zh", "我今天很想吃红色的水果", "苹果", "doubtful"),
        ("zh", "一石二鸟", "苹果", "ok"),
    ],
)
def test_c9_a_language_with_no_folder_keeps_its_letters_apart_and_doubts_a_shared_stem(
    language, clue, word, verdict
):
    assert judge_clover(clue, [word], language_for(language)).verdict == verdict


def test_c9_a_word_without_its_accents_is_only_doubted_where_it_could_be_another():
    french = language_for("fr")
    assert said(judge_clover("pate", ["pâté"], french)) == ("doubtful", "maybe_form")
    assert said(judge_clover("fenetre", ["fenêtre"], french)) == ("illegal", "keyword")


def test_b3_a_translation_is_named_in_the_language_of_whoever_reads_it():
    ruling = judge_clover("cheese", ["el queso"], language_for("es"))
    assert ruling.details == {"word": "el queso", "language": "English", "language_code": "en"}
    assert catalogue_for("de").language_name(ruling.details["language_code"]) == "Englisch"


@pytest.mark.parametrize(
    ("language", "typo", "spelling"),
    [
        ("de", "Schlüsel", "Schlüssel"),
        ("de", "Elefannt", "Elefant"),
        ("fr", "éléfant", "éléphant"),
        ("es", "canzión", "canción"),
    ],
)
def test_b3_a_spelling_is_offered_with_its_accents_and_capitals(language, typo, spelling):
    assert judge_clover(typo, ["Paris"], language_for(language)).suggestion == spelling


def test_f7_a_revealed_card_no_longer_counts():
    assert said(judge_field("moonlight", ["moon", "river"], DEFAULT)) == ("illegal", "contains")
    assert said(judge_field("moonlight", ["river"], DEFAULT)) == ("ok", "ok")


def test_f7_figures_and_contained_words_count_in_any_language():
    verdicts = [
        judge_field(clue, ["lune"], language_for("fr")).verdict
        for clue in ("lunette", "4", "B2", "nine", "quatre")
    ]
    assert verdicts == ["illegal", "illegal", "illegal", "doubtful", "illegal"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.text(st.characters(), max_size=30) | st.text("aelnorst0149 -'./²٤üال一の", max_size=12),
    st.lists(st.text(max_size=12) | st.sampled_from(CLOVER), max_size=16),
    st.sampled_from([*LANGUAGES, "tr", ""]),
)
def test_b3_any_text_gets_a_ruling_that_can_be_worded(clue, words, language):
    for judge in (judge_clover, judge_field):
        ruling = judge(clue, words, language_for(language))
        assert say(ruling.reason, **ruling.details).endswith((".", "?"))


def test_b3_threads_get_the_same_rulings():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda case: case.ruling(), CASES)) == [case.ruling() for case in CASES]


@pytest.mark.parametrize(
    ("code", "clue", "word"),
    [
        ("de", "Schranke", "Schrank"),
        ("de", "Schachtel", "Schacht"),
        ("de", "Wachs", "wachsen"),
        ("fr", "chèvre", "cheval"),
        ("fr", "renard", "renne"),
        ("fr", "passer", "prendre"),
        ("es", "temperatura", "tiempo"),
        ("es", "ternera", "tierno"),
    ],
)
def test_common_words_that_only_look_alike_are_not_refused(code, clue, word):
    assert judge_clover(clue, [word, "1000"], language_for(code)).verdict != "illegal"
