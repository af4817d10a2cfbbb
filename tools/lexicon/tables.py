"""Writes a lexicon's tables in the form that `wordmeadow.words.table` reads."""

import gzip
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from tools.lexicon.sources import Frequencies

DATA = Path(__file__).parents[2] / "src/wordmeadow/words/data"


def write_table(code: str, name: str, rows: Mapping[str, str]) -> None:
    write_rows(DATA / code / "lexicon" / f"{name}.tsv.gz", rows)


def write_rows(file: Path, rows: Mapping[str, str]) -> None:
    lines = sorted(f"{key}\t{value}\n".encode() for key, value in rows.items())
    file.parent.mkdir(parents=True, exist_ok=True)
    size = file.write_bytes(gzip.compress(b"".join(lines), mtime=0))
    print(f"{file.name}: {len(lines):,} rows, {size / 1e6:.2f} MB")


def marked(links: Mapping[str, bool]) -> str:
    return " ".join(word if sure else f"{word}?" for word, sure in sorted(links.items()))


def foreign_rows(foreign: Frequencies, floor: float) -> dict[str, str]:
    found = defaultdict(list)
    for language, zipfs in foreign.items():
        for key, zipf in zipfs.items():
            if zipf >= floor and key.isascii():
                found[key].append(f"{language}{zipf * 10:.0f}")
    return {key: " ".join(languages) for key, languages in found.items()}
