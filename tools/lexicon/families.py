"""Gathers derivations into families: a word's roots, their roots, and the other words made from them."""

from collections import defaultdict
from itertools import combinations

from tools.lexicon.labels import Links, apply_labels
from tools.lexicon.sources import Sources, supplement
from tools.lexicon.vocabulary import Vocabulary


def families(sources: Sources, vocabulary: Vocabulary, lemmas: Links, roots: Links) -> Links:
    """Each word with its relatives; a pair is listed once, under either word.

    Meaning drifts along a chain (organ, organise, organisation), so distant kin must also be alike.
    """
    links: Links = defaultdict(dict)
    descendants: Links = defaultdict(dict)
    for word in sorted(roots):
        for ancestor, sure in _ancestors(word, lemmas, roots).items():
            likeness = sources.vectors.likeness(word, ancestor)
            is_rare = vocabulary.zipf(word) < 2.5
            if ancestor in roots[word]:
                links[word][ancestor] = roots[word][ancestor]
            elif likeness > (0.12 if sure else 0.35) or (sure and is_rare):
                links[word][ancestor] = sure and likeness > 0.33
            else:
                continue
            descendants[ancestor][word] = links[word][ancestor]
    for kin in descendants.values():
        for a, b in combinations(kin, 2):
            if b not in links[a] and a not in links[b] and max(vocabulary.zipf(a), vocabulary.zipf(b)) > 2.5:
                sure, likeness = kin[a] and kin[b], sources.vectors.likeness(a, b)
                if likeness > (0.25 if sure else 0.45):
                    links[a][b] = sure and likeness > 0.45
    for family in supplement("changed_stems"):
        for a, b in combinations(family, 2):
            if b not in links[a] and a not in links[b]:
                links[a][b] = False
    return apply_labels(links, "derivations")


def _ancestors(word: str, lemmas: Links, roots: Links) -> dict[str, bool]:
    found = dict(roots[word])
    waiting = list(found)
    while waiting:
        child = waiting.pop()
        for parent, sure in (lemmas.get(child, {}) | roots.get(child, {})).items():
            sure = sure and found[child]
            if parent != word and (parent not in found or sure > found[parent]):
                found[parent] = sure
                waiting.append(parent)
    return found
