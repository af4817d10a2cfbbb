"""The judge's cost and its accuracy on the project's own cases: `python -m benchmarks.judge`."""

import sys
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import process_time, thread_time

import psutil

from tests.words.judge_cases import cases
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT

BOARD = (
    "river", "moon", "chair", "lemon", "clock", "bridge", "forest", "candle", "snow", "horse", "apple",
    "train", "castle", "mirror", "garden", "tiger", "window", "piano", "island", "rocket", "cheese",
    "wizard", "pencil", "button",
)  # fmt: skip


def milliseconds(work: Callable[[], object]) -> float:
    started = thread_time()
    work()
    return 1000 * (thread_time() - started)


def report(name: str, times: list[float], reference: float) -> None:
    typical, slow = median(times), quantiles(times, n=100)[98]
    print(f"{name}: median {typical:.2f} ms ({typical / reference:.2f} of the reference), 99% {slow:.2f} ms")


def main() -> int:
    memory, started = psutil.Process().memory_info().rss, process_time()
    judge_clover("breakfast", ["bread", "morning"], DEFAULT)
    added = (psutil.Process().memory_info().rss - memory) / 1e6
    print(f"load: {process_time() - started:.2f} s, {added:.0f} MB")

    reference = median(milliseconds(lambda: sorted(map(str, range(10_000)))) for _ in range(21))
    print(f"reference (sorting 10,000 numbers as text): {reference:.2f} ms")
    labelled = cases("clover") + cases("clover", "clover_more") + cases("field")
    typos = [case.clue[:2] + "q" + case.clue[2:] for case in labelled]
    checks = {
        "Clover, 16 words": [
            partial(judge_clover, case.clue, [case.word, *BOARD[:15]], DEFAULT) for case in labelled
        ],
        "Field, 25 words": [
            partial(judge_field, case.clue, [case.word, *BOARD], DEFAULT, size=5) for case in labelled
        ],
        "Clover, typos": [partial(judge_clover, typo, BOARD[:16], DEFAULT) for typo in typos],
        "Field, typos": [partial(judge_field, typo, BOARD, DEFAULT, size=5) for typo in typos],
    }
    for name, calls in checks.items():
        report(name, [milliseconds(call) for call in calls], reference)

    wrong = [verdict for case in labelled if (verdict := case.ruling().verdict) not in case.accept]
    refused = wrong.count("illegal")
    print(f"{len(labelled)} cases: {1 - len(wrong) / len(labelled):.1%} right, {refused} wrongly refused")
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main())
