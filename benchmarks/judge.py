"""The judge's cost and its accuracy on the project's own cases: `python -m benchmarks.judge [--misses]`."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import process_time, thread_time

import psutil

from tests.words.judge_cases import cases, sets
from wordmeadow.words.judge import judge_clover, judge_field, warm_up
from wordmeadow.words.languages import LANGUAGES, Language


def milliseconds(work: Callable[[], object]) -> float:
    started = thread_time()
    work()
    return 1000 * (thread_time() - started)


def report_cost(language: Language) -> None:
    memory, started = psutil.Process().memory_info().rss, process_time()
    warm_up(language)
    added = (psutil.Process().memory_info().rss - memory) / 1e6
    print(f"{language.code}: loads in {process_time() - started:.2f} s and {added:.0f} MB")

    deck = language.decks["deck"]
    board = deck[:: len(deck) // 25][:25]
    clues = [case.clue for name in sets() if name.startswith(language.code) for case in cases(name)]
    checks = {
        "Clover, 16 words": [partial(judge_clover, clue, board[:16], language) for clue in clues],
        "Field, 25 words": [partial(judge_field, clue, board, language, size=5) for clue in clues],
        "Clover, typos": [
            partial(judge_clover, f"{clue[:2]}q{clue[2:]}", board[:16], language) for clue in clues
        ],
    }
    for name, calls in checks.items():
        times = [milliseconds(call) for call in calls]
        print(f"  {name}: median {median(times):.2f} ms, 99% {quantiles(times, n=100)[98]:.2f} ms")


def repeats(name: str) -> int:
    """How many of a set's cases have the game, the clue and the first word of a case in another set."""

    def questions(name: str) -> list[tuple[str, ...]]:
        return [(case.language, case.game, case.clue.lower(), case.words[0].lower()) for case in cases(name)]

    elsewhere = {question for other in sets() if other != name for question in questions(other)}
    return sum(question in elsewhere for question in questions(name))


def report_accuracy(name: str, show_misses: bool) -> int:
    """Returns how many fair clues were refused."""
    labelled = cases(name)
    wrong = [(case, ruling) for case in labelled if (ruling := case.ruling()).verdict not in case.accept]
    refused = sum(ruling.verdict == "illegal" for _, ruling in wrong)
    right = 1 - len(wrong) / len(labelled)
    print(
        f"{name}: {len(labelled)} cases, {right:.1%} right, {refused} wrongly refused,"
        f" {repeats(name)} also in another set"
    )
    for case, ruling in wrong if show_misses else ():
        print(f"  {case.game}, {case.kind}: {case.name} is {ruling.verdict} ({ruling.reason})")
    return refused


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sets", nargs="*", help="sets of cases, such as de/fresh; if any are named, nothing is timed"
    )
    parser.add_argument("--misses", action="store_true", help="list the wrong verdicts")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - set(sets()):
        parser.error(f"no such set: {', '.join(sorted(unknown))}")
    for language in () if arguments.sets else LANGUAGES.values():
        if language.lexicon:
            report_cost(language)
    refused = [report_accuracy(name, arguments.misses) for name in arguments.sets or sets()]
    return 1 if any(refused) else 0


if __name__ == "__main__":
    sys.exit(main())
