"""The moves of Clover. Each returns a new game, or raises a `Refusal`."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from wordmeadow.rules.clover import scoresheet
from wordmeadow.rules.clover.cards import SIDES, SLOTS, Arrangement, rightly_placed
from wordmeadow.rules.clover.deal import deal_puzzle, keywords_needed
from wordmeadow.rules.clover.state import Clue, Discard, Game, Puzzle, RemakeReason
from wordmeadow.rules.refusal import Refusal, require


def unfinished_puzzle(game: Game, seat: str) -> Puzzle:
    """The puzzle for which `seat` is writing clues."""
    puzzle = game.secret_of(seat)
    if puzzle is None or puzzle.finished:
        raise Refusal("not_writing")
    return puzzle


def write(game: Game, seat: str, clues: Sequence[Clue]) -> Game:
    """Finish writing, with one clue for each side (C6). Solving starts when everyone has (C11)."""
    game = _with_puzzle(game, with_clues(unfinished_puzzle(game, seat), clues))
    return game if game.phase == "writing" else _next_turn(game)


def with_clues(puzzle: Puzzle, clues: Sequence[Clue]) -> Puzzle:
    require(len(clues) == len(SIDES) and all(clue.text for clue in clues), "four_clues")
    # A clue that is handed in again unchanged still belongs to whoever thought of it (B6).
    writers = {old.text: old.by for old in puzzle.clues}
    kept = tuple(replace(clue, by=writers.get(clue.text, clue.by)) for clue in clues)
    return replace(puzzle, clues=kept, finished=True)


def reopen(game: Game, seat: str) -> Game:
    """Take one's clues back to edit them, until solving starts (C11)."""
    puzzle = game.secret_of(seat)
    require(game.turn == 0, "solving_started")
    if puzzle is None:
        raise Refusal("not_writing")
    return _with_puzzle(game, replace(puzzle, finished=False))


def require_solver(game: Game, seat: str) -> None:
    require(game.phase == "solving", "not_solving")
    require(not game.is_silenced(seat), "maker_watches")
    require(seat in game.solvers, "not_playing")


def require_complete(arrangement: Arrangement, puzzle: Puzzle) -> None:
    """Four slots filled, with four of the puzzle's cards (C14)."""
    cards = {card for card, rotation in arrangement if card in range(len(puzzle.cards)) and rotation in SIDES}
    require(len(arrangement) == len(cards) == len(SLOTS), "fill_every_slot")


def locked_slots(puzzle: Puzzle) -> tuple[int, ...]:
    """The slots whose cards were right at the first attempt (C18)."""
    right = rightly_placed(puzzle.attempts[0], puzzle.layout) if puzzle.attempts else ()
    return tuple(slot for slot, is_right in enumerate(right) if is_right)


def attempt(game: Game, seat: str, arrangement: Arrangement) -> Game:
    """Check an arrangement (C14, C16–C19)."""
    require_solver(game, seat)
    puzzle = game.puzzle
    require_complete(arrangement, puzzle)
    require(
        all(arrangement[slot] == puzzle.attempts[0][slot] for slot in locked_slots(puzzle)), "locked_card"
    )
    sheet = scoresheet.check(game.sheet, sum(rightly_placed(arrangement, puzzle.layout)))
    game = _with_puzzle(game, replace(puzzle, attempts=(*puzzle.attempts, arrangement)))
    return _next_turn(replace(game, sheet=sheet))


def go_on(game: Game) -> Game:
    """Clear the revealed puzzle. The player on its maker's left presents next (C20)."""
    require(game.phase == "reveal", "not_revealed")
    return _next_turn(replace(game, sheet=scoresheet.go_on(game.sheet)))


def require_remakeable(game: Game) -> None:
    require(game.remedy, "no_remedy")
    require(game.phase in ("solving", "reveal"), "no_puzzle_on_table")


def remake(game: Game, reason: RemakeReason, keywords: Sequence[str], rng: Random) -> Game:
    """Discard the puzzle on the table, and deal its maker a new one from `keywords` (C24)."""
    require_remakeable(game)
    old = game.puzzle
    game = _with_new_puzzle(game, old.maker, keywords, rng)
    game = replace(game, sheet=scoresheet.remake(game.sheet), discards=(*game.discards, Discard(old, reason)))
    return _next_turn(_without_stranded_puzzles(game))


def redeal(game: Game, seat: str, keywords: Sequence[str], rng: Random) -> Game:
    """Swap a puzzle that has no clues yet. Solo play does so until the computer's can be solved."""
    return _with_new_puzzle(game, unfinished_puzzle(game, seat).maker, keywords, rng)


def leave(game: Game, seat: str) -> Game:
    """Go on without a player. A puzzle that they have finished writing is still solved."""
    require(game.phase != "over", "game_over")
    require(seat in game.players, "not_playing")
    after = _without_stranded_puzzles(replace(game, left=(*game.left, seat)))
    still = after.phase == game.phase and (game.phase == "writing" or after.puzzle is game.puzzle)
    return after if still else _next_turn(after)


def end_early(game: Game) -> Game:
    """Stop now. What has been revealed keeps its points."""
    require(game.phase != "over", "game_over")
    after = _dropping(game, stranded_puzzles(game, ()))
    sheet = replace(after.sheet, presented=len(after.puzzles))
    return _next_turn(replace(after, sheet=sheet, cut_short=game.cut_short or after.puzzles != game.puzzles))


def stranded_puzzles(game: Game, players: Collection[str]) -> tuple[Puzzle, ...]:
    """The puzzles still to come that none of `players` would write, or none would solve."""

    def is_playable(puzzle: Puzzle) -> bool:
        return (puzzle.finished or puzzle.maker in players) and any(seat != puzzle.maker for seat in players)

    pairs = zip(game.sheet.lines, game.puzzles, strict=True)
    return tuple(puzzle for line, puzzle in pairs if not line.revealed and not is_playable(puzzle))


def _without_stranded_puzzles(game: Game) -> Game:
    stranded = stranded_puzzles(game, game.players)
    after = _dropping(game, stranded)
    too_few = len(game.players) < min(scoresheet.PLAYERS) or not after.puzzles
    return replace(after, cut_short=True) if stranded and too_few else after


def _dropping(game: Game, dropped: tuple[Puzzle, ...]) -> Game:
    makers = {puzzle.maker for puzzle in dropped}
    return replace(
        game,
        sheet=replace(game.sheet, lines=tuple(line for line in game.sheet.lines if line.maker not in makers)),
        puzzles=tuple(puzzle for puzzle in game.puzzles if puzzle.maker not in makers),
        dropped=(*game.dropped, *dropped),
    )


def _with_new_puzzle(game: Game, maker: str, keywords: Sequence[str], rng: Random) -> Game:
    needed = keywords_needed(1, game.decoys)
    require(len(keywords) == needed, "too_few_words", needed=needed, count=len(keywords))
    require(len(set(keywords)) == needed, "keyword_twice")
    require(game.short_list or game.keywords.isdisjoint(keywords), "keyword_twice")
    puzzle = deal_puzzle(game.dealt, maker, keywords, rng, after=game.all_puzzles)
    return _with_puzzle(replace(game, dealt=game.dealt + 1), puzzle)


def _with_puzzle(game: Game, puzzle: Puzzle) -> Game:
    return replace(game, puzzles=tuple(puzzle if old.maker == puzzle.maker else old for old in game.puzzles))


def _next_turn(game: Game) -> Game:
    return replace(game, turn=game.turn + 1)
