"""Reads the model-labelled cases in each language's folder, for the tests and the benchmark.

A heading gives a kind of clue and the verdicts that are right for it, after `field, ` if the game is Field.
A case is `clue/WORD` or `clue/WORD+WORD`, and an underscore stands for a space. In Field no card is revealed.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import language_for

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    language: str
    game: str
    kind: str
    accept: tuple[str, ...]
    clue: str
    words: tuple[str, ...]

    @property
    def name(self):
        return f"{self.clue}/{'+'.join(self.words)}"

    def ruling(self, clue=None):
        question = clue or self.clue, self.words, language_for(self.language)
        return (
            judge_clover(*question) if self.game == "clover" else judge_field(*question, hidden=range(1, 10))
        )


def sets() -> list[str]:
    """Each file's name, such as `de/fresh`."""
    return sorted(f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/*.txt"))


def known_misses(name: str) -> set[str]:
    """The cases in which the judge errs. Mending one takes it off the list."""
    lines = (FOLDER / "known_misses.txt").read_text("utf-8").splitlines()
    return {
        case.replace("_", " ") for line in lines if line.startswith(f"{name} ") for case in line.split()[1:]
    }


def cases(name: str) -> list[Case]:
    found, game, kind, accept = [], "", "", ()
    for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines():
        if heading := re.fullmatch(r"\[(field, )?(.+): (.+)\]", line):
            game, kind, accept = "field" if heading[1] else "clover", heading[2], tuple(heading[3].split())
        elif not line.startswith("# "):
            pairs = (case.replace("_", " ").rsplit("/", 1) for case in line.split())
            found += [
                Case(name.split("/")[0], game, kind, accept, clue, tuple(words.split("+")))
                for clue, words in pairs
            ]
    return found
