"""Most tests use the starter board:

river  (A)   moon   (B)   chair  (neutral)
lemon  (A)   clock  (B)   bridge (stop)
forest (A)   candle (B)   snow   (neutral)
"""

from collections import Counter
from random import Random

import pytest

from tests.support.refusals import refused
from wordmeadow.rules.field import play
from wordmeadow.rules.field.deal import deal, deal_starter
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.view import field_view, key_view
from wordmeadow.rules.teams import Lineup, other

TEAMS = {"A": Lineup("ann", ("abe", "amy")), "B": Lineup("bo", ("bea",))}
WORDS = [f"word{number}" for number in range(25)]


def clued(number=3, game=None, word="nature"):
    game = game or deal_starter(TEAMS)
    return play.give_clue(game, game.active.captain, Clue(word, number, "ok", meant=(0,)))


def guessed(game, *words):
    for word in words:
        game = play.reveal(game, game.active.guessers[0], game.words.index(word))
    return game


def struck(game):
    challenger = game.teams[other(game.race.turn.team)].captain
    return play.settle_challenge(play.challenge(game, challenger), upheld=True)


def large(seed=0):
    game = deal(TEAMS, WORDS, Random(seed), size=5)
    return game, [
        word
        for word, role in zip(game.words, game.race.key.roles, strict=True)
        if role == game.race.key.begins
    ]


def crowd(guessers):
    return {**TEAMS, "A": Lineup("ann", tuple(f"guesser{number}" for number in range(guessers)))}


def test_f1_each_team_has_a_captain_and_a_guesser_and_at_most_eight_play():
    assert len(deal_starter(crowd(1)).players) == 4
    assert len(deal_starter(crowd(5)).players) == 8
    with refused("needs_guesser"):
        deal_starter(crowd(0))
    with refused("small_field_full"):
        deal_starter(crowd(6))
    with refused("seated_twice"):
        deal_starter({**TEAMS, "B": Lineup("ann", ("bea",))})


def test_f2_a_key_has_three_three_two_and_the_stop_card_anywhere():
    keys = [deal(TEAMS, WORDS, Random(seed)).race.key.roles for seed in range(100)]
    assert all(Counter(key) == {"A": 3, "B": 3, "neutral": 2, "stop": 1} for key in keys)
    assert {key.index("stop") for key in keys} == set(range(9))


def test_f3_both_captains_see_the_key_and_nobody_else_until_the_end():
    game = clued()
    assert key_view(game, "ann") == key_view(game, "bo") == game.race.key.roles
    assert key_view(game, "abe") is key_view(game, "watcher") is field_view(game).key is None
    assert field_view(game).turns[0].clue.meant is None
    assert field_view(guessed(game, "bridge")).key == game.race.key.roles


def test_f4_team_a_begins():
    assert {deal(TEAMS, WORDS, Random(seed)).awaited for seed in range(20)} == {("ann",)}
    with refused("not_active_captain"):
        play.give_clue(deal_starter(TEAMS), "bo", Clue("night", 1))


def test_f5_the_starter_board_is_fixed_and_others_are_fresh():
    game = deal_starter(TEAMS)
    assert [f"{word} {role}" for word, role in zip(game.words, game.race.key.roles, strict=True)] == [
        *("river A", "moon B", "chair neutral"),
        *("lemon A", "clock B", "bridge stop"),
        *("forest A", "candle B", "snow neutral"),
    ]
    assert len({deal(TEAMS, WORDS, Random(seed)).words for seed in range(10)}) == 10


@pytest.mark.parametrize("number", [0, 4, -1, "unlimited"])
def test_f6_the_number_is_one_to_three(number):
    with refused("small_number"):
        clued(number)


def test_f7_a_revealed_card_counts_as_covered():
    assert "lemon" in clued().visible_words
    assert "lemon" not in guessed(clued(), "lemon").visible_words


def test_f8_there_is_no_bonus_guess():
    game = guessed(clued(1, word="citrus"), "lemon")
    assert (game.race.turns[0].ending, game.awaited) == ("used_up", ("bo",))


@pytest.mark.parametrize("words", [(), ("river",)])
def test_f8_any_guesser_may_stop_at_any_time(words):
    game = play.stop(guessed(clued(), *words), "amy")
    assert (game.race.turns[0].ending, game.awaited) == ("stopped", ("bo",))


def test_f8_only_the_active_team_reveals_and_only_hidden_cards_after_a_clue():
    with refused("not_your_turn"):
        play.reveal(clued(), "bea", 0)
    with refused("already_revealed"):
        guessed(clued(), "river", "river")
    with refused("wait_for_clue"):
        guessed(deal_starter(TEAMS), "river")
    with refused("no_such_card"):
        play.reveal(clued(), "abe", -1)


def test_f9_their_own_card_lets_them_go_on():
    view = field_view(guessed(clued(2), "river"))
    assert (view.phase, view.guesses_left, view.needs) == ("guessing", 1, {"A": 2, "B": 3})


def test_f9_a_neutral_card_ends_the_turn():
    view = field_view(guessed(clued(), "chair"))
    assert (view.turns[0].ending, view.awaited, view.needs) == ("neutral", ("bo",), {"A": 3, "B": 3})


def test_f9_an_opponents_card_counts_for_them_and_ends_the_turn():
    view = field_view(guessed(clued(), "moon"))
    assert (view.turns[0].ending, view.awaited, view.needs) == ("opponent", ("bo",), {"A": 3, "B": 2})


def test_f9_the_stop_card_loses_at_once():
    view = field_view(guessed(clued(), "river", "bridge"))
    assert (view.phase, view.winner) == ("over", "B")


def test_f10_a_captain_neither_reveals_nor_adds_a_clue():
    with refused("captain_watches"):
        play.reveal(clued(), "ann", 0)
    with refused("captain_watches"):
        play.stop(clued(), "ann")
    with refused("team_is_guessing"):
        clued(game=clued())


def test_f11_the_other_captain_gives_a_fresh_clue():
    game = guessed(clued(), "snow")
    assert (game.phase, game.race.turn.team, game.race.turn.clue) == ("clue", "B", None)


def test_f12_a_challenge_pauses_play_and_comes_once_before_the_first_reveal():
    game = play.challenge(clued(), "bo")
    with refused("challenge_open"):
        guessed(game, "river")
    game = play.settle_challenge(game, upheld=False)
    assert game.race.turn.clue.word == "nature"
    with refused("challenge_too_late"):
        play.challenge(game, "bo")
    with refused("challenge_too_late"):
        play.challenge(guessed(clued(), "river"), "bo")
    with refused("not_other_captain"):
        play.challenge(clued(), "bea")


def test_f12_a_struck_clue_is_replaced_and_a_second_strike_ends_the_turn():
    game = struck(clued())
    assert (game.phase, game.awaited) == ("clue", ("ann",))
    game = struck(clued(game=game, word="water"))
    assert (game.race.turns[0].ending, game.awaited) == ("struck", ("bo",))


@pytest.mark.parametrize("again", ["ice cream", "Ice Cream", "ice-cream", "icecream!"])
def test_f12_a_struck_clue_may_not_be_given_again(again):
    game = struck(clued(word="ice cream"))
    with refused("struck_clue"):
        clued(1, game, again)
    assert clued(1, game, "ice").phase == "guessing"


def test_f13_a_team_wins_when_its_three_cards_are_out():
    view = field_view(guessed(clued(), "river", "lemon", "forest"))
    assert (view.phase, view.winner, view.record[-1].rule) == ("over", "A", "F13")


def test_f13_even_if_the_opponents_revealed_the_last():
    game = guessed(clued(game=guessed(clued(2), "river", "lemon")), "forest")
    assert (game.race.turn.team, game.race.winner) == ("B", "A")


def test_f14_ending_early_takes_both_captains_and_has_no_winner():
    game = play.offer_to_end(play.offer_to_end(clued(), "ann"), "ann", offered=False)
    game = play.offer_to_end(game, "bo")
    assert game.phase == "guessing"
    with refused("not_captain"):
        play.offer_to_end(game, "abe")
    view = field_view(play.offer_to_end(game, "ann"))
    assert (view.phase, view.winner, view.turns[-1].ending, any(view.revealed)) == (
        "over",
        None,
        "unfinished",
        False,
    )


def test_f15_the_record_has_a_row_for_each_guess_and_each_stop_by_choice():
    game = play.stop(guessed(clued(3), "river"), "abe")
    game = guessed(clued(2, game, "night"), "moon", "snow")
    assert [(row.team, row.clue, row.number, row.card, row.result) for row in field_view(game).record] == [
        ("A", "nature", 3, 0, "A"),
        ("A", "nature", 3, None, "stopped"),
        ("B", "night", 2, 1, "B"),
        ("B", "night", 2, 8, "neutral"),
    ]


def test_f19_the_team_that_begins_is_drawn_and_has_nine_cards():
    games = [large(seed)[0] for seed in range(20)]
    assert {game.race.turn.team for game in games} == {"A", "B"}
    for game in games:
        begins = game.race.turn.team
        assert Counter(game.race.key.roles) == {begins: 9, other(begins): 8, "neutral": 7, "stop": 1}


def test_f19_a_team_guesses_at_least_once_and_at_most_the_number_plus_one():
    game, own = large()
    game = clued(2, game)
    with refused("guess_once"):
        play.stop(game, game.active.guessers[0])
    assert guessed(game, *own[:2]).phase == "guessing"
    assert guessed(game, *own[:3]).race.turns[0].ending == "used_up"


@pytest.mark.parametrize("number", [0, "unlimited"])
def test_f19_zero_and_unlimited_lift_the_cap(number):
    game, own = large()
    assert guessed(clued(number, game), *own).race.winner == game.race.key.begins


def test_f19_numbers_stop_at_nine_but_teams_do_not_stop_at_eight():
    with refused("large_number"):
        clued(10, large()[0])
    assert len(deal(crowd(30), WORDS, Random(0), size=5).players) == 33
