import shutil
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordmeadow.words.languages import DATA, DEFAULT
from wordmeadow.words.sense import CLEAR_FIT, vectors
from wordmeadow.words.sense.model import Model

sense = DEFAULT.sense
BOARD = ["river", "moon", "chair", "lemon", "clock", "bridge", "forest", "candle", "snow", "horse", "piano"]


def best(clue):
    return BOARD[sense.fit([clue], BOARD).argmax()]


def test_it_has_vectors_for_fifty_thousand_words():
    with (DATA / "en" / "sense" / "vectors.npz").open("rb") as file:
        words, _, packed, _ = vectors.load(file)
    assert len(words) == len(packed) >= 50_000


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("citrus", "lemon"),
        ("birthday", "candle"),
        ("troll", "bridge"),
        ("Chopin", "piano"),
        ("equestrian", "horse"),
        ("TICKING", "clock"),
        ("astronauts", "moon"),
        ("blizard", "snow"),
        ("saddlebags", "horse"),
        ("pinetree", "forest"),
        ("Neil Armstrong", "moon"),
        ("white-water", "river"),
        ("sorbét", "lemon"),
        ("brrrrr", "snow"),
        ("tick-tock", "clock"),
        ("1969", "moon"),
        ("NeilArmstrong", "moon"),
    ],
)
def test_it_understands_names_forms_typos_and_compounds(clue, word):
    assert best(clue) == word


@pytest.mark.parametrize(
    "text", ["", "  ", "zqbjxv", "Schmetterling", "grenouille", "кошка", "🙂", "x" * 5000]
)
def test_what_it_does_not_know_fits_nothing(text):
    assert not sense.knows(text)
    assert not sense.fit([text], BOARD).any()
    assert not sense.fit(BOARD, [text]).any()


def test_it_tells_when_it_took_a_word_for_another():
    assert sense.read_as("blizard") == "blizzard"
    assert sense.read_as("Blizzard") is None


def test_a_word_fits_in_each_of_its_senses():
    assert sense.fit(["vampire", "cricket"], ["bat"]).min() >= CLEAR_FIT


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("purrfect", "cat"),
        ("meowntain", "cat"),
        ("ChatGPT", "robot"),
        ("HarryPotter", "wizard"),
        ("1977", "disco"),
    ],
)
def test_it_understands_puns_years_and_recent_or_run_together_names(clue, word):
    board = [*BOARD[1:6], word]
    assert board[sense.fit([clue], board).argmax()] == word


def test_unrelated_words_seldom_fit():
    words = Random(0).sample(DEFAULT.decks["deck"], 200)
    assert np.mean(sense.fit(words[:100], words[100:]) >= CLEAR_FIT) < 0.04


def test_a_fit_does_not_depend_on_what_else_was_asked():
    assert sense.fit(["citrus", "wax"], BOARD)[0, 3] == pytest.approx(
        sense.fit(["citrus"], ["lemon"]).item(), abs=1e-3
    )


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=30), max_size=3), st.lists(st.text(max_size=30), max_size=3))
def test_any_text_has_a_finite_fit(clues, words):
    fit = sense.fit(clues, words)
    assert fit.shape == (len(clues), len(words))
    assert np.isfinite(fit).all()


@pytest.mark.parametrize("word", ["the", "Bastards", "angeles", "whores"])
def test_it_never_says_a_function_word_a_fragment_or_an_offensive_word(word):
    assert not sense.may_say(word)


def test_a_new_list_takes_effect_without_a_build(tmp_path):
    for folder in ("sense", "associations"):
        (tmp_path / folder).mkdir()
    shutil.copy(DATA / "en/sense/vectors.npz", tmp_path / "sense")
    (tmp_path / "associations/z.txt").write_text(
        "# A comment: ignored\nzorbleberry: strawberry raspberry jam fruit\n"
    )
    edited = Model(tmp_path, DEFAULT.lexicon, DEFAULT.spelling)
    new, near, far = edited.vectors(
        np.array([edited.rows[word] for word in ("zorbleberry", "blueberry", "clock")])
    )
    assert [edited.words[row] for row in edited.graph.links(edited.rows["jam"])[0]] == ["zorbleberry"]
    assert new @ near > new @ far + 0.3
