"""Setting up (C1–C5, C10, C26, C27)."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from wordmeadow.rules.clover import scoresheet
from wordmeadow.rules.clover.cards import Placement
from wordmeadow.rules.clover.scoresheet import CARDS, PuzzleScore, Scoresheet
from wordmeadow.rules.clover.state import Game, Puzzle
from wordmeadow.rules.clover.variants.big_table import pick_makers
from wordmeadow.rules.clover.variants.short_list import fresh_cards, share_out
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
    makers: Sequence[str] | None = None,
    decoys: int = 1,
    remedy: bool = True,
    puzzle_night: bool = False,
    short_list: bool = False,
) -> Game:
    """A new game. Lots are drawn for the first presenter unless the group chose one (C5).

    A big table that does not name its `makers` takes them in seat order (C26). With `short_list`,
    `keywords` are the whole list, and need only fill one puzzle (C27).
    """
    require(seats, "clover_players", count=0)
    makers = makers or pick_makers(seats, first=first)
    sheet = scoresheet.start(seats, first or rng.choice(makers), makers=makers, puzzle_night=puzzle_night)
    require(decoys in DECOYS, "decoys")
    needed = keywords_needed(1 if short_list else len(makers), decoys)
    require(len(keywords) >= needed, "too_few_words", needed=needed, count=len(keywords))
    require(len(set(keywords)) == len(keywords), "keyword_twice")
    shares = share_out(keywords, len(makers), keywords_needed(1, decoys), rng)
    puzzles: list[Puzzle] = []
    for line, share in zip(sheet.lines, shares, strict=True):
        puzzles.append(deal_puzzle(len(puzzles), line.maker, share, rng, after=puzzles))
    return Game(sheet, tuple(puzzles), decoys, remedy, dealt=len(puzzles), short_list=short_list)


def deal_puzzle(
    number: int, maker: str, keywords: Sequence[str], rng: Random, after: Sequence[Puzzle] = ()
) -> Puzzle:
    """Make cards of `keywords`, unlike those that it comes `after`, and pick four as the maker's square.

    The layout is drawn after the cards, and apart from them. So nothing about a loose card (its place, its
    rotation or its words) can tell where it belongs, or whether it is a decoy.
    """
    cards = fresh_cards(keywords, (card for puzzle in after for card in puzzle.cards), rng)
    layout = tuple(Placement(card, rng.randrange(4)) for card in rng.sample(range(len(cards)), CARDS))
    return Puzzle(number, maker, cards, layout)


def pose(puzzle: Puzzle, maker: str, solver: str) -> Game:
    """A game of one ready-made puzzle, whose maker is not at the table."""
    sheet = Scoresheet((maker, solver), (PuzzleScore(maker),))
    fresh = replace(puzzle, number=0, maker=maker, finished=True, attempts=())
    return Game(sheet, (fresh,), len(puzzle.cards) - CARDS, remedy=False, dealt=1, left=(maker,), turn=1)
