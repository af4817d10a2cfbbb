"""The moves of slow Clover. Each returns a new game, or raises a `Refusal`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from wordmeadow.rules.clover import play as at_table
from wordmeadow.rules.clover.cards import Arrangement
from wordmeadow.rules.clover.deal import deal_puzzle, keywords_needed, pose
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.clover.slow.state import SlowGame, Solve
from wordmeadow.rules.clover.state import Clue, Puzzle
from wordmeadow.rules.refusal import Refusal, require


def may_join(game: SlowGame, seat: str) -> bool:
    return len(game.puzzles) < max(PLAYERS) and seat not in (*game.players, *game.left)


def join_to_solve(game: SlowGame, seat: str) -> SlowGame:
    require(game.sent and may_join(game, seat), "already_playing")
    return replace(game, friends=(*game.friends, seat))


def join(game: SlowGame, seat: str, keywords: Sequence[str], rng: Random) -> SlowGame:
    """Deal a player in, at the start or later."""
    require(may_join(game, seat), "already_playing")
    needed = keywords_needed(1, game.decoys)
    require(
        len(set(keywords)) == len(keywords) == needed, "too_few_words", needed=needed, count=len(keywords)
    )
    require(game.short_list or game.keywords.isdisjoint(keywords), "keyword_twice")
    puzzle = deal_puzzle(len(game.puzzles), seat, keywords, rng, after=game.puzzles)
    return replace(game, puzzles=(*game.puzzles, puzzle))


def unfinished_puzzle(game: SlowGame, seat: str) -> Puzzle:
    puzzle = _own_puzzle(game, seat)
    require(not puzzle.finished, "not_writing")
    return puzzle


def write(game: SlowGame, seat: str, clues: Sequence[Clue]) -> SlowGame:
    return _with_puzzle(game, at_table.with_clues(unfinished_puzzle(game, seat), clues))


def reopen(game: SlowGame, seat: str) -> SlowGame:
    """Clues can be edited until someone has opened the puzzle."""
    puzzle = _own_puzzle(game, seat)
    require(not game.solves_of(puzzle), "slow.already_opened")
    return _with_puzzle(game, replace(puzzle, finished=False))


def open_puzzle(game: SlowGame, seat: str, number: int) -> SlowGame:
    """Whoever has written may see the cards and clues of any other finished puzzle."""
    _require_playing(game, seat)
    require(seat in game.friends or _own_puzzle(game, seat).finished, "slow.write_first")
    require(number in range(len(game.puzzles)) and game.puzzles[number].finished, "slow.not_finished")
    require(game.puzzles[number].maker != seat, "slow.own_puzzle")
    return game if game.solve_of(seat, number) else replace(game, solves=(*game.solves, Solve(number, seat)))


def attempt(
    game: SlowGame, seat: str, number: int, arrangement: Arrangement, by: str | None = None
) -> SlowGame:
    """Check an arrangement, by the very rules of the table (C14, C16–C19)."""
    _require_playing(game, seat)
    if (solve := game.solve_of(seat, number)) is None:
        raise Refusal("slow.not_opened")
    require(not solve.revealed, "no_attempt_left")
    attempts, puzzle = (*solve.attempts, arrangement), game.puzzles[number]
    alone = pose(puzzle, puzzle.maker, seat)
    for each in attempts:
        alone = at_table.attempt(alone, seat, each)
    tried = replace(solve, attempts=attempts, checks=alone.sheet.line.checks, by=by)
    return replace(game, solves=tuple(tried if each == solve else each for each in game.solves))


def leave(game: SlowGame, seat: str) -> SlowGame:
    """A finished puzzle stays to be solved, and so do the points that its maker has won."""
    _require_playing(game, seat)
    return replace(game, left=(*game.left, seat))


def close(game: SlowGame) -> SlowGame:
    require(not game.over, "game_over")
    return replace(game, closed=True)


def _require_playing(game: SlowGame, seat: str) -> None:
    require(not game.over, "game_over")
    require(seat in game.players, "not_playing")


def _own_puzzle(game: SlowGame, seat: str) -> Puzzle:
    _require_playing(game, seat)
    if (puzzle := game.puzzle_of(seat)) is None:
        raise Refusal("not_writing")
    return puzzle


def _with_puzzle(game: SlowGame, puzzle: Puzzle) -> SlowGame:
    return replace(
        game, puzzles=tuple(puzzle if old.number == puzzle.number else old for old in game.puzzles)
    )
