"""Writes the kana of Japanese words: `PYTHONPATH=src python -m tools.lexicon.readings SOURCES`."""

import argparse
import gzip
import re
from collections import defaultdict
from pathlib import Path

from tools.lexicon.sources import frequencies
from tools.lexicon.tables import DATA, write_rows
from wordmeadow.words.languages import LANGUAGES

# On the Zipf scale.
_USUAL = 2.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, help="the folder that fetch.sh filled")
    file = parser.parse_args().sources / "freedict/usr/share/dictd/freedict-jpn-eng.dict.dz"
    japanese = LANGUAGES["ja"]
    key = japanese.spelling.letters
    wanted = {word for word, zipf in frequencies("ja", japanese.spelling).items() if zipf >= _USUAL}
    wanted |= {key(word) for pack in japanese.decks.values() for word in pack}
    readings = defaultdict(set)
    for line in gzip.decompress(file.read_bytes()).decode().splitlines():
        spellings = [key(word) for word in re.findall(r"([ぁ-ー一-龯々]+) /", line)]
        kana = [word for word in spellings if re.fullmatch("[ぁ-ー]+", word)]
        if kana and not wanted.isdisjoint(spellings) and ("[" in line or spellings[0] in wanted):
            # The usual spellings and the usual reading come first.
            for word in set(spellings[:2]) - set(kana):
                readings[word].add(kana[0])
    write_rows(DATA / "ja/readings.tsv.gz", {word: " ".join(sorted(kana)) for word, kana in readings.items()})


if __name__ == "__main__":
    main()
