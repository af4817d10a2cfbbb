"""The slips that people make in spelling."""

import re
from string import ascii_lowercase

_SOUNDS_ALIKE = (
    ("ph", "f"),
    ("c(?=[eiy])|z", "s"),
    ("[cq]", "k"),
    ("x", "ks"),
    ("^[aeiouy]", "A"),
    ("(?<=.)[aeiouyh]", ""),
    (r"(.)\1+", r"\1"),
)
_SKELETON = [(re.compile(pattern), replacement) for pattern, replacement in _SOUNDS_ALIKE]


def near_spellings(word: str) -> set[str]:
    """Every string that one letter dropped, added, changed or swapped makes of `word`."""
    found = set()
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        found.add(head + tail[1:])
        found.add(head + tail[1:2] + tail[:1] + tail[2:])
        found.update([head + letter + rest for rest in (tail, tail[1:]) for letter in ascii_lowercase])
    return found - {word}


def skeleton(word: str) -> str:
    """The consonant sounds of `word`, which a spelling by ear keeps.

    >>> skeleton("elefunt") == skeleton("elephant")
    True
    """
    for pattern, replacement in _SKELETON:
        word = pattern.sub(replacement, word)
    return word


def slips(first: str, second: str) -> int:
    """How many letters must be dropped, added, changed or swapped to make one word the other."""
    before: list[int] = []
    above = list(range(len(second) + 1))
    for i, a in enumerate(first, start=1):
        row = [i]
        for j, b in enumerate(second, start=1):
            row.append(min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a != b)))
            if i > 1 and j > 1 and a == second[j - 2] and b == first[i - 2]:
                row[j] = min(row[j], before[j - 2] + 1)
        before, above = above, row
    return above[-1]
