"""The single-team game of the Codenames AI competition, with a stranger in each seat.

    python -m benchmarks.single_team VECTORS.npz [--games N]

One team has nine of 25 cards, and takes every turn. Its score is the turns that it needs, or 25 if it reveals
the stop card or all eight opposing cards. Every row plays the same deals, from the built-in deck.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, stdev

from benchmarks.stranger import players
from benchmarks.stranger.sense import StrangerSense
from tests.bots.tables import field_game
from wordmeadow.bots import field
from wordmeadow.rules.field import race
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.race import Clue, Race, Turn
from wordmeadow.rules.field.view import FieldView, field_view
from wordmeadow.words.languages import DEFAULT

LOSS = 25

Captain = Callable[[FieldView, Sequence[Role]], tuple[str, int]]
Guesser = Callable[[FieldView], object]


def our_captain(view: FieldView, key: Sequence[Role]) -> tuple[str, int]:
    return field.give_clue(view, key, "sharp", Random(0), DEFAULT)[:2]


def our_guesser(view: FieldView) -> object:
    return field.guess(view, "sharp", Random(0), DEFAULT)


def play(seed: int, captain: Captain, guesser: Guesser) -> Race:
    game = field_game(Random(seed), 5)
    now, team = game.race, game.race.key.begins
    while now.phase != "over" and len(now.turns) < LOSS:
        view = field_view(replace(game, race=now))
        if now.turn.team != team:
            now = replace(now, turns=(*now.turns[:-1], Turn(team)))
        elif now.phase == "clue":
            now = race.give_clue(now, Clue(*captain(view, now.key.roles)))
        else:
            card = guesser(view)
            now = race.reveal(now, card) if isinstance(card, int) else race.stop(now)
    return now


def row(name: str, seeds: range, captain: Captain, guesser: Guesser) -> None:
    games = [play(seed, captain, guesser) for seed in seeds]
    scores = [len(game.turns) if game.winner == game.key.begins else LOSS for game in games]
    numbers = [turn.clue.number for game in games for turn in game.turns if turn.clue]
    error, covered = stdev(scores) / len(scores) ** 0.5, mean(n for n in numbers if isinstance(n, int))
    print(f"| {name} | {mean(scores):.2f} ± {error:.2f} | {scores.count(LOSS)} | {covered:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("vectors", type=Path, metavar="VECTORS.npz", help="What stranger/embed.py made.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000, help="The first deal's.")
    arguments = parser.parse_args()
    seeds, sense = range(arguments.seed, arguments.seed + arguments.games), StrangerSense(arguments.vectors)
    print("| Captain, guesser | Turns | Games lost | Cards a clue |\n|---|---|---|---|")
    row("The computer, the stranger", seeds, our_captain, partial(players.guess, sense=sense))
    row("The stranger, the computer", seeds, partial(players.give_clue, sense=sense), our_guesser)


if __name__ == "__main__":
    main()
