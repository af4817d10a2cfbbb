"""Why a clue fits its words, for the debrief, and which words the computer cannot make sense of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordmeadow.words import sense


class Explanation(NamedTuple):
    """A sentence of the catalogue: `say(reason, **details)`."""

    reason: str
    details: dict[str, str | int]


def explain(clue: str, words: Sequence[str]) -> Explanation:
    """How `clue` is linked to each of `words`. It never claims a link that the associations lack."""
    if unknown := unknown_words([*words, clue]):
        return Explanation("bots.why_unknown", {"words": ", ".join(unknown)})
    if not words:
        return Explanation("bots.why_nothing", {"clue": clue})
    steps = [(word, sense.steps_between(word, clue)) for word in words]
    if all(between == () for _, between in steps):
        return Explanation("bots.why_direct", {"clue": clue, "words": ", ".join(words), "count": len(words)})
    paths = "; ".join(" → ".join((word, *between, clue)) for word, between in steps if between is not None)
    loose = ", ".join(word for word, between in steps if between is None)
    if not loose:
        return Explanation("bots.why_paths", {"paths": paths})
    if not paths:
        return Explanation("bots.why_loose", {"clue": clue, "words": loose})
    return Explanation("bots.why_partly_loose", {"paths": paths, "words": loose})


def unknown_words(words: Iterable[str], *, language: str = "en") -> list[str]:
    """Those of `words` that mean nothing to the computer: all of them, in a list that is not English."""
    return [word for word in dict.fromkeys(words) if language != "en" or not sense.knows(word)]
