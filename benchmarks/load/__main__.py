"""Measure Wordmeadow under load. docs/performance.md explains each benchmark."""

import argparse
import gc
import json
import resource
import sys
from collections.abc import Iterator

import uvloop

from benchmarks.load import compare, neighbours, nodes, scale, soak
from benchmarks.load.link import Failed

_BENCHMARKS = {
    "compare": compare.measure,
    "live": scale.live_rooms,
    "stored": scale.stored_rooms,
    "games": scale.many_games,
    "nodes": nodes.measure,
    "neighbours": neighbours.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("benchmark", nargs="?", default="compare", choices=[*_BENCHMARKS, "soak"])
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--rounds", type=_positive, default=3, help="how many to take the median of (3)")
    parser.add_argument("--minutes", type=_positive, default=20, help="how long to soak (20)")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_240), most_files))
    # The load's own pauses would be counted as the server's.
    gc.set_threshold(100_000)
    try:
        if options.benchmark == "soak":
            figures = uvloop.run(soak.measure(options.minutes))
        else:
            figures = uvloop.run(_BENCHMARKS[options.benchmark](options.rounds))
    except Failed as failure:
        sys.exit(str(failure))
    print(json.dumps(figures) if options.json else "\n".join(_lines(figures)))


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number of 1 or more")
    return int(text)


def _lines(figures: dict[str, object], indent: str = "") -> Iterator[str]:
    for name, figure in figures.items():
        if isinstance(figure, dict):
            yield f"\n{indent}{name}"
            yield from _lines(figure, indent + "  ")
        else:
            yield f"{indent + name:26}{round(figure, 2) if isinstance(figure, float) else figure!s:>10}"


main()
