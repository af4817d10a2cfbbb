"""Finds the parts of compounds: *snow* and *man* in *snowman*, but nothing in *carpet*."""

from collections import Counter
from collections.abc import Iterator

from tools.lexicon.affixes import SUFFIXES
from tools.lexicon.evidence import Evidence, EvidenceFinder
from tools.lexicon.labels import Links
from tools.lexicon.sources import Sources, supplement
from tools.lexicon.vocabulary import Vocabulary
from wordmeadow.words.lexicon import Kind

_SHORT_PARTS = frozenset({"up", "in", "on", "by", "ox", "go", "tv", "off", "out"})
# Words that end a longer one far more often as a suffix than as themselves.
_ENDINGS = frozenset({
    "able", "ability", "age", "ages", "ally", "ant", "ants", "ate", "ess", "est", "ion", "ions", "ism",
    "less", "ling", "ness", "ting", "sing", "ding", "ping", "ring", "ted", "led", "red", "ers", "ies",
    "ive", "isms", "ably", "hood", "dom", "let", "lets", "ties", "tic", "lies",
    "ged", "ped", "med", "fully", "rate", "rage", "very", "tally", "rally", "sure", "oral", "ton", "ten",
    "her", "per", "der", "ser", "tor", "hip", "thy", "some", "ward", "wards",
})  # fmt: skip
_BEGINNINGS = frozenset({
    "con", "dis", "mis", "pro", "per", "non", "pre", "com", "imp", "inter", "res", "rep", "comm", "cons",
    "comp", "trans", "pres",
})  # fmt: skip
_COMBINING_FORMS = ("tele", "micro", "mega", "bi", "tri", "uni", "auto", "astro", "aero", "eco", "bio", "geo",
                    "cyber", "hydro", "thermo", "multi", "ultra", "mid", "fore", "e", "i")  # fmt: skip


def compounds(sources: Sources, vocabulary: Vocabulary, lemmas: Links, roots: Links) -> dict[str, list[str]]:
    """Each compound with its parts. Forms and derivations are left to their lemmas and roots."""
    find_evidence = EvidenceFinder(sources, lemmas)
    splits = {
        word: [(parts, [find_evidence(word, part) for part in parts]) for parts in _splits(word, vocabulary)]
        for word, kind in vocabulary.kinds.items()
        if kind is not Kind.SPACED and (word not in lemmas or word in sources.wordnet.senses)
    }
    # A part that the sources confirm in several compounds is believed in others: dragon-fly, butter-fly.
    habits = Counter(
        (place, part)
        for found in splits.values()
        for parts, evidence in found
        if all(map(_confirms, evidence))
        for place, part in enumerate(parts)
    )
    parts_of = {}
    for word, found in splits.items():
        kin = lemmas.get(word, {}) | roots.get(word, {})
        scored = [
            (_score(word, parts, evidence, habits, vocabulary), parts)
            for parts, evidence in found
            if not any(kin.get(part) for part in parts) or all(map(_confirms, evidence))
        ]
        if scored and max(scored)[0] >= 2:
            parts_of[word] = list(max(scored)[1])
        elif vocabulary.is_known(word) and (lone := _lone_parts(word, kin, vocabulary, find_evidence)):
            parts_of[word] = lone
    for word, pieces in vocabulary.pieces.items():
        # "A head" and "re-sign" are no reason to split a word that is written solid.
        if word not in vocabulary.sizes or (len(word) > 6 and min(map(len, pieces)) > 2):
            parts_of[word] = pieces
    for label, *words in supplement("compounds"):
        for word in words:
            parts_of[word.replace("+", "")] = word.split("+") if label == "parts" else []
    return {word: parts for word, parts in parts_of.items() if parts}


def _splits(word: str, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    for cut in range(2, len(word) - 1):
        parts = word[:cut], word[cut:]
        if (
            parts[0] in _BEGINNINGS
            or (parts[0] == "in" and parts[1] not in ("side", "door", "land", "box"))
            or parts[1] in _ENDINGS
        ):
            continue
        if all(part in _SHORT_PARTS or (len(part) > 2 and vocabulary.is_everyday(part)) for part in parts):
            yield parts


def _confirms(evidence: Evidence) -> bool:
    return evidence.share > 0.2 or evidence.is_origin or evidence.likeness > 0.35


def _score(
    word: str,
    parts: tuple[str, str],
    evidence: list[Evidence],
    habits: Counter[tuple[int, str]],
    vocabulary: Vocabulary,
) -> float:
    score = 0.0
    for place, (part, found) in enumerate(zip(parts, evidence, strict=True)):
        score += 1.3 * _confirms(found) + 0.7 * (habits[place, part] >= 3) + 0.66 * (len(part) > 3)
        score -= 0.7 * (len(part) < 3) + 0.3 * (vocabulary.zipf(part) < 3.3)
    return score - (vocabulary.kinds[word] is Kind.NAME) * 0.5


def _lone_parts(
    word: str, kin: dict[str, bool], vocabulary: Vocabulary, find_evidence: EvidenceFinder
) -> list[str]:
    """A part whose partner is no everyday word: cran-berry, tele-phone, hippo-potamus."""
    found = []
    for cut in range(1, len(word)):
        for part, rest in ((word[cut:], word[:cut]), (word[:cut], word[cut:])):
            if len(part) < 4 or part in kin or part in _ENDINGS or not vocabulary.is_everyday(part):
                continue
            evidence = find_evidence(word, part)
            if rest in _COMBINING_FORMS and word.startswith(rest):
                is_part = _confirms(evidence) and (len(rest) > 1 or evidence.likeness > 0.55)
            else:
                is_part = (
                    len(rest) > 2
                    and rest not in SUFFIXES
                    and not kin
                    and evidence.share > 0.4
                    and evidence.likeness > 0.3
                )
            if is_part:
                found.append(part)
    return found
