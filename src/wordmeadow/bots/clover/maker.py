"""Clover's maker: a clue for each side."""

from collections.abc import Iterator, Sequence
from random import Random

from wordmeadow.bots.clues import first_allowed, linking_clues
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import SKILLS, Strength
from wordmeadow.rules.clover.cards import SIDES, keywords_from
from wordmeadow.rules.clover.view import HandView
from wordmeadow.words.judge import judge_clover
from wordmeadow.words.languages import Language


def write_clues(
    hand: HandView, strength: Strength, rng: Random, language: Language
) -> tuple[str, str, str, str]:
    """Four different clues that the judge calls ok, for north, east, south and west."""
    north, east, south, west = clues_in_turn(hand, strength, rng, language)
    return north, east, south, west


def clues_in_turn(hand: HandView, strength: Strength, rng: Random, language: Language) -> Iterator[str]:
    clues: list[str] = []
    for side in SIDES:
        words = keywords_from(hand.square, side)
        ranked = linking_clues(
            words[:2], words[2:], language, clue_noise=SKILLS[strength].clue_noise, rng=rng
        )
        clues.append(first_allowed(ranked, words, judge_clover, language, taken=clues))
        yield clues[-1]


def second_opinion(side_words: Sequence[str], language: Language) -> str | None:
    """Its own clue for the first two of `side_words`, which come in the judge's order.

    None if it does not know both.
    """
    if not all(map(sense_of(language).knows, side_words[:2])):
        return None
    return first_allowed(
        linking_clues(side_words[:2], side_words[2:], language), side_words, judge_clover, language
    )
