"""Setting up (C1–C5, C10)."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from wordmeadow.rules.clover import scoresheet
from wordmeadow.rules.clover.cards import Placement
from wordmeadow.rules.clover.scoresheet import CARDS, PuzzleScore, Scoresheet
from wordmeadow.rules.clover.state import Game, Puzzle
from wordmeadow.rules.refusal import require

DECOYS = range(1, 5)


def keywords_needed(puzzles: int, decoys: int) -> int:
    """Four for every card.

    >>> keywords_needed(6, 2)
    144
    """
    return puzzles * (CARDS + decoys) * 4


def deal(
    seats: Sequence[str],
    keywords: Sequence[str],
    rng: Random,
    *,
    first: str | None = None,
    decoys: int = 1,
    remedy: bool = True,
    puzzle_night: bool = False,
) -> Game:
    """A new game. Lots are drawn for the first presenter unless the group chose one (C5)."""
    require(seats, "clover_players", count=0)
    sheet = scoresheet.start(seats, first or rng.choice(seats), puzzle_night=puzzle_night)
    require(decoys in DECOYS, "decoys")
    needed = keywords_needed(len(seats), decoys)
    require(len(keywords) >= needed, "too_few_words", needed=needed, count=len(keywords))
    require(len(set(keywords)) == len(keywords), "keyword_twice")
    drawn = rng.sample(keywords, needed)
    puzzles = tuple(
        deal_puzzle(number, line.maker, drawn[number :: len(seats)], rng)
        for number, line in enumerate(sheet.lines)
    )
    return Game(sheet, puzzles, decoys, remedy, dealt=len(puzzles))


def deal_puzzle(number: int, maker: str, keywords: Sequence[str], rng: Random) -> Puzzle:
    """Make cards of `keywords`, and pick four of them as the maker's square.

    The layout is drawn after the cards, and apart from them. So nothing about a loose card (its place, its
    rotation or its words) can tell where it belongs, or whether it is a decoy.
    """
    shuffled = rng.sample(keywords, len(keywords))
    cards = tuple(tuple(shuffled[at : at + 4]) for at in range(0, len(shuffled), 4))
    layout = tuple(Placement(card, rng.randrange(4)) for card in rng.sample(range(len(cards)), CARDS))
    return Puzzle(number, maker, cards, layout)


def pose(puzzle: Puzzle, maker: str, solver: str) -> Game:
    """A game of one ready-made puzzle, whose maker is not at the table."""
    sheet = Scoresheet((maker, solver), (PuzzleScore(maker),))
    fresh = replace(puzzle, number=0, maker=maker, finished=True, attempts=())
    return Game(sheet, (fresh,), len(puzzle.cards) - CARDS, remedy=False, dealt=1, left=(maker,), turn=1)
