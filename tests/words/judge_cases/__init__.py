"""Reads the model-labelled cases beside this file, for the tests and the benchmark."""

import re
from dataclasses import dataclass
from pathlib import Path

from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT


@dataclass(frozen=True)
class Case:
    game: str
    kind: str
    accept: tuple[str, ...]
    clue: str
    word: str

    def ruling(self):
        return (judge_clover if self.game == "clover" else judge_field)(self.clue, [self.word], DEFAULT)


def cases(game: str, name: str | None = None) -> list[Case]:
    found, kind, accept = [], "", ()
    for line in Path(__file__).with_name(f"{name or game}.txt").read_text("utf-8").splitlines():
        if heading := re.fullmatch(r"\[(.+): (.+)\]", line):
            kind, accept = heading[1], tuple(heading[2].split())
        elif not line.startswith("# "):
            pairs = (case.replace("_", " ").rsplit("/", 1) for case in line.split())
            found += [Case(game, kind, accept, clue, word) for clue, word in pairs]
    return found
