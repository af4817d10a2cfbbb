"""The puzzles that the computer sets for the dailies."""

from itertools import combinations
from random import Random

from wordmeadow.bots.clover import is_solvable
from wordmeadow.bots.clover.setter import RECIPES, set_puzzle
from wordmeadow.bots.clover.solver import WEAKEST_FIT
from wordmeadow.bots.field.setter import MOST_TURNS, set_board
from wordmeadow.rules.clover.cards import SIDES, keywords_from, pair
from wordmeadow.rules.field import race
from wordmeadow.rules.field.script import next_clue
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT


def test_every_level_is_fair_and_a_harder_one_has_less_direct_clues_and_more_lures():
    plainest, lures = [], []
    for level in RECIPES:
        puzzle = set_puzzle(level, Random(1), DEFAULT)
        clues, words = [clue.text for clue in puzzle.clues], {word for card in puzzle.cards for word in card}
        assert len(words) == 20
        assert is_solvable(puzzle.cards, clues, puzzle.layout, DEFAULT)
        pairs = [pair(puzzle.square, side) for side in SIDES]
        for side, clue in enumerate(clues):
            assert judge_clover(clue, keywords_from(puzzle.square, side), DEFAULT).verdict == "ok"
        plainest.append(max(DEFAULT.sense.aptness([clues[side]], pairs[side]).max() for side in SIDES))
        unused = sorted(words.difference(*pairs))
        lures.append((DEFAULT.sense.fit(clues, unused).max(axis=0) >= WEAKEST_FIT).sum())
        assert lures[-1] >= RECIPES[level].lures
    assert plainest[0] > plainest[2]
    assert lures[0] < lures[2]


def test_the_daily_field_has_a_legal_clue_for_hidden_cards_whatever_has_been_revealed():
    board = set_board(Random(1), DEFAULT)
    own, neutral = ([at for at, role in enumerate(board.key.roles) if role == r] for r in ("A", "neutral"))
    given = set()
    for found in (cards for count in range(9) for cards in combinations(own, count)):
        for misses in range(3):
            played = race.Race(board.key, (race.Turn("A", guesses=(*found, *neutral[:misses])),))
            clue = next_clue(board.script, played)
            assert len(clue.meant) == clue.number > 0
            assert set(clue.meant) <= set(own) - set(found)
            given.add(clue.word)
    assert {judge_field(word, board.words, DEFAULT, size=5).verdict for word in given} == {"ok"}

    played = race.start(board.key)
    while played.phase != "over":
        played = race.give_clue(played, clue := next_clue(board.script, played))
        for card in clue.meant:
            played = race.reveal(played, card)
        played = played if played.winner else race.stop(played)
    assert played.winner == "A"
    assert len(played.turns) <= MOST_TURNS
