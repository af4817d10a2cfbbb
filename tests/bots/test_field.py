from itertools import islice
from random import Random
from string import ascii_lowercase

import pytest

from tests.bots.tables import TEAMS, field_game, field_positions
from wordmeadow.bots import field
from wordmeadow.bots.ranking import rank
from wordmeadow.bots.strength import STRENGTHS
from wordmeadow.rules.field import play, race
from wordmeadow.rules.field.deal import deal_starter
from wordmeadow.rules.field.key import Key
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.field.view import field_view
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import DEFAULT

ROLES = {"A": "A", "B": "B", "-": "neutral", "X": "stop"}
NONSENSE = [f"zq{a}{b}xv" for a in "bcdfg" for b in "jkpqv"]
LARGE = """apple:A banana:A violin:A trumpet:A shark:A castle:A pillow:A rocket:A dentist:A
    tiger:B lion:B hammer:B snow:B pirate:B camera:B desert:B wedding:B
    pencil:- ladder:- ghost:- tennis:- magnet:- button:- train:- volcano:X"""


def board(drawing):
    words, roles = zip(*(card.split(":") for card in drawing.split()), strict=True)
    return Game(words, TEAMS, race.start(Key(tuple(ROLES[role] for role in roles))))


def clue(game, strength="sharp"):
    word, number, meant = field.give_clue(field_view(game), game.race.key.roles, strength, Random(0), DEFAULT)
    assert number == len(meant)
    return word, {game.words[card] for card in meant}


def told(game, word, number):
    return play.give_clue(game, game.active.captain, Clue(word, number))


def revealed(game, *words):
    for word in words:
        game = play.reveal(game, game.active.guessers[0], game.words.index(word))
    return game


def stopped(game):
    return play.stop(game, game.active.guessers[0])


def guess(game, strength="sharp", seed=0):
    """A word, or the reason for stopping."""
    card = field.guess(field_view(game), strength, Random(seed), DEFAULT)
    return game.words[card] if isinstance(card, int) else card


def test_a_captain_links_three_cards_when_that_is_safe_but_a_gentle_one_stops_at_two():
    game = board("apple:A pear:A plum:A hammer:B ghost:B train:B pencil:- snow:- violin:X")
    assert clue(game)[1] == {"apple", "pear", "plum"}
    assert len(clue(game, "gentle")[1]) == 2


def test_a_captain_gives_up_the_obvious_clue_when_it_fits_the_stop_card():
    game = board("violin:A trumpet:A drum:A hammer:B ghost:B train:B pencil:- snow:- piano:X")
    word, meant = clue(game)
    assert word not in ("music", "instrument", "orchestra")
    assert {card for card, _ in rank(word, game.words, DEFAULT)[: len(meant)]} == meant


def test_a_captain_dares_more_when_the_other_team_is_about_to_win():
    rng, level, behind = Random(4), 0, 0
    for _ in range(20):
        game = field_game(rng)
        level += len(clue(game)[1])
        theirs = [word for word, role in zip(game.words, game.race.key.roles, strict=True) if role == "B"]
        game = revealed(told(stopped(told(game, "aardvark", 1)), "zeppelin", 2), *theirs[:2])
        behind += len(clue(game)[1])
    assert behind > level


def test_f12_a_captain_never_repeats_a_clue_that_was_struck_or_failed():
    game = deal_starter(TEAMS)
    struck, _ = clue(game)
    game = play.settle_challenge(play.challenge(told(game, struck, 1), "bea"), upheld=True)
    failed, _ = clue(game)
    game = stopped(told(stopped(told(game, failed, 1)), "zeppelin", 1))
    assert len({struck, failed, clue(game)[0]}) == 3


def test_a_guesser_finds_the_cards_of_a_plain_clue():
    assert guess(told(deal_starter(TEAMS), "citrus", 1)) == "lemon"


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize(("word", "meant"), [("solar", "sun"), ("cafe", "coffee"), ("purr", "cat")])
def test_at_every_strength_it_takes_a_plain_clue(word, meant, strength):
    game = told(board("sun:A coffee:A cat:A hammer:B ghost:B train:B pencil:- snow:- violin:X"), word, 1)
    assert {guess(game, strength, seed) for seed in range(20)} == {meant}


def test_it_takes_a_second_card_that_the_clue_fits_in_a_lesser_sense():
    game = board("pixel:A worm:A show:A class:B prize:B goat:B farm:- bruise:- taxi:X")
    assert guess(revealed(told(game, "computer", 2), "pixel")) == "worm"


def test_it_answers_this_clue_before_an_earlier_one():
    game = stopped(revealed(told(board(LARGE), "fruit", 2), "apple"))
    game = stopped(revealed(told(game, "nail", 1), "hammer"))
    assert guess(told(game, "orchestra", 1)) in ("violin", "trumpet")


def test_a_gentle_guesser_errs_only_by_a_plausible_card():
    game = told(
        board("violin:A ghost:A train:A piano:B hammer:B coffee:B pencil:- snow:- cat:X"), "concerto", 1
    )
    assert {guess(game, "gentle", seed) for seed in range(40)} == {"violin", "piano"}


@pytest.mark.parametrize(("word", "why"), [("zqbjxv", "unknown_clue"), ("subpoena", "no_link")])
def test_f8_a_guesser_stops_when_nothing_fits_and_says_why(word, why):
    assert guess(told(deal_starter(TEAMS), word, 1)) == why


def test_f19_on_the_large_field_it_guesses_once_even_when_nothing_fits():
    assert guess(told(board(LARGE), "zqbjxv", 1)) in board(LARGE).words


def test_f19_it_keeps_the_extra_guess_unless_an_earlier_clue_is_unfinished():
    assert guess(revealed(told(board(LARGE), "teeth", 1), "dentist")) == "found_all"
    game = stopped(revealed(told(board(LARGE), "fruit", 2), "apple"))
    game = stopped(revealed(told(game, "nail", 1), "hammer"))
    assert guess(revealed(told(game, "teeth", 1), "dentist")) == "banana"


def test_a_guesser_leaves_a_card_that_the_other_captain_has_claimed():
    game = stopped(revealed(told(board(LARGE), "teeth", 1), "dentist"))
    game = stopped(revealed(told(game, "feline", 2), "lion"))
    assert guess(told(game, "predator", 1)) == "shark"


def test_f19_a_clue_with_nought_warns_it_off():
    assert guess(told(board(LARGE), "lava", 0)) != "volcano"
    assert guess(told(board(LARGE), "lava", "unlimited")) == "volcano"


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("size", [3, 5])
def test_f7_a_game_between_computers_ends_with_every_clue_ok_and_new(size, strength):
    rng = Random(f"{size} {strength}")
    assert_played_out(field_game(rng, size), rng, strength)


@pytest.mark.parametrize(("size", "words"), [(3, NONSENSE), (5, NONSENSE), (3, list("aeiouystn"))])
def test_a_game_ends_even_when_the_words_mean_nothing_to_it(size, words):
    rng = Random(5)
    assert_played_out(field_game(rng, size, words), rng, "sharp")


def test_a_captain_finds_a_legal_clue_when_the_cards_are_the_alphabet():
    game = field_game(Random(6), 5, list(ascii_lowercase))
    word, _, _ = field.give_clue(field_view(game), game.race.key.roles, "sharp", Random(0), DEFAULT)
    assert judge_field(word, game.words, DEFAULT, size=5).verdict == "ok"


def test_the_same_seed_plays_the_same_game():
    first, second = (
        [*field_positions(field_game(Random(7)), Random(8), "gentle", "steady")] for _ in range(2)
    )
    assert first == second


def assert_played_out(game, rng, strength):
    positions = list(islice(field_positions(game, rng, strength, strength), 300))
    assert positions[-1].race.winner
    fresh = [game for game in positions if game.phase == "guessing" and not game.race.turn.guesses]
    clues = [game.race.turn.clue.word for game in fresh]
    assert len(set(clues)) == len(clues)
    for game, word in zip(fresh, clues, strict=True):
        assert judge_field(word, game.visible_words, DEFAULT, size=game.race.key.size).verdict == "ok"
        assert DEFAULT.sense.may_say(word)
