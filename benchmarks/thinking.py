"""How long the computer players think, and what their word data costs to load.

    python -m benchmarks.thinking [LANGUAGE]

Times are processor time, which other programs on the machine disturb less than they do the clock.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import median
from typing import ParamSpec, TypeVar

import psutil

from tests.bots.tables import checked, clover_puzzle, field_game, field_move, hand, posed
from wordmeadow import bots
from wordmeadow.bots import clover
from wordmeadow.rules.clover.cards import keywords_from
from wordmeadow.rules.field.key import Size
from wordmeadow.words.languages import DEFAULT, language_for

DECISION_MS, LOAD_MS, ADDED_MB = 150, 1500, 150
ROUNDS = 30
LANGUAGE = language_for(sys.argv[1]) if __name__ == "__main__" and sys.argv[1:] else DEFAULT

P = ParamSpec("P")
T = TypeVar("T")

times: dict[str, list[float]] = defaultdict(list)


def timed(name: str, decide: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    start = time.process_time()
    decision = decide(*arguments, **options)
    times[name].append(1000 * (time.process_time() - start))
    return decision


def play_clover(decoys: int, rng: Random) -> None:
    puzzle = clover_puzzle(rng, decoys, LANGUAGE.decks["deck"])
    clues = timed("Clover: write four clues", clover.write_clues, hand(puzzle.square), "sharp", rng, LANGUAGE)
    timed("Clover: second opinion", clover.second_opinion, keywords_from(puzzle.square, 0), LANGUAGE)
    timed("Explain a clue", bots.explain, clues[0], keywords_from(puzzle.square, 0)[:2], LANGUAGE)
    view, cards = posed(puzzle.cards, clues), f"{len(puzzle.cards)} cards"
    timed(
        f"Clover: is it solvable, {cards}", clover.is_solvable, puzzle.cards, clues, puzzle.layout, LANGUAGE
    )
    first = timed(f"Clover: first attempt, {cards}", clover.solve, view, "sharp", rng, LANGUAGE)
    view = checked(view, first[::-1], puzzle.layout)
    timed(f"Clover: second attempt, {cards}", clover.solve, view, "sharp", rng, LANGUAGE)


def play_field(size: Size, rng: Random) -> None:
    game = field_game(rng, size, LANGUAGE.decks["deck"])
    while game.phase != "over":
        seat = "captain" if game.phase == "clue" else "guesser"
        game = timed(f"Field: {seat}, {size}×{size}", field_move, game, "sharp", rng, LANGUAGE)


def main() -> None:
    process, rng = psutil.Process(), Random(0)
    before = process.memory_info().rss
    timed("load", bots.warm_up, LANGUAGE)
    (load,) = times.pop("load")
    for _ in range(ROUNDS):
        play_clover(1, rng)
        play_clover(4, rng)
        play_field(3, rng)
        play_field(5, rng)
    added = (process.memory_info().rss - before) / 1e6

    print(f"{'Decision':<36}{'times':>6}{'median ms':>11}{'slowest ms':>12}")
    for name, taken in sorted(times.items()):
        print(f"{name:<36}{len(taken):>6}{median(taken):>11.1f}{max(taken):>12.1f}")
    print(f"Loading all word data: {load:.0f} ms. Memory added, after every game: {added:.0f} MB.")
    print(f"Threads: {process.num_threads()}.")
    if max(map(max, times.values())) > DECISION_MS or load > LOAD_MS or added > ADDED_MB:
        sys.exit(f"Over the budget of {DECISION_MS} ms a decision, {LOAD_MS} ms to load and {ADDED_MB} MB.")


if __name__ == "__main__":
    main()
