"""The computer as Clover's maker and solver."""

from collections.abc import Sequence
from random import Random

from wordmeadow.bots import arrangements
from wordmeadow.bots.clues import first_allowed, linking_clues
from wordmeadow.bots.explanation import Explanation, explain
from wordmeadow.bots.strength import TEMPERAMENTS, Strength, blurred
from wordmeadow.rules.clover.cards import SIDES, Arrangement, Card, keywords_from, pair, square
from wordmeadow.rules.clover.view import HandView, PuzzleView
from wordmeadow.words import sense
from wordmeadow.words.judge import judge_clover
from wordmeadow.words.sense import Scores

__all__ = ["Explanation", "explain", "is_solvable", "second_opinion", "solve", "write_clues"]

# Two keywords that are alike fit the same clues, so the second fit is partly an echo of the first.
ECHO = 0.3
# A puzzle is offered only if its layout is this likely, and no keyword hangs by a thread.
CLEAR_CHANCE = 0.8
WEAKEST_FIT = 2.3


def write_clues(hand: HandView, strength: Strength, rng: Random) -> tuple[str, str, str, str]:
    """Four different clues that the judge calls ok, for north, east, south and west."""
    clues: list[str] = []
    for side in SIDES:
        words = keywords_from(hand.square, side)
        ranked = linking_clues(words[:2], words[2:], whim=TEMPERAMENTS[strength].whim, rng=rng)
        clues.append(first_allowed(ranked, words, judge_clover, taken=clues))
    north, east, south, west = clues
    return north, east, south, west


def second_opinion(side_words: Sequence[str]) -> str | None:
    """Its own clue for the first two of `side_words`, which come in the judge's order.

    None if it does not know both.
    """
    if not all(map(sense.knows, side_words[:2])):
        return None
    return first_allowed(linking_clues(side_words[:2], side_words[2:]), side_words, judge_clover)


def solve(puzzle: PuzzleView, strength: Strength, rng: Random) -> Arrangement:
    """Its next attempt, in the light of any check so far."""
    keywords = _keywords(puzzle.cards)
    fit = blurred(sense.fit(puzzle.clues, keywords), TEMPERAMENTS[strength].blur, rng)
    sides = arrangements.after_checks(_side_scores(fit, keywords), puzzle.attempts)
    # The first attempt aims at the bonus (C17); the second scores card by card (C19).
    return arrangements.most_cards_right(sides) if puzzle.attempts else arrangements.likeliest(sides)


def is_solvable(cards: Sequence[Card], clues: Sequence[str], layout: Arrangement) -> bool:
    """Whether every clue fits both its keywords, and the clues single out `layout` by a clear margin."""
    laid, keywords = square(cards, layout), _keywords(cards)
    if any(sense.fit([clues[side]], pair(laid, side)).min() < WEAKEST_FIT for side in SIDES):
        return False
    chances = arrangements.chances(_side_scores(sense.fit(clues, keywords), keywords))
    return bool(chances[tuple(map(arrangements.number, layout))] >= CLEAR_CHANCE)


def _keywords(cards: Sequence[Card]) -> list[str]:
    return [keyword for card in cards for keyword in card]


def _side_scores(fit: Scores, keywords: Sequence[str]) -> Scores:
    return arrangements.side_scores(fit[:, :, None] + fit[:, None, :] - ECHO * sense.fit(keywords, keywords))
