"""Forms and families. Spelling proposes a link, and meaning must confirm it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from tools.lexicon.general.evidence import Evidence, certainty
from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.vocabulary import Vocabulary
from tools.lexicon.labels import Links
from wordmeadow.words.lexicon import Kind

_CONTENT = frozenset("nva")


def lemmas_and_families(
    vocabulary: Vocabulary, morphology: Morphology, evidence: Evidence
) -> tuple[Links, Links]:
    lemmas: Links = defaultdict(dict)
    families: Links = defaultdict(dict)
    for form, lemma, sure in _inflections(vocabulary, evidence):
        # A noun such as baile is of bailar's family, but is not to be read as bailar.
        is_own_word = "n" in vocabulary.pos.get(form, ()) and "a" not in vocabulary.pos[form]
        is_kin = form in vocabulary.pos and (
            not sure or (is_own_word and vocabulary.forms[form][lemma] == "v")
        )
        is_circular = lemma in vocabulary.forms and form in vocabulary.forms[lemma]
        _link(families if is_kin or is_circular else lemmas, form, lemma, sure)
    for word, other, sure in _derivations(vocabulary, morphology, evidence):
        if not lemmas.get(word, {}).get(other) and not lemmas.get(other, {}).get(word):
            _link(families, word, other, sure)
    _correct(lemmas, families, vocabulary, morphology)
    return lemmas, families


def _link(links: Links, word: str, other: str, sure: bool) -> None:
    if word in links.get(other, ()):
        word, other = other, word
    links[word][other] = sure or links[word].get(other, False)


def _inflections(vocabulary: Vocabulary, evidence: Evidence) -> Iterator[tuple[str, str, bool]]:
    zipf = vocabulary.zipf
    for form, found in vocabulary.forms.items():
        # Portes is a plural of porte before it is a form of porter.
        main = max(found, key=lambda lemma: (zipf(lemma) + (found[lemma] == "n"), lemma), default="")
        for lemma, pos in found.items():
            sure: bool | None = True
            if form in vocabulary.pos:
                is_minor = zipf(form) < zipf(lemma) - 0.7 and vocabulary.pos[form] == {"name"}
                sure = certainty(evidence.weight(form, lemma) + 0.5 + (pos != "v") * 0.5 + is_minor)
            elif zipf(form) > max(zipf(lemma) + 1.8, 3):
                sure = certainty(evidence.weight(form, lemma) + 1)
            elif lemma != main and (found[main] != pos or zipf(lemma) < zipf(main) - 1):
                sure = certainty(evidence.weight(main, lemma) + 0.5 + (pos == "n") * 1.5)
            if sure is not None:
                yield form, lemma, sure


def _derivations(
    vocabulary: Vocabulary, morphology: Morphology, evidence: Evidence
) -> Iterator[tuple[str, str, bool]]:
    zipf = vocabulary.zipf
    roots = defaultdict(list)
    for word, pos in vocabulary.pos.items():
        if zipf(word) >= (2.3 if pos & _CONTENT else 3.5) or word in vocabulary.ours:
            for stem in morphology.root_stems(word):
                roots[stem].append(word)
    siblings = defaultdict(set)
    for word, kind in vocabulary.kinds.items():
        if kind is Kind.SPACED or not (word in vocabulary.pos or kind is Kind.RARE):
            continue
        head_starts: dict[str, float] = {}
        for prefix, stem, suffixes in morphology.analyses(word):
            start = _head_start(prefix, stem, suffixes, morphology)
            for root in roots.get(stem, ()):
                head_starts[root] = max(start, head_starts.get(root, start))
            if not prefix and len(suffixes) < 2 and len(stem) > 3 and zipf(word) > 2.3 and kind is Kind.WORD:
                siblings[stem].add(word)
        for root, start in head_starts.items():
            # A rare word has no life of its own, so it is what it looks like.
            start += 0.5 * (zipf(word) < min(2.7, zipf(root) - 1))
            start -= 1.2 * (kind is Kind.NAME) + 0.6 * (not vocabulary.pos[root] & _CONTENT)
            sure = certainty(start + evidence.weight(word, root))
            if root != word and sure is not None and (sure or kind is not Kind.RARE):
                yield word, root, sure
    for stem, words in siblings.items():
        for word, other in combinations(sorted(words), 2):
            if max(zipf(word), zipf(other)) > 3:
                sure = certainty(evidence.weight(word, other) - (1.2 if len(stem) < 6 else 0.4))
                if sure is not None:
                    yield word, other, sure


def _head_start(prefix: str, stem: str, suffixes: tuple[str, ...], morphology: Morphology) -> float:
    """What spelling alone says: a long stem seldom recurs by chance, and each affix adds a chance."""
    start = {2: -1.5, 3: -0.4, 4: 0.1, 5: 0.5}.get(len(stem), 0.8)
    start += 0.9 * (len(suffixes) == 1 and suffixes[0] in morphology.transparent)
    return start - 0.7 * bool(prefix) - 0.7 * (len(suffixes) > 1)


def _correct(lemmas: Links, families: Links, vocabulary: Vocabulary, morphology: Morphology) -> None:
    """Apply `families.txt`. After `root:`, a word is surely kin, `word?` perhaps, and `!word` is not."""
    for head, *words in morphology.supplement("families"):
        root = vocabulary.key(head)
        for written in words:
            word, is_sure = vocabulary.key(written), written[0] != "!" and written[-1] != "?"
            if is_sure and lemmas.get(word, {}).get(root):
                continue
            for links in (lemmas, families):
                links.get(word, {}).pop(root, None)
                links.get(root, {}).pop(word, None)
            if written[0] != "!":
                families[word][root] = is_sure
            elif word in vocabulary.pos:
                _part_forms(word, root, lemmas)


def _part_forms(word: str, root: str, lemmas: Links) -> None:
    """If casa is no form of casar, casas is not surely one either."""
    for form in (word + ending for ending in ("s", "es", "n", "en")):
        if lemmas.get(form, {}).keys() >= {word, root}:
            lemmas[form][root] = False
