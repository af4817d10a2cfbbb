import pickle
import subprocess
import sys

import pytest

from wordmeadow.bots.ranking import rank
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT, Language, language_for
from wordmeadow.words.languages.folder import read_language


@pytest.mark.parametrize("code", ["en", "EN", "en-GB", "en_US"])
def test_a_region_or_a_capital_makes_no_other_language(code):
    assert language_for(code) is DEFAULT


@pytest.mark.parametrize("code", ["cy", "und", "", "../en", "猫"])
def test_any_code_gives_a_language_with_spelling_rules_alone(code):
    language = language_for(code)
    assert (language.decks, language.lexicon, language.sense) == ({}, None, None)
    assert judge_clover("CAFÉ", ["café", "lune"], language).verdict == "illegal"


def test_a_language_takes_data_alone(tmp_path):
    (folder := tmp_path / "sv").mkdir()
    rules = """
        spelling.own_letters = "åäö"
        words.articles = "en ett"
        numbers.cardinals = "ett två tre"
    """
    (folder / "language.toml").write_text(rules, "utf-8")
    swedish = read_language(folder)
    assert (swedish.code, dict(swedish.decks), swedish.lexicon, swedish.sense) == ("sv", {}, None, None)
    assert judge_clover("hund", ["en hund"], swedish).verdict == "illegal"
    assert judge_field("två", ["hund"], swedish).verdict == "illegal"
    assert swedish.spelling.letters("Kafé Å") == "kafeå"


def test_a_language_that_nothing_translates_is_still_judged():
    alone = Language("xx")
    assert [judge_field(clue, ["lune"], alone).verdict for clue in ("moon", "B2")] == ["ok", "illegal"]


def test_a_computer_does_not_bluff_in_a_language_without_word_sense():
    with pytest.raises(LookupError, match="cy"):
        rank("pain", ["chat"], language_for("cy"))


def test_made_up_codes_cannot_fill_the_memory():
    first = language_for("cy")
    for number in range(1000):
        language_for(f"x{number}")
    assert language_for("cy") is not first
    assert language_for("cy") == first
    assert language_for("en") is DEFAULT


def test_a_language_pickles_as_its_code():
    assert DEFAULT.lexicon.knows("meadow")
    assert len(pickle.dumps(DEFAULT)) < 100
    assert pickle.loads(pickle.dumps(DEFAULT)) is DEFAULT
    assert pickle.loads(pickle.dumps(language_for("cy"))) == language_for("cy")


def test_asking_for_a_part_loads_nothing():
    program = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from wordmeadow.words.languages import DEFAULT
data = (".txt", ".gz", ".npz", ".toml")
loaded = lambda: print("numpy" in sys.modules, sum(name.endswith(data) for name in opened))
assert DEFAULT.sense is not None and DEFAULT.sense and DEFAULT.lexicon and "deck" in DEFAULT.decks
loaded()
DEFAULT.decks["deck"], DEFAULT.decks["deck"]
loaded()
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["False 0", "False 1"]
