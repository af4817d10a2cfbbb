"""Why a clue fits its words, for the debrief."""

from collections.abc import Sequence
from typing import NamedTuple

from wordmeadow.bots.knowledge import sense_of, unknown_words
from wordmeadow.words.languages import DEFAULT, Language


class Explanation(NamedTuple):
    """A sentence of the catalogue: `say(reason, **details)`."""

    reason: str
    details: dict[str, str | int]


def explain(clue: str, words: Sequence[str], language: Language = DEFAULT) -> Explanation:
    """How `clue` is linked to each of `words`. It never claims a link that the associations lack."""
    if unknown := unknown_words([*words, clue], language):
        return Explanation("bots.why_unknown", {"words": ", ".join(unknown)})
    if not words:
        return Explanation("bots.why_nothing", {"clue": clue})
    steps = [(word, sense_of(language).steps_between(word, clue)) for word in words]
    if all(between == () for _, between in steps):
        return Explanation("bots.why_direct", {"clue": clue, "words": ", ".join(words), "count": len(words)})
    paths = "; ".join(" → ".join((word, *between, clue)) for word, between in steps if between is not None)
    loose = ", ".join(word for word, between in steps if between is None)
    if not loose:
        return Explanation("bots.why_paths", {"paths": paths})
    if not paths:
        return Explanation("bots.why_loose", {"clue": clue, "words": loose})
    return Explanation("bots.why_partly_loose", {"paths": paths, "words": loose})
