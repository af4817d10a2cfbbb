from dataclasses import replace
from random import Random

import numpy as np
import pytest

from tests.bots.partners import together_game, together_positions
from tests.support.together import ON_A, WORDS, clued, fresh, guessed, stopped, turn, wasted
from wordmeadow.bots import together
from wordmeadow.bots.together.belief import believe
from wordmeadow.rules.together.view import key_view, together_view
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import DEFAULT

# Laid out as `WORDS` is: nine targets on A's key come first.
MEADOW = """violin trumpet dentist apple pear rocket pillow castle shark
    hammer snow pirate camera desert wedding
    pencil ladder ghost tennis magnet button train volcano tiger mirror"""


def meadow(**swapped):
    return fresh(words=[swapped.get(word, word) for word in MEADOW.split()])


def mind(game, seat, strength="sharp"):
    return together_view(game), key_view(game, seat), strength, Random(0), DEFAULT


def guess(game):
    card = together.guess(*mind(game, game.awaited[0]))
    return game.words[card] if isinstance(card, int) else None


def clue(game):
    word, number, meant = together.give_clue(*mind(game, game.awaited[0]))
    assert number == len(meant)
    return word, {game.words[card] for card in meant}


def belief_of_b(game, *fits):
    """By word, B's chances of a target and of a stop card on A's key, after clues that fit these words."""
    rows = [np.array([5.0 * (word in fit) for word in WORDS]) for fit in fits]
    belief = believe(together_view(game), key_view(game, "bo"), rows)
    return {word: pytest.approx(pair, abs=1e-4) for word, *pair in zip(WORDS, *belief, strict=True)}


def test_before_any_clue_its_own_key_gives_the_odds_of_the_overlap():
    belief = belief_of_b(fresh())
    assert belief["TT1"] == [3 / 9, 1 / 9]
    assert belief["NN1"] == [5 / 13, 1 / 13]
    assert belief["SS1"] == [1 / 3, 1 / 3]


def test_once_it_has_found_the_target_among_its_own_stop_cards_it_knows_that_the_other_two_are_not():
    belief = belief_of_b(clued(turn(turn(fresh(), "TS1"), "NN1")), [], ["NS1", "SS1"])
    assert belief["NS1"] == [0, 1 / 2]
    assert belief["SS1"] == [0, 1 / 2]


def test_once_it_has_found_the_three_shared_targets_it_knows_that_its_other_targets_are_its_own():
    assert belief_of_b(turn(fresh(), "TT1", "TT2", "TT3"), [])["NT1"] == [0, 1 / 6]


def test_it_lets_its_own_key_choose_between_two_cards_that_suit_a_clue():
    # Lemon suits "citrus" best, but it is one of B's stop cards, whose one target is already found.
    game = meadow(volcano="lemon", apple="peach", pear="anchor")
    assert guess(clued(game, "citrus", 1)) == "lemon"
    game = turn(turn(game, "shark"), "ghost")
    assert guess(clued(game, "citrus", 1)) == "peach"


def test_it_takes_the_cards_that_a_clue_means_and_then_stops():
    game = clued(meadow(), "orchestra", 2)
    for _ in range(2):
        assert guess(game) in ("violin", "trumpet")
        game = guessed(game, guess(game))
    assert guess(game) is None


def test_it_goes_back_to_an_earlier_clue_that_it_had_not_finished():
    game = turn(stopped(guessed(clued(meadow(), "fruit", 2), "apple")), "ghost")
    assert guess(guessed(clued(game, "teeth", 1), "dentist")) == "pear"


def test_it_reads_nought_as_a_warning():
    assert guess(clued(meadow(), "stripes", 1)) == "tiger"
    assert guess(clued(meadow(), "stripes", 0)) != "tiger"


def test_it_stops_when_the_other_key_is_cleared_but_never_at_the_last_chance():
    assert guess(guessed(clued(fresh(), number="unlimited"), *ON_A)) is None
    assert guess(wasted(fresh(), 9)) is not None


def test_f23_it_can_leave_the_last_chance_to_its_partner_until_it_is_sure_of_a_card():
    blind = wasted(fresh(), 9)
    assert together.guess(*mind(blind, "bo"), may_wait=True) == "too_risky"
    told = guessed(clued(replace(wasted(fresh(), 8), words=meadow().words), "teeth", 1), "hammer")
    assert told.words[together.guess(*mind(told, "bo"), may_wait=True)] == "dentist"


def test_its_clue_is_for_its_own_keys_targets_and_keeps_clear_of_its_stop_cards():
    game = meadow(dentist="plum")
    assert clue(game)[1] == {"apple", "pear", "plum"}
    assert clue(meadow(dentist="plum", wedding="peach", tiger="cherry"))[1] == {"violin", "trumpet"}


def test_a_card_that_the_partner_has_tried_no_longer_stands_in_a_clues_way():
    game = meadow(dentist="plum", hammer="peach", snow="cherry")
    assert clue(game)[1] != {"apple", "pear", "plum"}
    for tried, wasted_by_a in (("peach", "ghost"), ("cherry", "magnet")):
        game = turn(turn(game, tried), wasted_by_a)
    assert clue(game)[1] >= {"apple", "pear", "plum"}


def test_two_computers_win_with_legal_clues_that_they_never_repeat():
    outcomes = []
    for seed in range(3):
        rng = Random(seed)
        *positions, last = together_positions(together_game(rng), rng)
        for game in positions:
            if game.phase == "guessing" and not game.search.turns[-1].guesses:
                assert (
                    judge_field(game.search.turns[-1].clue.word, game.visible_words, DEFAULT, size=5).verdict
                    == "ok"
                )
        assert len({turn.clue.word for turn in last.search.turns}) == len(last.search.turns)
        outcomes.append(last.search.outcome)
    assert outcomes.count("won") >= 2


@pytest.mark.parametrize("strength", ["gentle", "steady"])
def test_a_game_of_words_that_it_does_not_know_still_ends(strength):
    rng, nonsense = Random(0), [f"zq{a}{b}xv" for a in "bcdfg" for b in "jkpqv"]
    *_, last = together_positions(together_game(rng, words=nonsense), rng, strength)
    assert last.search.outcome == "lost"
