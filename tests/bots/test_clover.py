from itertools import permutations, product
from random import Random
from statistics import mean

import numpy as np
import pytest

from tests.bots.tables import checked, clover_points, clover_puzzle, hand, posed
from wordmeadow.bots import clover
from wordmeadow.bots.clover import arrangements
from wordmeadow.bots.strength import STRENGTHS
from wordmeadow.rules.clover.cards import SIDES, Placement, keywords_from, pair, square
from wordmeadow.words.judge import judge_clover
from wordmeadow.words.languages import DEFAULT

CARDS = (
    ("desert", "bread", "violin", "magnet"),
    ("tiger", "pencil", "morning", "castle"),
    ("ladder", "button", "ghost", "tennis"),
    ("horse", "cloud", "dentist", "stripe"),
    ("winter", "beach", "carrot", "pirate"),
)
LAYOUT = (Placement(0, 3), Placement(1, 2), Placement(3, 1), Placement(4, 2))
CLUES = ("breakfast", "knight", "snow", "orchestra")
GOOD_CLUES = ("breakfast", "knight", "snow", "sand")
NONSENSE = [f"zq{a}{b}xv" for a in "bcdfgh" for b in "jkpqvw"]


def test_c6_a_maker_links_both_words_as_a_person_would():
    assert clover.second_opinion(["bread", "morning"], DEFAULT) in ("breakfast", "toast")
    assert clover.second_opinion(["horse", "stripe"], DEFAULT) == "zebra"


def test_a_maker_keeps_clear_of_its_other_words():
    first = clover.second_opinion(["apple", "banana"], DEFAULT)
    assert first == "fruit"
    assert clover.second_opinion(["apple", "banana", "fruit"], DEFAULT) != first


@pytest.mark.parametrize("strength", STRENGTHS)
def test_c9_a_maker_writes_four_different_clues_that_the_judge_calls_ok(strength):
    rng = Random(1)
    for _ in range(6):
        laid = clover_puzzle(rng).square
        clues = clover.write_clues(hand(laid), strength, rng, DEFAULT)
        assert len(set(clues)) == 4
        assert {judge_clover(clues[side], keywords_from(laid, side), DEFAULT).verdict for side in SIDES} == {
            "ok"
        }
        assert all(map(DEFAULT.sense.may_say, clues))


def test_sides_that_ask_for_the_same_clue_get_different_ones():
    fruit = ("apple", "pear", "plum", "peach", "cherry", "mango", "grape", "melon")
    laid = tuple(tuple(fruit[(2 * slot + edge) % 8] for edge in SIDES) for slot in SIDES)
    assert len(set(clover.write_clues(hand(laid), "sharp", Random(0), DEFAULT))) == 4


def test_with_unknown_words_it_still_writes_and_solves_legally():
    rng = Random(2)
    puzzle = clover_puzzle(rng, words=NONSENSE)
    clues = clover.write_clues(hand(puzzle.square), "sharp", rng, DEFAULT)
    assert {
        judge_clover(clues[side], keywords_from(puzzle.square, side), DEFAULT).verdict for side in SIDES
    } == {"ok"}
    assert len({card for card, _ in clover.solve(posed(puzzle.cards, clues), "sharp", rng, DEFAULT)}) == 4
    assert not clover.is_solvable(puzzle.cards, clues, puzzle.layout, DEFAULT)
    assert clover.second_opinion(["bread", NONSENSE[0]], DEFAULT) is None


def test_a_solver_rebuilds_a_square_from_fair_clues():
    assert [pair(square(CARDS, LAYOUT), side) for side in SIDES] == [
        ("bread", "morning"),
        ("castle", "horse"),
        ("cloud", "winter"),
        ("beach", "desert"),
    ]
    assert clover.solve(posed(CARDS, GOOD_CLUES), "sharp", Random(0), DEFAULT) == LAYOUT


def test_a_puzzle_is_solvable_only_for_the_layout_that_all_its_clues_fit():
    assert clover.is_solvable(CARDS, GOOD_CLUES, LAYOUT, DEFAULT)
    assert not clover.is_solvable(CARDS, CLUES, LAYOUT, DEFAULT)
    assert not clover.is_solvable(CARDS, GOOD_CLUES, LAYOUT[::-1], DEFAULT)


def test_a_puzzle_is_not_solvable_when_a_decoy_fits_as_well():
    twin = ("sahara", "loaf", "harp", "iron")
    assert not clover.is_solvable((*CARDS, twin), GOOD_CLUES, LAYOUT, DEFAULT)


@pytest.mark.parametrize("decoys", [1, 4])
def test_c18_a_second_attempt_keeps_right_cards_and_repeats_no_wrong_placement(decoys):
    rng = Random(decoys)
    for right in product([False, True], repeat=4):
        puzzle = clover_puzzle(rng, decoys)
        view = posed(puzzle.cards, CLUES)
        first = clover.solve(view, "sharp", rng, DEFAULT)
        layout = tuple(
            p if kept else Placement(p.card, (p.rotation + 1) % 4)
            for p, kept in zip(first, right, strict=True)
        )
        second = clover.solve(checked(view, first, layout), rng.choice(STRENGTHS), rng, DEFAULT)
        assert tuple(now == before for now, before in zip(second, first, strict=True)) == right
        assert len({card for card, _ in second}) == 4


def test_scoring_all_arrangements_at_once_agrees_with_laying_each_out():
    fit = np.random.default_rng(0).random((4, 20, 20), dtype=np.float32)
    totals = arrangements.totals(arrangements.side_scores(fit))
    cards = [tuple(range(4 * card, 4 * card + 4)) for card in range(5)]
    assert np.isfinite(totals).sum() == 30_720
    rng = Random(0)
    for order in permutations(range(5), 4):
        arrangement = tuple(Placement(card, rng.randrange(4)) for card in order)
        laid = square(cards, arrangement)
        by_hand = sum(fit[side, *pair(laid, side)] for side in SIDES)
        assert totals[tuple(map(arrangements.number, arrangement))] == pytest.approx(by_hand, rel=1e-5)


def test_a_sharp_solver_scores_more_than_a_gentle_one():
    rng = Random(3)
    puzzles = [clover_puzzle(rng, decoys=2) for _ in range(25)]
    views = [
        posed(puzzle.cards, clover.write_clues(hand(puzzle.square), "sharp", rng, DEFAULT))
        for puzzle in puzzles
    ]
    sharp, gentle = (
        mean(
            clover_points(view, puzzle.layout, strength, rng)
            for view, puzzle in zip(views, puzzles, strict=True)
        )
        for strength in ("sharp", "gentle")
    )
    assert sharp > max(gentle, 5)
