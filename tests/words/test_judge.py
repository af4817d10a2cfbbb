import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.judge_cases import cases
from wordmeadow.text import say
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT, language_for

CASES = cases("clover") + cases("clover", "clover_more") + cases("field")
SIDE = ["bread", "moon"]
OTHERS = ["mouse", "snow", "bake", "river", "chair", "lemon"]
INNER = ["clock", "forest", "candle", "bridge", "horse", "king", "apple", "train"]
CLOVER = SIDE + OTHERS + INNER
# The judge errs on the lenient side in these. Mending one means taking it off the list.
KNOWN_MISSES = {"amour/LOVE", "blue water/SEA", "montaña/MOUNTAIN", "plumber/PLUMBING", "rivery/RIVER"}


def said(ruling):
    return ruling.verdict, ruling.reason.removeprefix("judge.")


@pytest.mark.parametrize(("game", "kind"), sorted({(case.game, case.kind) for case in CASES}))
def test_c7_c8_c9_f7_each_kind_of_clue_gets_its_verdict(game, kind):
    of_kind = [case for case in CASES if (case.game, case.kind) == (game, kind)]
    names = {f"{case.clue}/{case.word}": case for case in of_kind}
    wrong = {name for name, case in names.items() if case.ruling().verdict not in case.accept}
    assert wrong == KNOWN_MISSES & names.keys()


def test_b3_no_fair_clue_is_refused():
    assert [
        case for case in CASES if case.ruling().verdict == "illegal" and "illegal" not in case.accept
    ] == []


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
            judge = judge_clover if case.game == "clover" else judge_field
            assert judge(disguise(case.clue), [case.word], DEFAULT).verdict == case.ruling().verdict, case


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
    st.text(st.characters(), max_size=30) | st.text("aeinorst019 -'./²٤", max_size=12),
    st.lists(st.text(max_size=12) | st.sampled_from(CLOVER), max_size=16),
    st.sampled_from(["en", "fr", ""]),
)
def test_b3_any_text_gets_a_ruling_that_can_be_worded(clue, words, language):
    for judge in (judge_clover, judge_field):
        ruling = judge(clue, words, language_for(language))
        assert say(ruling.reason, **ruling.details).endswith((".", "?"))


def test_b3_threads_get_the_same_rulings():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda case: case.ruling(), CASES)) == [case.ruling() for case in CASES]
