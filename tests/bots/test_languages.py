"""The computer in each language that it plays."""

from random import Random

import pytest

from wordmeadow import clover, field
from wordmeadow.bots.ranking import rank
from wordmeadow.bots.suggestions import suggestions
from wordmeadow.words.languages import language_for

BOARDS = {
    "de": ["Hund", "Brücke", "Käse", "Mond", "Geige", "Schnee", "Zug", "Apfel"],
    "fr": ["chien", "pont", "fromage", "lune", "violon", "neige", "train", "pomme"],
    "es": ["perro", "puente", "queso", "luna", "violín", "nieve", "tren", "manzana"],
}


@pytest.mark.parametrize(
    ("code", "clue", "word"),
    [
        ("de", "bellt", "Hund"),
        ("de", "Mäusen", "Käse"),
        ("de", "MAEUSE", "Käse"),
        ("de", "Astronautenstiefel", "Mond"),
        ("de", "die Gleise", "Zug"),
        ("de", "Schienen", "Zug"),
        ("de", "Winterräumfahrzeug", "Schnee"),
        ("de", "Orchestr", "Geige"),
        ("fr", "aboyait", "chien"),
        ("fr", "l'orchestre", "violon"),
        ("fr", "ETOILES", "lune"),
        ("fr", "gares", "train"),
        ("es", "ladraban", "perro"),
        ("es", "el ratón", "queso"),
        ("es", "esqui", "nieve"),
        ("es", "vagones", "tren"),
    ],
)
def test_it_reads_inflections_compounds_articles_and_missing_accents(code, clue, word):
    assert rank(clue, BOARDS[code], language_for(code))[0][0] == word


@pytest.mark.parametrize(
    ("code", "target", "clue"),
    [
        ("en", ["France", "tower"], "Paris"),
        ("en", ["rocket", "astronaut"], "NASA"),
        ("de", ["Brot", "Morgen"], "Frühstück"),
        ("fr", ["maître", "cahier"], "école"),
        ("es", ["guitarra", "piano"], "música"),
    ],
)
def test_its_clues_have_their_accents_and_capitals(code, target, clue):
    assert clue in list(suggestions(target, [], language_for(code)))[:10]


@pytest.mark.parametrize(("code", "word"), [("de", "Scheiße"), ("fr", "merdes"), ("es", "putas")])
def test_each_language_has_words_that_it_never_says(code, word):
    assert not language_for(code).sense.may_say(word)


@pytest.mark.parametrize("code", BOARDS)
def test_it_knows_every_word_of_the_packs_and_its_clues_are_words_that_the_judge_knows(code):
    language = language_for(code)
    assert [word for pack in language.decks.values() for word in pack if not language.sense.knows(word)] == []
    sayable = Random(0).sample(list(language.sense.plain_words()), 500)
    assert sum(clover.judge(word, ["1000", "2000"], language=code).verdict == "ok" for word in sayable) > 475


@pytest.mark.parametrize("module", [clover, field])
@pytest.mark.parametrize("code", BOARDS)
def test_it_plays_whole_games_with_clues_that_the_judge_allows(code, module):
    game = module.deal(seed=1, language=code)
    while not game.over:
        view = game.view(game.awaited[0])
        game = game.play(view.seat, module.computer(view))
    assert game.total >= 8 if module is clover else game.winner
