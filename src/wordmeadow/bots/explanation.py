"""Why a clue fits its words, for the debrief."""

from collections.abc import Sequence

from wordmeadow.bots.knowledge import sense_of, unknown_words
from wordmeadow.bots.tact import fair_links
from wordmeadow.rules.reason import Reason, listing
from wordmeadow.words.languages import Language


def explain(clue: str, words: Sequence[str], language: Language) -> Reason:
    """How `clue` is linked to each of `words`. It never claims a link that the associations lack."""
    people = [word for word in words if sense_of(language).names_people(word)]
    if people and len(words) > 1 and not fair_links([clue], words, language).all():
        alone = [word for word in people if sense_of(language).may_link([clue], [word]).all()]
        return Reason("bots.why_alone", {"clue": clue, "word": alone[0]}) if alone else _nothing(clue)
    if unknown := unknown_words([*words, clue], language):
        return Reason("bots.why_unknown", listing("words", unknown))
    if not words:
        return _nothing(clue)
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


def _nothing(clue: str) -> Reason:
    return Reason("bots.why_nothing", {"clue": clue})
