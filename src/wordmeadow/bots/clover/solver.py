"""Clover's solver: the arrangement that fits the clues, and whether one clearly does."""

from collections.abc import Sequence
from random import Random

from wordmeadow.bots.clover import arrangements
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import SKILLS, Strength, misjudged
from wordmeadow.rules.clover.cards import SIDES, Arrangement, Card, pair, square
from wordmeadow.rules.clover.view import PuzzleView
from wordmeadow.words.languages import Language
from wordmeadow.words.sense import Scores, WordSense

# A puzzle is offered only if its layout is this likely, and no keyword hangs by a thread.
CLEAR_CHANCE = 0.8
WEAKEST_FIT = 2.3


def solve(puzzle: PuzzleView, strength: Strength, rng: Random, language: Language) -> Arrangement:
    """Its next attempt, in the light of any check so far."""
    sense, keywords = sense_of(language), _keywords(puzzle.cards)
    fit = misjudged(sense.fit(puzzle.clues, keywords), SKILLS[strength], rng)
    sides = arrangements.after_checks(_side_scores(fit, keywords, sense), puzzle.attempts)
    # The first attempt aims at the bonus (C17); the second scores card by card (C19).
    return arrangements.most_cards_right(sides) if puzzle.attempts else arrangements.likeliest(sides)


def is_solvable(cards: Sequence[Card], clues: Sequence[str], layout: Arrangement, language: Language) -> bool:
    """Whether every clue fits both its keywords, and the clues single out `layout` by a clear margin."""
    sense, laid, keywords = sense_of(language), square(cards, layout), _keywords(cards)
    if not all(fits_both(clues[side], pair(laid, side), language) for side in SIDES):
        return False
    chances = arrangements.chances(_side_scores(sense.fit(clues, keywords), keywords, sense))
    return bool(chances[tuple(map(arrangements.number, layout))] >= CLEAR_CHANCE)


def fits_both(clue: str, keywords: Sequence[str], language: Language) -> bool:
    return bool(sense_of(language).fit([clue], keywords).min() >= WEAKEST_FIT)


def _keywords(cards: Sequence[Card]) -> list[str]:
    return [keyword for card in cards for keyword in card]


def _side_scores(fit: Scores, keywords: Sequence[str], sense: WordSense) -> Scores:
    return arrangements.side_scores(
        fit[:, :, None] + fit[:, None, :] + sense.likeness(keywords, chosen=False)
    )
