"""Finds the parts of compounds: *Hund* and *Hütte* in *Hundehütte*, but nothing in *Schokolade*."""

from collections.abc import Iterator

from tools.lexicon.general.evidence import Evidence
from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.vocabulary import Vocabulary
from tools.lexicon.labels import Links
from wordmeadow.words.compounds import cuts
from wordmeadow.words.lexicon import Kind

# The shorter a word, the commoner it must be before it is believed inside another.
_FLOORS = {2: 4.0, 3: 3.4, 4: 2.9, 5: 2.5}
_ACCEPTED = 1.0


def fit_parts(vocabulary: Vocabulary, morphology: Morphology) -> set[str]:
    """The words that a player would see inside a longer one."""
    return {
        word
        for word, pos in vocabulary.pos.items()
        if (pos & {"n", "v", "a"} if len(word) > 2 else "n" in pos and word in vocabulary.ours)
        and (vocabulary.kinds[word] is Kind.WORD or len(word) > 5)
        and vocabulary.zipf(word) + 0.8 * (word in vocabulary.ours) >= _FLOORS.get(len(word), 2.0)
        and (len(word) > 3 or word in vocabulary.ours)
        and word not in morphology.never_parts
    }


def compounds(
    vocabulary: Vocabulary, morphology: Morphology, evidence: Evidence, lemmas: Links, families: Links
) -> dict[str, list[str]]:
    fit = fit_parts(vocabulary, morphology)

    def readings(text: str) -> list[str]:
        is_form = len(text) > 2 and text not in morphology.never_parts
        forms = [lemma for lemma in vocabulary.forms.get(text, ()) if lemma in fit] if is_form else []
        return [text] * (text in fit) + forms

    def weighed(word: str) -> Iterator[tuple[float, list[str]]]:
        for modifier, head, link in cuts(word, morphology.links):
            for last in readings(head):
                # An inflected verb ends no compound.
                if last != head and vocabulary.forms[head][last] == "v" and not morphology.joins_freely:
                    continue
                for first in readings(modifier):
                    weight = (
                        _weight(word, (first, last), vocabulary, evidence) + 1.2 * morphology.joins_freely
                    )
                    yield (
                        weight - 0.08 * link - 0.3 * (last != head) - 0.1 * (first != modifier),
                        [first, last],
                    )

    found = {}
    for word in vocabulary.pos.keys() - lemmas.keys():
        best, parts = max(weighed(word), default=(0, []))
        is_derived = any(families.get(word, {}).get(part) for part in parts)
        if best >= _ACCEPTED + 1.5 * is_derived + (vocabulary.kinds[word] is Kind.NAME) * 0.7:
            found[word] = parts
    found |= {
        word: pieces for word, pieces in vocabulary.pieces.items() if _is_cut_as_written(word, vocabulary)
    }
    for line in morphology.supplement("compounds"):
        for entry in line:
            word, _, parts = entry.partition("=")
            found[vocabulary.key(word)] = [vocabulary.key(part) for part in parts.split("+") if part]
    return {word: parts for word, parts in found.items() if parts}


def _weight(word: str, parts: tuple[str, str], vocabulary: Vocabulary, evidence: Evidence) -> float:
    weight = -0.6
    for part in parts:
        weight += {2: -1.3, 3: -0.6, 4: 0.0}.get(len(part), 0.35) + 0.2 * (
            min(vocabulary.zipf(part), 4.5) - 3.8
        )
        weight += 0.5 * max(-0.5, min(evidence.weight(word, part), 3))
    return weight


def _is_cut_as_written(word: str, vocabulary: Vocabulary) -> bool:
    """ "A mano" is no reason to cut a word that is written solid."""
    return not vocabulary.written.get(word, " ").isalpha() or min(map(len, vocabulary.pieces[word])) > 2
