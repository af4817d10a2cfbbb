"""How often do two computers win Field together, and a computer with a partner that has other word data?

    python -m benchmarks.together [--games N] [--stranger VECTORS.npz]

Every row plays the same deals, from the built-in deck. With `--stranger` it plays the rows that have that
partner, whose vectors `stranger/embed.py` makes.
"""

import argparse
from collections import Counter
from dataclasses import replace
from math import sqrt
from pathlib import Path
from random import Random
from typing import cast

from benchmarks.stranger.sense import StrangerSense
from tests.bots.partners import together_game, together_positions
from wordmeadow.bots.strength import Strength
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together.search import TURNS, Difficulty
from wordmeadow.words.languages import DEFAULT, Language
from wordmeadow.words.sense import WordSense


def row(
    name: str, seeds: range, difficulty: Difficulty, strength: Strength, strangers: int, other: Language
) -> None:
    endings, found = Counter[str](), 0
    for seed in seeds:
        rng = Random(seed)
        # Side A begins, so a lone stranger takes each side in turn.
        sides: tuple[Team, ...] = (TEAMS if seed % 2 else TEAMS[::-1])[:strangers]
        *_, game = together_positions(
            together_game(rng, difficulty), rng, strength, dict.fromkeys(sides, other)
        )
        search = game.search
        endings["won" if search.outcome == "won" else "turns" if search.last_guesses else "stop"] += 1
        found += len(search.found)
    won, stop, turns = (endings[ending] / len(seeds) for ending in ("won", "stop", "turns"))
    error = sqrt(won * (1 - won) / len(seeds))
    figures = f"{won:.0%} ± {100 * error:.0f} | {stop:.0%} | {turns:.0%} | {found / len(seeds):.1f}"
    print(f"| {name} | {TURNS[difficulty]} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=10_000, help="The first deal's.")
    parser.add_argument("--stranger", type=Path, metavar="VECTORS.npz")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    print("| Partners | Turns | Won | Lost to a stop card | Lost at the last chance | Targets found |")
    print("|---|---|---|---|---|---|")
    if arguments.stranger:
        other = replace(DEFAULT, sense=cast(WordSense, StrangerSense(arguments.stranger)))
        row("A sharp computer and the stranger", seeds, "easy", "sharp", 1, other)
        row("A sharp computer and the stranger", seeds, "standard", "sharp", 1, other)
        row("Two strangers", seeds, "standard", "sharp", 2, other)
    else:
        for difficulty in TURNS:
            row("Two sharp computers", seeds, difficulty, "sharp", 0, DEFAULT)
        row("Two steady computers", seeds, "standard", "steady", 0, DEFAULT)
        row("Two gentle computers", seeds, "standard", "gentle", 0, DEFAULT)


if __name__ == "__main__":
    main()
