"""The computer's comments on a game of Clover."""

from collections.abc import Iterator, Sequence

from wordmeadow import bots
from wordmeadow.bots import clover
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.tables.clover.result import CloverResult, PastPuzzle
from wordmeadow.rules.clover.cards import SIDES, keywords_from, square
from wordmeadow.server.computers.comment import Comment
from wordmeadow.words.languages import Language


def comments(game: FinishedGame, result: CloverResult, language: Language) -> Iterator[Comment]:
    return comments_on_puzzles(game, result.debrief, language)


def comments_on_puzzles(
    game: FinishedGame, puzzles: Sequence[PastPuzzle], language: Language
) -> Iterator[Comment]:
    for puzzle in puzzles:
        for side in SIDES:
            own = game.players[puzzle.writer(side)].computer
            keywords = keywords_from(square(puzzle.cards, puzzle.layout), side)
            if clue := puzzle.clues[side] if own else clover.second_opinion(keywords, language):
                why = bots.explain(clue, keywords[:2], language)
                yield Comment(
                    puzzle=puzzle.number, side=side, own=own, clue=clue, words=keywords[:2], why=why
                )
