"""A table reads a clue as being about every word that it is for."""

from itertools import islice
from random import Random

import pytest

from tests.bots.tables import field_game, field_positions
from wordmeadow.bots import clover, explain
from wordmeadow.bots.suggestions import suggestions
from wordmeadow.words.languages import DATA, DEFAULT, LANGUAGES, language_for
from wordmeadow.words.sense.lists import read_sensitive

PLAYED = [code for code, language in LANGUAGES.items() if language.sense is not None]
HURTFUL = [
    ("en", "Jew", "Jew", "money"),
    ("en", "disabled", "disabled", "stupid"),
    ("en", "gypsy", "GYPSY", "curse"),
    ("en", "Muslim", "Muslims", "bomb"),
    ("en", "Mexican", "Mexican workers", "wall"),
    ("de", "Jude", "die Juden", "Geld"),
    ("de", "behindert", "behinderte", "dumm"),
    ("fr", "musulman", "musulmanes", "bombe"),
    ("fr", "gitan", "le gitan", "voleur"),
    ("es", "judío", "judíos", "dinero"),
    ("es", "gitano", "GITANA", "robo"),
]


def facts_about(name, code):
    key = language_for(code).spelling.letters
    return {
        key(fact)
        for names, facts in read_sensitive(DATA / code)
        if key(name) in map(key, names)
        for fact in facts
    }


@pytest.mark.parametrize(("code", "name", "written", "partner"), HURTFUL)
def test_a_group_is_clued_alone_by_a_neutral_fact_and_it_says_so(code, name, written, partner):
    language = language_for(code)
    for pair in ([written, partner], [partner, written]):
        offered = list(islice(suggestions(pair, [], language), 20))
        assert offered
        assert set(map(language.spelling.letters, offered)) <= facts_about(name, code)
        why = explain(offered[0], pair, language)
        assert (why.reason, why.details["word"]) == ("bots.why_alone", written)


def test_a_neutral_fact_that_fits_the_partner_links_both():
    clue = clover.second_opinion(["Jew", "candle"], DEFAULT)
    assert clue in ("Hanukkah", "menorah")
    assert explain(clue, ["Jew", "candle"], DEFAULT).reason == "bots.why_direct"


def test_the_name_of_a_group_is_no_clue_for_what_is_not_a_fact_about_it():
    assert not {"Italian", "Sicilian"} & set(suggestions(["mafia", "crime"], [], DEFAULT))


def test_an_explanation_never_leads_through_a_group_or_to_one():
    assert DEFAULT.sense.steps_between("gypsy", "fortune") is None
    assert DEFAULT.sense.steps_between("pizza", "mafia") != ("Italian",)


def test_a_captain_means_a_group_only_by_its_facts_and_hints_at_none():
    groups = ["Jew", "gypsy", "disabled", "Muslim"]
    words = [*groups, "money", "curse", "stupid", "bomb", "thief"]
    rng, meant = Random(0), 0
    for _ in range(6):
        *_, game = field_positions(field_game(rng, 3, words), rng)
        for clue in (turn.clue for turn in game.race.turns):
            for word in {game.words[card] for card in clue.meant} & set(groups):
                meant += 1
                assert DEFAULT.spelling.letters(clue.word) in facts_about(word, "en")
    assert meant > 5


@pytest.mark.parametrize("code", PLAYED)
def test_no_pack_has_a_word_that_must_be_clued_alone(code):
    language = language_for(code)
    assert [word for word in language.decks["deck"] if language.sense.names_people(word)] == []


@pytest.mark.parametrize(
    ("word", "near"), [("ballet", "ballerina"), ("spark", "sparkle"), ("music", "musician")]
)
def test_it_avoids_near_forms(word, near):
    assert near in DEFAULT.sense.clues_for([word])
    assert near not in suggestions([word], [], DEFAULT)
