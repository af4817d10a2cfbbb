"""Finds the word from which another is derived. Spelling proposes a root; meaning must confirm it."""

from collections import defaultdict
from collections.abc import Iterator

from tools.lexicon.affixes import NEGATIVE_PREFIXES, PREFIXES, SUFFIXES, TRANSPARENT, clipped_stems, stems
from tools.lexicon.evidence import Evidence, EvidenceFinder
from tools.lexicon.labels import Links, apply_labels
from tools.lexicon.sources import Sources
from tools.lexicon.vocabulary import Vocabulary
from wordmeadow.words.lexicon import Kind


def derivations(sources: Sources, vocabulary: Vocabulary, lemmas: Links) -> Links:
    """Each derived word with its roots."""
    links: Links = defaultdict(dict)
    find_evidence = EvidenceFinder(sources, lemmas)
    for word in filter(vocabulary.is_known, vocabulary.kinds):
        if word in lemmas and word not in sources.wordnet.senses:
            continue
        for root, sure in (
            *_by_suffix(word, sources, vocabulary, find_evidence),
            *_by_prefix(word, sources, vocabulary, find_evidence),
            *_by_pointer(word, sources, vocabulary, find_evidence),
        ):
            if sure is not None and root != word and root not in lemmas.get(word, ()):
                links[word][root] = sure or links[word].get(root, False)
    return apply_labels(links, "derivations")


def _by_suffix(
    word: str, sources: Sources, vocabulary: Vocabulary, find_evidence: EvidenceFinder
) -> Iterator[tuple[str, bool | None]]:
    is_listed = word in sources.wordnet.senses
    for suffix, takes in SUFFIXES.items():
        if not word.endswith(suffix):
            continue
        regular = list(stems(word, suffix))
        for root in (*regular, *clipped_stems(word, suffix)):
            if len(root) < 3 or not vocabulary.is_known(root) or root not in sources.wordnet.senses:
                continue
            evidence = find_evidence(word, root)
            fits = root in regular and bool(sources.wordnet.pos(root) & takes)
            if not fits or vocabulary.kinds[word] is not Kind.WORD:
                if evidence.share or evidence.is_origin:
                    yield root, _certainty(evidence, vocabulary.zipf(word))
                elif evidence.likeness > 0.45:
                    yield root, False
            elif suffix in TRANSPARENT and (
                evidence.likeness > (0.2 if evidence.share or evidence.is_origin else 0.35)
                or vocabulary.zipf(word) < 2.8
            ):
                yield root, is_listed or len(root) > 3 or suffix != "ly"
            elif is_listed:
                yield root, _certainty(evidence, vocabulary.zipf(word))
            elif evidence.is_origin or evidence.likeness > 0.25:
                yield root, evidence.likeness > (0.25 if evidence.is_origin else 0.4)


def _certainty(evidence: Evidence, zipf: float) -> bool | None:
    share, likeness = evidence.share, evidence.likeness
    is_attested = share > 0 or evidence.is_origin
    if (share >= 0.5 and (likeness > 0.25 or zipf < 3)) or likeness > (0.42 if is_attested else 0.55):
        return True
    if share >= 0.3 or likeness > (0.25 if is_attested else 0.42) or (is_attested and zipf < 3):
        return False
    return None


def _by_prefix(
    word: str, sources: Sources, vocabulary: Vocabulary, find_evidence: EvidenceFinder
) -> Iterator[tuple[str, bool | None]]:
    for prefix in PREFIXES:
        root = word.removeprefix(prefix)
        if root == word or len(root) < 3 or root not in vocabulary.sizes:
            continue
        evidence = find_evidence(word, root)
        if vocabulary.kinds[word] is Kind.NAME:
            continue
        share, likeness, zipf = evidence.share, evidence.likeness, vocabulary.zipf(word)
        is_negation = prefix in ("un", "non") and (share or evidence.is_origin or likeness > 0.2)
        is_new = len(prefix) > 1 and word not in sources.wordnet.senses and likeness > 0.3
        if is_negation or (share >= 0.5 and likeness > 0.25):
            yield root, True
        elif evidence.is_origin and likeness > 0.35:
            yield root, prefix in (*NEGATIVE_PREFIXES, "re", "pre") and zipf < 4
        elif share >= 0.2 or likeness > 0.55 or (evidence.is_origin and zipf < 3) or is_new:
            yield root, False


def _by_pointer(
    word: str, sources: Sources, vocabulary: Vocabulary, find_evidence: EvidenceFinder
) -> Iterator[tuple[str, bool | None]]:
    """Roots that WordNet names and no spelling rule explains: *science* for *scientist*."""
    senses = sources.wordnet.senses.get(word, ())
    for root in sorted({root for sense in senses for root in sources.wordnet.linked(word, sense)}):
        shared = max(length for length in range(len(root) + 1) if word.startswith(root[:length]))
        if (len(root), root) > (len(word), word) or not vocabulary.is_known(root):
            continue
        if word in vocabulary.pieces or root in vocabulary.pieces or shared < max(3, len(root) - 3):
            continue
        certainty = _certainty(find_evidence(word, root), vocabulary.zipf(word))
        yield root, certainty and shared >= max(4, len(root) - 2)
