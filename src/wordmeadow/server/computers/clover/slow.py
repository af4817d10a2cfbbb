"""What computers owe in a game of slow Clover, and their comments on it."""

from collections.abc import Iterator
from functools import partial
from random import Random

from wordmeadow.bots import clover
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.tables.clover.slow.actions import OpenPuzzle, TryPuzzle
from wordmeadow.rooms.tables.clover.slow.result import SlowResult
from wordmeadow.rooms.tables.clover.slow.table import SlowTable
from wordmeadow.rules.clover.slow.view import boards_view, hand_view
from wordmeadow.rules.clover.view import PuzzleView
from wordmeadow.server.computers.clover import choices
from wordmeadow.server.computers.clover.debrief import comments_on_puzzles
from wordmeadow.server.computers.comment import Comment
from wordmeadow.server.computers.duty import Duty, duty, manner
from wordmeadow.words.languages import Language


def duties(room: Room, table: SlowTable, computers: list[Seat]) -> Iterator[Duty]:
    game, awaited = table.game, table.awaited
    for seat in (seat for seat in computers if seat.id in awaited):
        if (hand := hand_view(game, seat.id)) and not hand.finished:
            yield duty(
                room, seat, f"write.{seat.holder.id}", 1.5, partial(choices.write, hand, *manner(room, seat))
            )
            continue
        for puzzle in (board.puzzle for board in boards_view(game, seat.id) or () if not board.puzzle.layout):
            name = f"try{puzzle.number}.{len(puzzle.attempts)}"
            yield duty(room, seat, name, 4, partial(_attempt, puzzle, *manner(room, seat)))
        for each in game.puzzles:
            if each.finished and each.maker != seat.id and not game.solve_of(seat.id, each.number):
                # Opening it fixes its clues, so their writer gets a moment to think again.
                yield duty(room, seat, f"open{each.number}.{room.lines_logged}", 10, OpenPuzzle(each.number))


def comments(game: FinishedGame, result: SlowResult, language: Language) -> Iterator[Comment]:
    return comments_on_puzzles(game, [board.puzzle for board in result.debrief], language)


def _attempt(puzzle: PuzzleView, strength: Strength, rng: Random, language: Language) -> TryPuzzle:
    return TryPuzzle(puzzle.number, len(puzzle.attempts), clover.solve(puzzle, strength, rng, language))
