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
        and (vocabulary.kinds[word] is Kind.WORD or (len(word) > 5 and vocabulary.zipf(word) > 3))
        and vocabulary.zipf(word) + 0.8 * (word in vocabulary.ours) >= _FLOORS.get(len(word), 1.8)
        and (len(word) > 3 or word in vocabulary.ours)
        and word not in morphology.never_parts
    }


def compounds(
    vocabulary: Vocabulary, morphology: Morphology, evidence: Evidence, lemmas: Links, families: Links
) -> dict[str, list[str]]:
    fit = fit_parts(vocabulary, morphology)

    def readings(text: str) -> list[str]:
        is_form = len(text) > 3 - morphology.joins_freely and text not in morphology.never_parts
        forms = [lemma for lemma in vocabulary.forms.get(text, ()) if lemma in fit] if is_form else []
        return [text] * (text in fit) + forms

    def weighed(word: str) -> Iterator[tuple[float, list[str]]]:
        for modifier, head, link in cuts(word, morphology.links):
            if word.removesuffix(head) in morphology.prefixes:
                continue
            for last in readings(head):
                # An inflected verb ends no compound.
                if last != head and vocabulary.forms[head][last] == "v":
                    continue
                for first in readings(modifier):
                    weight = (
                        _weight(word, (first, last), vocabulary, evidence) + 1.2 * morphology.joins_freely
                    )
                    # Hausarbeit is work in a Haus before it is any kind of hausen.
                    weight -= 0.5 * (morphology.joins_freely and vocabulary.pos[first] == {"v"})
                    # Saca-corchos, tourne-sol: a verb and its object.
                    is_action = vocabulary.forms.get(modifier, {}).get(first) == "v" and len(modifier) > 3
                    if is_action and not morphology.joins_freely and "n" in vocabulary.pos[last]:
                        weight += 2 if modifier in morphology.openers and len(head) > 2 else 0.9
                    yield (
                        weight - 0.08 * link - 0.3 * (last != head) - 0.1 * (first != modifier),
                        [first, last],
                    )

    found = {}
    derived = {
        vocabulary.key(word)
        for _, *words in morphology.supplement("families")
        for word in words
        if word.isalpha()
    }
    for word in vocabulary.pos:
        if word in derived or any(lemmas.get(word, {}).values()):
            continue
        best, parts = max(weighed(word), default=(0, []))
        is_derived = not morphology.joins_freely and any(families.get(word, {}).get(part) for part in parts)
        if best >= _ACCEPTED + 1.5 * is_derived + (vocabulary.kinds[word] is Kind.NAME) * 0.7:
            found[word] = parts
    found |= {
        word: pieces for word, pieces in vocabulary.pieces.items() if _is_cut_as_written(word, vocabulary)
    }
    for line in morphology.supplement("compounds"):
        for entry in line:
            word, _, listed = entry.partition("=")
            found[vocabulary.key(word)] = [vocabulary.key(part) for part in listed.split("+") if part]
    return {word: parts for word, parts in found.items() if parts}


def without_compounds(families: Links, parts: dict[str, list[str]]) -> Links:
    """A compound is doubtful, so it must not also be refused as one of the family: Kirschbaum for KIRSCHE."""

    def is_part(word: str, compound: str) -> bool:
        near = (part for part in parts.get(compound, ()) if abs(len(word) - len(part)) <= 2)
        return any(word.startswith(part) or part.startswith(word) for part in near)

    return {
        word: {
            other: sure for other, sure in kin.items() if not (is_part(word, other) or is_part(other, word))
        }
        for word, kin in families.items()
    }


def _weight(word: str, parts: tuple[str, str], vocabulary: Vocabulary, evidence: Evidence) -> float:
    weight = -0.6
    for part in parts:
        weight += {2: -1.0, 3: -0.6, 4: 0.0}.get(len(part), 0.35) + 0.2 * (
            min(vocabulary.zipf(part), 4.5) - 3.8
        )
        weight += 0.5 * max(-0.5, min(evidence.weight(word, part), 3))
    return weight


def _is_cut_as_written(word: str, vocabulary: Vocabulary) -> bool:
    """ "A mano" is no reason to cut a word that is written solid."""
    is_solid = vocabulary.kinds.get(word) is not Kind.SPACED and vocabulary.written.get(word, word).isalpha()
    return not is_solid or min(map(len, vocabulary.pieces[word])) > 2
