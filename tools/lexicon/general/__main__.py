"""Run as `PYTHONPATH=src python -m tools.lexicon.general SOURCES de`, after `fetch.sh SOURCES`."""

import argparse
from pathlib import Path

from tools.lexicon.general.build import build
from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.sources import Sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that fetch.sh filled")
    parser.add_argument("code", help="a language with a folder in tools/lexicon/supplements")
    arguments = parser.parse_args()
    morphology = Morphology(arguments.code)
    build(Sources(arguments.sources, morphology), morphology)


if __name__ == "__main__":
    main()
