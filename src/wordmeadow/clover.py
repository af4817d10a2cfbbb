"""Clover, for programs: link pairs of keywords with one-word clues, then rebuild each other's boards.

>>> game = deal(seed=1)
>>> while not game.over:
...     seat = game.awaited[0]
...     game = game.play(seat, computer(game.view(seat)))
>>> 0 <= game.total <= 12
True
"""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from wordmeadow import library
from wordmeadow.library import IllegalMove, Ruling, Strength
from wordmeadow.rules.clover import cards, play, scoresheet, state
from wordmeadow.rules.clover import deal as dealing
from wordmeadow.rules.clover.cards import SIDES, Card, Placement
from wordmeadow.rules.clover.view import HandView, PuzzleView, hand_view, puzzle_view
from wordmeadow.rules.refusal import Refusal
from wordmeadow.words.judge import judge_clover
from wordmeadow.words.languages import DEFAULT, language_for

__all__ = [
    "Attempt", "Check", "Clues", "Game", "IllegalMove", "Move", "Puzzle", "Ruling", "View",
    "computer", "deal", "judge", "pairs",
]  # fmt: skip

Arrangement = tuple[tuple[int, int], ...]
"""A card's index and its clockwise quarter turns, for each slot, clockwise from the north-west."""


@dataclass(frozen=True)
class Clues:
    words: tuple[str, ...]
    """For north, east, south and west."""


@dataclass(frozen=True)
class Attempt:
    arrangement: Arrangement


Move = Clues | Attempt


@dataclass(frozen=True)
class Check:
    """An attempt, and for each slot whether it was right."""

    arrangement: Arrangement
    right: tuple[bool, ...]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    maker: str
    cards: tuple[Card, ...]
    """The maker's four and the decoys, shuffled. A card is its top, right, bottom and left keyword."""
    clues: tuple[str, ...]
    checks: tuple[Check, ...]
    layout: Arrangement | None
    """With `points`, only once the puzzle is revealed."""
    points: int | None
    _table: PuzzleView = dataclasses.field(repr=False)


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one seat may know."""

    seat: str
    language: str
    phase: Literal["writing", "solving", "over"]
    awaited: tuple[str, ...]
    square: tuple[Card, ...] | None
    """This seat's own four cards as they lie, until its puzzle is revealed."""
    puzzle: Puzzle | None
    """The one that is being solved."""
    revealed: tuple[Puzzle, ...]

    def judge(self, clue: str, side: int) -> Ruling:
        """Judge a clue for one side of this seat's square, from 0 for north."""
        library.require_choice("side", side, SIDES)
        with library.refusals_as_errors():
            if self.square is None:
                raise Refusal("not_writing")
        return judge(clue, cards.keywords_from(self.square, side), language=self.language)


@dataclass(frozen=True, repr=False)
class Game(library.Position[state.Game]):
    """A position, with every layout. `deal` makes one, and it never changes."""

    @property
    def total(self) -> int:
        """The group's points so far."""
        return scoresheet.total(self._state.sheet) or 0

    def view(self, seat: str) -> View:
        library.require_seat(seat, self.seats)
        game, hand = self._state, hand_view(self._state, seat)
        assert game.phase != "reveal"
        lines = zip(game.sheet.lines, game.puzzles, strict=True)
        return View(
            seat=seat,
            language=self.language,
            phase=game.phase,
            awaited=game.awaited,
            square=hand.square if hand else None,
            puzzle=_puzzle(puzzle_view(game.puzzle, False, None)) if game.phase == "solving" else None,
            revealed=tuple(
                _puzzle(puzzle_view(puzzle, True, scoresheet.points(game.sheet, line)))
                for line, puzzle in lines
                if line.revealed
            ),
        )

    def play(self, seat: str, move: Move) -> "Game":
        """The position after `move`. Raises `IllegalMove` if the rules or the judge refuse it."""
        library.require_seat(seat, self.seats)
        with library.refusals_as_errors():
            match move:
                case Clues(words):
                    after = play.write(self._state, seat, [state.Clue(word) for word in words])
                    for side, word in enumerate(words):
                        library.require_legal(self.view(seat).judge(word, side))
                case Attempt(arrangement):
                    after = play.attempt(self._state, seat, _placements(arrangement))
                case _:
                    raise library.not_a_move(move)
        # A program needs no pause to look at the layout.
        return Game(play.go_on(after) if after.phase == "reveal" else after, self.language)


def deal(
    seed: int | None = None,
    *,
    words: Iterable[str] | None = None,
    players: int = 2,
    decoys: int = 1,
    language: str = DEFAULT.code,
) -> Game:
    """A game whose keywords are drawn from `words`, or from the language's deck."""
    rng, keywords = Random(seed), library.words_to_deal(words, language)
    seats = [f"player_{number}" for number in range(players)]
    with library.refusals_as_errors():
        return Game(dealing.deal(seats, rng.sample(keywords, len(keywords)), rng, decoys=decoys), language)


def pairs(square: Sequence[Card]) -> tuple[tuple[str, str], ...]:
    """The two keywords that each side of a square shows: north, east, south and west."""
    return tuple(cards.pair(square, side) for side in SIDES)


def judge(clue: str, words: Sequence[str], *, language: str = DEFAULT.code) -> Ruling:
    """Judge a clue for the first two `words`. The other six outer keywords and the eight inner may follow."""
    return library.worded(judge_clover(clue, words, language_for(language)))


def computer(view: View, strength: Strength = "sharp", *, seed: int = 0) -> Move:
    """The move that a room's computer player would make in this seat."""
    from wordmeadow.bots import clover as bot  # It brings in NumPy.

    manner = library.manner(view.seat, view.awaited, strength, seed, view.language)
    if view.puzzle:
        return Attempt(_plain(bot.solve(view.puzzle._table, *manner)))
    assert view.square
    return Clues(bot.write_clues(HandView(0, view.square, (), finished=False), *manner))


def _placements(arrangement: Arrangement) -> cards.Arrangement:
    return tuple(Placement(*each) for each in arrangement)


def _plain(arrangement: cards.Arrangement) -> Arrangement:
    return tuple((card, rotation) for card, rotation in arrangement)


def _puzzle(table: PuzzleView) -> Puzzle:
    return Puzzle(
        maker=table.maker,
        cards=table.cards,
        clues=table.clues,
        checks=tuple(Check(_plain(each.arrangement), each.right) for each in table.attempts),
        layout=_plain(table.layout) if table.layout else None,
        points=table.points,
        _table=table,
    )
