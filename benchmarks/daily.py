"""Is the daily's order of difficulty real? Set puzzles of every level, shuffle them, and score a blind solve.

    python -m benchmarks.daily write QUESTIONS ANSWERS [--loose] [--seed N]
    python -m benchmarks.daily score ANSWERS REPLIES

The files are those of `benchmarks.blind`, and only first attempts are scored. QUESTIONS gives no level, and
every puzzle has five cards. With --loose it gives the twenty keywords without their cards, so that a solver
must go by the clues alone, as anyone does at first sight.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

from benchmarks.blind import INSTRUCTIONS
from wordmeadow.bots.clover.setter import RECIPES, set_puzzle
from wordmeadow.rules.clover.cards import SIDES, pair
from wordmeadow.words.languages import DEFAULT

EACH_LEVEL = 14
LOOSE_INSTRUCTIONS = """\
Each clue is meant for two of the twenty words. Reply with one JSON object a line, with a pair for each clue:

    {"id": "C1", "pairs": [["north", "north"], ["east", "east"], ["south", "south"], ["west", "west"]]}
"""


def write(questions: Path, answers: Path, seed: int, *, loose: bool) -> None:
    rng = Random(seed)
    levels = rng.sample([*RECIPES] * EACH_LEVEL, len(RECIPES) * EACH_LEVEL)
    texts = [LOOSE_INSTRUCTIONS if loose else INSTRUCTIONS.partition("You will hear")[0]]
    key, seconds = {}, []
    for number, level in enumerate(levels, 1):
        began = process_time()
        puzzle = set_puzzle(level, rng, DEFAULT)
        seconds.append(process_time() - began)
        clues = ", ".join(f"{side}: {clue.text}" for side, clue in zip("NESW", puzzle.clues, strict=True))
        cards = [sorted(word for card in puzzle.cards for word in card)] if loose else puzzle.cards
        texts.append(f"C{number}  {clues}\n    {' | '.join(map(' '.join, cards))}")
        pairs = [pair(puzzle.square, side) for side in SIDES]
        corners = [[pairs[slot - 1][1], pairs[slot][0]] for slot in SIDES]
        key[f"C{number}"] = {"level": level, "corners": corners, "pairs": pairs}
    questions.write_text("\n".join(texts) + "\n", encoding="utf-8")
    answers.write_text(json.dumps(key), encoding="utf-8")
    print(f"CPU seconds for a puzzle: {mean(seconds):.1f} on average, {max(seconds):.1f} at most.")


def score(answers_file: Path, replies_file: Path) -> None:
    answers = json.loads(answers_file.read_bytes())
    replies = {each["id"]: each for each in map(json.loads, replies_file.read_bytes().splitlines())}
    part = "pairs" if "pairs" in replies["C1"] else "corners"
    for level in RECIPES:
        rights = [
            sum({*given} == {*meant} for given, meant in zip(replies[name][part], answer[part], strict=True))
            for name, answer in answers.items()
            if answer["level"] == level
        ]
        whole, asked = rights.count(4), len(rights)
        print(f"{level}: {whole} of {asked} wholly right; {sum(rights)} of {4 * asked} {part}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["write", "score"])
    parser.add_argument("files", nargs=2, type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--loose", action="store_true")
    given = parser.parse_args()
    if given.step == "write":
        write(given.files[0], given.files[1], given.seed, loose=given.loose)
    else:
        score(*given.files)


if __name__ == "__main__":
    main()
