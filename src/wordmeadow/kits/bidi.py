"""The order in which a line of mixed directions is drawn, by Unicode's algorithm (UAX 9).

Isolates are honoured. The older embeddings and overrides are dropped, since no sentence of a kit has one.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_ISOLATE = re.compile("([\u2066-\u2068])([^\u2066-\u2069]*)(?:\u2069|$)")
_BRACKETS = {")": "(", "]": "[", "}": "{"}
# One letter for each class, so that the rules can be regular expressions. "o" is any neutral.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "a", "ES": "s", "ET": "t", "CS": "c", "NSM": "m"}


def isolated(text: str) -> str:
    """`text` fenced off, so that it neither takes nor changes the direction of what is around it."""
    return f"\u2068{text}\u2069"


def without_controls(text: str) -> str:
    return _CONTROLS.sub("", text)


def has_leftward_letters(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def runs(text: str, *, leftwards: bool = False) -> list[tuple[str, bool]]:
    """Stretches of one direction from left to right, each with whether it runs leftwards.

    A line runs as its first letter does. With `leftwards`, it does so if any of its letters does.

    >>> [run for run, _ in runs("ירח (A) 78")]
    ['78', ') ', 'A', 'ירח (']
    """
    if not has_leftward_letters(text):
        return [(without_controls(text), False)]
    levels = _levels(text, int(leftwards or _begins_leftwards(text)))
    seen = (each for each in zip(text, levels, strict=True) if not _CONTROLS.match(each[0]))
    found = [("".join(each for each, _ in run), level) for level, run in groupby(seen, lambda each: each[1])]
    for lowest in range(max(levels), 0, -1):
        found = _reversed_from(lowest, found)
    return [(run, level % 2 == 1) for run, level in found]


def _reversed_from(level: int, found: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Rule L2, for one level."""
    groups = groupby(found, lambda run: run[1] >= level)
    return [run for turned, group in groups for run in ([*group][::-1] if turned else group)]


def _begins_leftwards(text: str) -> bool:
    return next((kind != "L" for kind in _classes(text) if kind in "LRA"), False)


def _classes(text: str) -> str:
    outer = _ISOLATE.sub(lambda isolate: " " * len(isolate[0]), text)
    return "".join(_CLASSES.get(unicodedata.bidirectional(each), "o") for each in outer)


def _levels(text: str, base: int) -> list[int]:
    own = "LR"[base % 2]
    kinds = _with_neutrals(_with_brackets(text, _with_numbers(own + _classes(text)), own), own)[1:]
    raised = {"L": 1, "R": 0, "e": 1, "a": 1} if base % 2 else {"L": 0, "R": 1, "e": 2, "a": 2}
    levels = [base + raised[kind] for kind in kinds]
    for isolate in _ISOLATE.finditer(text):
        leftwards = isolate[1] == "\u2067" or (isolate[1] == "\u2068" and _begins_leftwards(isolate[2]))
        levels[isolate.start(2) : isolate.end(2)] = _levels(isolate[2], base + 1 + (base % 2 == leftwards))
    return levels


def _with_numbers(kinds: str) -> str:
    """Rules W1 to W7. `kinds` begins with the line's own direction."""
    kinds = re.sub("[^m]m+", lambda found: found[0][0] * len(found[0]), kinds)
    kinds = re.sub("A[^LRA]*", lambda found: found[0].replace("e", "a"), kinds).replace("A", "R")
    kinds = re.sub("(?<=a)c(?=a)", "a", re.sub("(?<=e)[sc](?=e)", "e", kinds))
    kinds = re.sub("t+(?=e)|(?<=e)t+", lambda found: "e" * len(found[0]), kinds)
    return re.sub("L[^LR]*", lambda found: found[0].replace("e", "L"), re.sub("[stc]", "o", kinds))


def _with_brackets(text: str, kinds: str, own: str) -> str:
    """Rule N0: the two brackets of a pair face the same way."""
    resolved = list(kinds)
    for opening, closing in sorted(_pairs(" " + _ISOLATE.sub(lambda isolate: " " * len(isolate[0]), text))):
        if inside := _strong("".join(resolved[opening:closing])):
            before = _strong("".join(resolved[:opening]))[-1]
            resolved[opening] = resolved[closing] = own if own in inside else before
    return "".join(resolved)


def _pairs(text: str) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for at, letter in enumerate(text):
        if letter in _BRACKETS.values():
            opened.append(at)
        elif opened and _BRACKETS.get(letter) == text[opened[-1]]:
            yield opened.pop(), at


def _with_neutrals(kinds: str, own: str) -> str:
    """Rules N1 and N2: a neutral goes with its two neighbours if they agree, and else with the line."""

    def resolved(found: re.Match[str]) -> str:
        before, after = _strong(kinds[found.start() - 1]), _strong((kinds + own)[found.end()])
        return (before if before == after else own) * len(found[0])

    return re.sub("o+", resolved, kinds)


def _strong(kinds: str) -> str:
    """Numbers count as running leftwards here."""
    return re.sub("[ea]", "R", kinds).replace("o", "")
