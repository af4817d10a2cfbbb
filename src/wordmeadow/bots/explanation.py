"""Why a clue fits its words, for the debrief."""

from collections.abc import Sequence

from wordmeadow.bots.knowledge import sense_of, unknown_words
from wordmeadow.rules.reason import Reason, listing
from wordmeadow.words.languages import Language


def explain(clue: str, words: Sequence[str], language: Language) -> Reason:
    """How `clue` is linked to each of `words`. It never claims a link that the associations lack."""
    if unknown := unknown_words([*words, clue], language):
        return Reason("bots.why_unknown", listing("words", unknown))
    if not words:
        return Reason("bots.why_nothing", {"clue": clue})
    steps = [(word, sense_of(language).steps_between(word, clue)) for word in words]
    if all(between == () for _, between in steps):
        return Reason("bots.why_direct", {"clue": clue, **listing("words", words), "count": len(words)})
    paths = "; ".join(" → ".join((word, *between, clue)) for word, between in steps if between is not None)
    loose = [word for word, between in steps if between is None]
    if not loose:
        return Reason("bots.why_paths", {"paths": paths})
    if not paths:
        return Reason("bots.why_loose", {"clue": clue, **listing("words", loose)})
    return Reason("bots.why_partly_loose", {"paths": paths, **listing("words", loose)})
