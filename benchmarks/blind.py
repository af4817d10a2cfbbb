"""Do the computer's clues work for someone else? Set puzzles, let a solver reply blind, and score them.

    python -m benchmarks.blind write QUESTIONS ANSWERS [--language CODE]
    python -m benchmarks.blind score ANSWERS REPLIES

Give the solver QUESTIONS, which says how to write REPLIES, and keep ANSWERS from them. `score` prints what
the first check showed for each Clover puzzle that is owed a second attempt; pass that on, and score again
once the solver has added those replies. No puzzle is redealt or left out for being hard.
"""

import argparse
import json
import sys
from pathlib import Path
from random import Random
from statistics import mean
from typing import TypedDict

from tests.bots.tables import clover_puzzle, field_game, field_positions, hand
from wordmeadow.bots import clover
from wordmeadow.rules.clover.cards import SIDES, pair
from wordmeadow.rules.field.key import Size
from wordmeadow.words.languages import DEFAULT, Language, language_for

PUZZLES = 30
CAPTAINS_CLUES = 50
SLOT_NAMES = ("north-west", "north-east", "south-east", "south-west")
INSTRUCTIONS = """\
Reply with one JSON object a line.

CLOVER. Four of the five cards lie in a 2×2 square; one is a decoy. A card's words run clockwise, and it may
be turned. Each side of the square shows two words, one from each of two cards, and its clue links them. So a
card in a corner shows two words that are next to each other on it (the last is next to the first):

    north-west card: a word for the WEST clue, and the next word clockwise for the NORTH clue
    north-east card: a word for the NORTH clue, and the next for the EAST clue
    south-east card: a word for the EAST clue, and the next for the SOUTH clue
    south-west card: a word for the SOUTH clue, and the next for the WEST clue

Give those four pairs, in that order, from four different cards:

    {"id": "C1", "corners": [["west", "north"], ["north", "east"], ["east", "south"], ["south", "west"]]}

You will hear which corners were right, and may then add a second line with the same id.

FIELD. The clue is meant for that number of the words. One of the others loses the game. Give your guesses,
surest first, up to the number; you may stop early.

    {"id": "F1", "guesses": ["word", "word"]}
"""


class Corners(TypedDict):
    """A Clover puzzle's answer, or an attempt at it."""

    corners: list[list[str]]


class FieldAnswer(TypedDict):
    number: int
    roles: dict[str, str]


def set_clover(rng: Random, language: Language) -> tuple[str, Corners]:
    puzzle = clover_puzzle(rng, words=language.decks["deck"])
    north, east, south, west = clover.write_clues(hand(puzzle.square), "sharp", rng, language)
    cards = "".join(f"\n    {' '.join(card)}" for card in puzzle.cards)
    corners = [[pair(puzzle.square, (slot - 1) % 4)[1], pair(puzzle.square, slot)[0]] for slot in SIDES]
    question = f"north: {north}, east: {east}, south: {south}, west: {west}{cards}"
    return question, {"corners": corners}


def set_field(size: Size, rng: Random) -> tuple[str, FieldAnswer]:
    """One turn of a game between computers: any turn, and only one, since each would hint at the next."""
    positions = field_positions(field_game(rng, size), rng)
    game = rng.choice([game for game in positions if game.phase == "guessing" and not game.race.turn.guesses])
    turn = game.race.turn
    assert turn.clue
    assert isinstance(turn.clue.number, int), "A computer never says unlimited."
    roles: dict[str, str] = {
        word: "own" if role == turn.team else role if role in ("neutral", "stop") else "opposing"
        for word, role in zip(game.words, game.race.key.roles, strict=True)
    }
    question = f"{turn.clue.word} {turn.clue.number}\n    {' '.join(game.visible_words)}"
    return question, {"number": turn.clue.number, "roles": roles}


def write(questions: Path, answers: Path, seed: int, language: Language) -> None:
    rng = Random(seed)
    tasks: dict[str, tuple[str, Corners | FieldAnswer]]
    tasks = {f"C{n}": set_clover(rng, language) for n in range(1, PUZZLES + 1)}
    if language == DEFAULT:
        tasks |= {f"F{n}": set_field(3 if n % 2 else 5, rng) for n in range(1, CAPTAINS_CLUES + 1)}
    texts = (f"{name}  {question}\n" for name, (question, _) in tasks.items())
    questions.write_text("\n".join([INSTRUCTIONS, *texts]), encoding="utf-8")
    answers.write_text(json.dumps({name: answer for name, (_, answer) in tasks.items()}), encoding="utf-8")


def clover_points(name: str, answer: Corners, replies: list[Corners]) -> int | None:
    """By C17 and C19; None while a second attempt is owed."""
    checks = [
        [given == meant for given, meant in zip(reply["corners"], answer["corners"], strict=True)]
        for reply in replies
    ]
    if all(checks[0]):
        return 6
    if len(checks) > 1:
        return sum(checks[1])
    right = [slot for slot, is_right in zip(SLOT_NAMES, checks[0], strict=True) if is_right]
    print(f"{name}: right, and to be kept: {', '.join(right) or 'none'}")
    return None


def field_turn(answer: FieldAnswer, guesses: list[str]) -> list[str]:
    """The roles revealed, up to the first that ends the turn (F9)."""
    roles = [answer["roles"][word] for word in guesses[: answer["number"]]]
    return roles[: next((at + 1 for at, role in enumerate(roles) if role != "own"), len(roles))]


def score(answers_file: Path, replies_file: Path) -> None:
    answers = json.loads(answers_file.read_bytes())
    lines = [json.loads(line) for line in replies_file.read_bytes().splitlines() if line.strip()]
    replies = {name: [line for line in lines if line["id"] == name] for name in answers}
    if missing := [name for name, given in replies.items() if not given]:
        sys.exit(f"No reply to {', '.join(missing)}.")

    results = [clover_points(name, answers[name], replies[name]) for name in answers if name[0] == "C"]
    points = [result for result in results if result is not None]
    if len(points) < len(results):
        sys.exit("Second attempts are owed for the puzzles above.")
    print(f"Clover: {mean(points):.2f} points of 6; {points.count(6)} of {len(points)} solved at once.")

    names = [name for name in answers if name[0] == "F"]
    if not names:
        return
    roles = [role for name in names for role in field_turn(answers[name], replies[name][0]["guesses"])]
    found = ", ".join(f"{roles.count(role)} {role}" for role in ("own", "neutral", "opposing", "stop"))
    print(
        f"Field: {len(names)} clues for {sum(answers[name]['number'] for name in names)} cards found {found}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["write", "score"])
    parser.add_argument("files", nargs=2, type=Path, metavar="FILE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--language", default=DEFAULT.code, help="Any other has only Clover puzzles.")
    arguments = parser.parse_args()
    first, second = arguments.files
    if arguments.step == "write":
        write(first, second, arguments.seed, language_for(arguments.language))
    else:
        score(first, second)


if __name__ == "__main__":
    main()
