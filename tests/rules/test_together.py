"""The words of the board say what they are: see `tests/support/together.py`. Side A begins unless stated."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.support.refusals import refused
from tests.support.together import (
    KEYS,
    ON_A,
    ONLY_ON_B,
    SIDES,
    WORDS,
    clued,
    fresh,
    guessed,
    stopped,
    turn,
    wasted,
)
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.together import play
from wordmeadow.rules.together.deal import deal
from wordmeadow.rules.together.keys import are_fair, deal_keys
from wordmeadow.rules.together.view import key_view, together_view


def won(after=0, difficulty="standard"):
    """A win in two turns, after an even number of wasted ones."""
    return turn(turn(wasted(fresh(difficulty), after), *ON_A), *ONLY_ON_B)


def test_f20_two_people_are_enough_but_each_side_needs_one():
    assert deal({"A": ["ann"], "B": ["bo"]}, WORDS, Random(0)).players == ("ann", "bo")
    with refused("together.needs_player"):
        deal({"A": ["ann", "bo"], "B": []}, WORDS, Random(0))
    with refused("seated_twice"):
        deal({"A": ["ann"], "B": ["ann"]}, WORDS, Random(0))


def test_f20_the_board_is_25_different_words():
    assert sorted(deal(SIDES, WORDS, Random(0)).words) == sorted(WORDS)
    with refused("too_few_words"):
        deal(SIDES, WORDS[1:], Random(0))
    with refused("keyword_twice"):
        deal(SIDES, [*WORDS, WORDS[0]], Random(0))


@pytest.mark.parametrize("seed", range(5))
def test_f20_the_keys_overlap_as_the_table_says(seed):
    game = deal(SIDES, WORDS, Random(seed))
    keys = game.search.keys
    pairs = Counter(zip(keys["A"], keys["B"], strict=True))
    order = ("target", "neutral", "stop")
    assert [[pairs[a, b] for b in order] for a in order] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]
    assert together_view(game).to_find == 15
    assert are_fair(keys)
    assert not are_fair({"A": keys["A"], "B": keys["A"]})
    assert not are_fair({"A": keys["A"]})


def test_f20_any_card_can_have_any_pair_of_roles():
    rng = Random(0)
    dealt = [deal_keys(rng) for _ in range(400)]
    assert len({(card, keys["A"][card], keys["B"][card]) for keys in dealt for card in range(25)}) == 25 * 9


def test_f20_a_side_sees_its_own_key_and_nobody_sees_both_until_the_end():
    game = turn(fresh(), "TN1")
    assert [key_view(game, seat).roles for seat in ("ann", "abe", "bo")] == [KEYS["A"], KEYS["A"], KEYS["B"]]
    assert key_view(game, "watcher") is None
    view = together_view(game)
    assert (view.keys, view.turns[0].clue.meant, view.turns[0].clue.verdict) == (None, None, None)
    over = together_view(play.end_unfinished(game))
    assert (over.keys, over.turns[0].clue.meant, over.turns[0].clue.verdict) == (KEYS, (0,), "ok")


def test_f20_a_find_does_not_tell_the_table_what_the_card_is_on_the_finders_own_key():
    b = list(KEYS["B"])
    b[0], b[3] = b[3], b[0]
    redrawn = replace(fresh(), search=replace(fresh().search, keys={**KEYS, "B": tuple(b)}))
    assert together_view(turn(fresh(), "TT1")) == together_view(turn(redrawn, "TT1"))


@pytest.mark.parametrize(("first", "second"), [("abe", "bo"), ("bo", "ann")])
def test_f21_either_side_begins_and_then_they_alternate(first, second):
    game = fresh()
    assert game.awaited == ("ann", "abe", "bo")
    game = play.give_clue(game, first, Clue("one", 1))
    with refused("together.not_your_guess"):
        guessed(game, "TT1", seat=first)
    with refused("together.still_guessing"):
        play.give_clue(game, second, Clue("two", 1))
    game = stopped(guessed(game, "TT1", seat=second))
    with refused("together.not_your_clue"):
        play.give_clue(game, first, Clue("two", 1))
    assert first in play.give_clue(game, second, Clue("two", 1)).awaited


def test_f21_a_side_may_leave_the_first_clue_to_the_other():
    game = play.let_begin(fresh(), "ann")
    assert (game.awaited, game.search.turns_left) == (("bo",), 9)
    with refused("together.has_begun"):
        play.let_begin(game, "ann")
    with refused("together.has_begun"):
        play.let_begin(turn(fresh(), "TT1"), "bo")


def test_f21_a_clue_is_a_word_with_the_numbers_of_the_large_field():
    for number in (0, 9, "unlimited"):
        assert clued(fresh(), number=number).phase == "guessing"
    for number in (-1, 10):
        with refused("large_number"):
            clued(fresh(), number=number)
    with refused("empty_clue"):
        clued(fresh(), word="")
    with refused("no_such_card"):
        play.give_clue(fresh(), "ann", Clue("one", 1, meant=(25,)))
    with refused("not_playing"):
        play.give_clue(fresh(), "watcher", Clue("one", 1))


def test_f21_a_side_guesses_after_a_clue_at_least_once_and_with_no_cap():
    with refused("together.wait_for_clue"):
        guessed(fresh(), "TT1")
    game = clued(fresh(), number=1)
    with refused("together.guess_once"):
        stopped(game)
    for card in (-1, 25):
        with refused("no_such_card"):
            play.reveal(game, "bo", card)
    game = guessed(game, *ON_A[:8])
    assert game.phase == "guessing"
    with refused("together.not_your_guess"):
        play.stop(game, "ann")


@pytest.mark.parametrize("word", ["TT1", "TN1", "TS1", "NT1", "NN1", "NS1", "ST1", "SN1", "SS1"])
@pytest.mark.parametrize(("giver", "letter"), [("ann", 0), ("bo", 1)])
def test_f21_a_guess_is_checked_against_the_clue_givers_key_alone(word, giver, letter):
    view = together_view(guessed(play.give_clue(fresh(), giver, Clue("one", 1)), word))
    expected = {"T": ("guessing", 14, None), "N": ("clue", 15, None), "S": ("over", 15, "lost")}
    assert (view.phase, view.to_find, view.outcome) == expected[word[letter]]


def test_f21_a_target_is_found_for_both_sides():
    game = clued(turn(fresh(), "TS1"))
    with refused("together.already_found"):
        guessed(game, "TS1")
    assert "TS1" not in game.visible_words


def test_f21_a_neutral_card_is_closed_in_that_direction_only():
    game = turn(fresh(), "NT1")
    card, view = WORDS.index("NT1"), together_view(game)
    assert (view.guessed["B"][card], view.guessed["A"][card]) == ("neutral", None)
    assert "NT1" in game.visible_words
    assert together_view(turn(game, "NT1")).to_find == 14
    with refused("together.already_tried"):
        guessed(clued(turn(game, "NT2")), "NT1")


def test_f21_a_card_that_both_sides_have_tried_counts_as_covered():
    assert "NN1" not in turn(turn(fresh(), "NN1"), "NN1").visible_words


def test_f10_the_side_that_gave_the_clue_is_silent_until_the_turn_ends():
    game = clued(fresh())
    assert [game.is_silenced(seat) for seat in ("ann", "abe", "bo", "watcher")] == [True, True, False, False]
    assert not any(map(guessed(game, "NN1").is_silenced, game.players))


@pytest.mark.parametrize(("difficulty", "turns"), [("easy", 11), ("standard", 9), ("hard", 8)])
def test_f22_the_difficulty_sets_the_turns(difficulty, turns):
    game = deal(SIDES, WORDS, Random(0), difficulty)
    assert together_view(game).turns_allowed == together_view(game).turns_left == turns
    assert wasted(fresh(difficulty), turns - 1).phase == "clue"
    assert wasted(fresh(difficulty), turns).phase == "last_chance"


@pytest.mark.parametrize("words", [["NN1"], ["TT1"], ["TT1", "TT2", "NN1"], ON_A])
def test_f22_a_turn_uses_exactly_one_however_it_ends(words):
    assert guessed(clued(fresh()), *words[:-1]).search.turns_left == 9
    assert turn(fresh(), *words).search.turns_left == 8


def test_f22_a_side_whose_targets_are_all_found_gives_no_more_clues():
    game = turn(fresh(), *ON_A)
    assert together_view(game).cleared == ("A",)
    for word in ONLY_ON_B[:3]:
        assert game.awaited == ("bo",)
        with refused("together.key_is_cleared"):
            play.give_clue(game, "ann", Clue("one", 1))
        game = turn(game, word)


def test_f22_a_side_can_clear_its_own_key_by_guessing():
    game = turn(turn(fresh(), *ON_A[1:]), "TT1")
    assert (game.search.cleared, game.awaited) == (("A",), ("bo",))


def test_f22_everyone_wins_with_the_fifteenth_target_and_not_before():
    game = guessed(clued(turn(fresh(), *ON_A)), *ONLY_ON_B[1:])
    assert (game.search.outcome, together_view(game).to_find) == (None, 1)
    view = together_view(guessed(game, ONLY_ON_B[0]))
    assert (view.outcome, view.phase, view.awaited, view.turns_left) == ("won", "over", (), 7)
    assert [row.rule for row in view.record[-2:]] == ["F21", "F22"]
    with refused("game_over"):
        play.give_clue(won(), "ann", Clue("one", 1))


def test_f23_the_last_turn_is_played_out_and_then_there_are_no_more_clues():
    game = guessed(clued(wasted(fresh(), 8)), "TT1", "TT2")
    assert (game.phase, game.search.turns_left) == ("guessing", 1)
    game = stopped(game)
    assert (game.phase, game.search.turns_left) == ("last_chance", 0)
    for seat in game.players:
        with refused("together.no_turns_left"):
            play.give_clue(game, seat, Clue("one", 1))
        with refused("together.no_turns_left"):
            play.stop(game, seat)


def test_f23_either_side_guesses_in_any_order_against_the_others_key():
    game = wasted(fresh(), 9)
    for seat, word in [("bo", "TS1"), ("bo", "TN1"), ("abe", "ST1"), ("bo", "TN2"), ("ann", "TT1")]:
        assert game.awaited == ("ann", "abe", "bo")
        game = guessed(game, word, seat=seat)
    game = guessed(game, "TT2", "TT3", "TN3", "TN4", "TN5", seat="bo")
    assert game.awaited == ("ann", "abe")
    view = together_view(guessed(game, *ONLY_ON_B[:-1]))
    assert (view.outcome, view.record[-1].rule) == ("won", "F23")


@pytest.mark.parametrize("word", ["NT1", "NN7", "ST1"])
def test_f23_anything_but_a_target_loses(word):
    assert guessed(wasted(fresh(), 9), word, seat="bo").search.outcome == "lost"


def test_f23_a_card_that_a_side_has_tried_stays_closed_to_it():
    with refused("together.already_tried"):
        guessed(wasted(fresh(), 9), "NN1", seat="bo")


def test_f14_ending_early_takes_both_sides_and_an_offer_can_be_taken_back():
    game = play.offer_to_end(play.offer_to_end(fresh(), "ann"), "abe")
    assert (game.phase, game.offers_to_end) == ("clue", ("A",))
    assert play.offer_to_end(play.offer_to_end(game, "abe", offered=False), "bo").phase == "clue"
    view = together_view(play.offer_to_end(game, "bo"))
    assert (view.outcome, view.offers_to_end, view.record[-1].result) == ("unfinished", (), "unfinished")


def test_a_latecomer_shares_a_key_and_the_game_ends_only_when_a_side_is_empty():
    game = play.join(play.leave(fresh(), "ann"), "bea", "B")
    assert game.sides == {"A": ("abe",), "B": ("bo", "bea")}
    assert (key_view(game, "bea").side, key_view(game, "ann")) == ("B", None)
    with refused("already_playing"):
        play.join(game, "abe", "B")
    assert play.leave(game, "bo").phase == "clue"
    assert play.leave(game, "abe").search.outcome == "unfinished"


def test_f15_b6_the_record_has_a_row_for_each_guess_and_stop_with_the_people_who_made_them():
    game = play.give_clue(fresh(), "bo", Clue("one", 1, by="Bo"))
    game = play.stop(play.reveal(game, "abe", 0, by="Abe"), "ann", by="Ann")
    game = play.reveal(play.give_clue(game, "ann", Clue("two", 2, by="Ann")), "bo", 15, by="Bea")
    rows = [
        (r.turn, r.side, r.clue, r.card, r.result, r.giver, r.guesser) for r in together_view(game).record
    ]
    assert rows == [
        (0, "A", "one", 0, "target", "Bo", "Abe"),
        (0, "A", "one", None, "stopped", "Bo", "Ann"),
        (1, "B", "two", 15, "neutral", "Ann", "Bea"),
    ]


def test_a_score_is_the_targets_found_and_for_a_win_the_turns_to_spare():
    at_last_chance = guessed(guessed(wasted(fresh(), 9), *ON_A, seat="bo"), *ONLY_ON_B)
    games = (fresh(), play.end_unfinished(turn(fresh(), "TT1")), turn(fresh(), "TT1", "TT2", "SS1"))
    assert [game.search.score for game in games] == [None, None, 2]
    assert [game.search.score for game in (won(), won(4), won(4, "easy"), at_last_chance)] == [22, 18, 20, 15]
