"""Forms and families. Spelling proposes a link, and meaning must confirm it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from tools.lexicon.general.evidence import SURE, Evidence, certainty
from tools.lexicon.general.morphology import Morphology
from tools.lexicon.general.vocabulary import Vocabulary
from tools.lexicon.labels import Links
from wordmeadow.words.lexicon import Kind
from wordmeadow.words.spelling import letters

_CONTENT = frozenset("nva")


def lemmas_and_families(
    vocabulary: Vocabulary, morphology: Morphology, evidence: Evidence
) -> tuple[Links, Links]:
    lemmas: Links = defaultdict(dict)
    families: Links = defaultdict(dict)
    for form, lemma, sure in _inflections(vocabulary, evidence):
        # A noun such as baile is of bailar's family, but is not to be read as bailar.
        is_noun = "n" in vocabulary.pos.get(form, ()) and "a" not in vocabulary.pos[form]
        is_own_word = (
            vocabulary.forms[form][lemma] == "v" or vocabulary.zipf(form) > vocabulary.zipf(lemma) + 0.4
        )
        is_kin = form in vocabulary.pos and (not sure or (is_noun and is_own_word))
        is_circular = lemma in vocabulary.forms and form in vocabulary.forms[lemma]
        _link(families if is_kin or is_circular else lemmas, form, lemma, sure)
    for word, other, sure in _derivations(vocabulary, morphology, evidence):
        if not lemmas.get(word, {}).get(other) and not lemmas.get(other, {}).get(word):
            _link(families, word, other, sure)
    for word, other, sure in _by_long_beginning(vocabulary, evidence):
        if other not in lemmas.get(word, ()) and word not in lemmas.get(other, ()):
            _link(families, word, other, sure)
    _correct(lemmas, families, vocabulary, morphology)
    _pass_on(families)
    # Once more, so that the corrections also have the last word.
    _correct(lemmas, families, vocabulary, morphology)
    return lemmas, families


def _link(links: Links, word: str, other: str, sure: bool) -> None:
    if word in links.get(other, ()):
        word, other = other, word
    links[word][other] = sure or links[word].get(other, False)


def _inflections(vocabulary: Vocabulary, evidence: Evidence) -> Iterator[tuple[str, str, bool]]:
    for form, found in vocabulary.forms.items():
        for lemma in found:
            certainty_of = _as_headword if form in vocabulary.pos else _as_form
            if (sure := certainty_of(form, lemma, vocabulary, evidence)) is not None:
                yield form, lemma, sure


def _as_form(form: str, lemma: str, vocabulary: Vocabulary, evidence: Evidence) -> bool | None:
    """How surely `form`, which is no headword, belongs to `lemma` among all those that could make it."""
    zipf, found = vocabulary.zipf, vocabulary.forms[form]
    if found[lemma] == "n" and lemma in vocabulary.ours and zipf(form) < zipf(lemma) + 1:
        return True
    if zipf(form) > max(zipf(lemma) + 1.8, 3):
        return certainty(evidence.weight(form, lemma) + 1)
    # Portes is a plural of porte before it is a form of porter.
    main = max(found, key=lambda other: (zipf(other) + (found[other] == "n"), other))
    if zipf(lemma) >= zipf(main) - (found[main] == found[lemma]) * 1.3:
        return True
    return bool(certainty(evidence.weight(main, lemma) + 0.5 + (found[lemma] == "n") * 1.5))


def _as_headword(form: str, lemma: str, vocabulary: Vocabulary, evidence: Evidence) -> bool | None:
    """How surely `form`, which is a headword itself, is also a form of `lemma`."""
    zipf, own, pos = vocabulary.zipf, vocabulary.pos[form], vocabulary.forms[form][lemma]
    is_minor = form not in vocabulary.our_headwords and zipf(form) < zipf(lemma) + 0.4
    if own == {"name"} and is_minor and pos != "v":
        # Flores is a plural before it is a surname.
        return True
    # A participle that a dictionary lists as an adjective is still a participle.
    is_participle = pos == "v" and ("a" in own or own == {"v"}) and ("n" not in own or is_minor)
    is_plural = pos == "n" and own == {"n"} and zipf(form) < zipf(lemma) + 0.3
    is_plain = (
        is_participle or is_plural or own <= {"a", "v"} or (is_minor and (zipf(lemma) > 4 or own == {"name"}))
    )
    return certainty(evidence.weight(form, lemma) + (2.3 if is_plain else 0.5 if pos == "v" else 1))


def _derivations(
    vocabulary: Vocabulary, morphology: Morphology, evidence: Evidence
) -> Iterator[tuple[str, str, bool]]:
    zipf = vocabulary.zipf
    roots = defaultdict(list)
    for word, pos in vocabulary.pos.items():
        is_plain = pos & _CONTENT and vocabulary.kinds[word] is Kind.WORD
        if zipf(word) >= (2.3 if is_plain else 3.5) or word in vocabulary.ours:
            for stem in morphology.root_stems(word):
                roots[stem].append(word)
    siblings = defaultdict(set)
    for word, kind in vocabulary.kinds.items():
        if kind is Kind.SPACED or not (word in vocabulary.pos or kind is Kind.RARE):
            continue
        head_starts: dict[str, float] = {}
        # A prefix may change the meaning wholly (hören, aufhören), unless it only denies.
        plainly = set()
        for prefix, stem, suffixes in morphology.analyses(word):
            start = _head_start(prefix, stem, suffixes, morphology)
            for root in roots.get(stem, ()):
                head_starts[root] = max(start, head_starts.get(root, start))
                if not prefix or prefix in morphology.negations:
                    plainly.add(root)
            if not prefix and len(suffixes) < 2 and len(stem) > 3 and zipf(word) > 2.3 and kind is Kind.WORD:
                siblings[stem].add(word)
        for root, start in head_starts.items():
            # A rare word has no life of its own, so it is what it looks like.
            start += 0.5 * (zipf(word) < min(2.7, zipf(root) - 1))
            start -= 1.2 * (kind is Kind.NAME) + 0.6 * (not vocabulary.pos[root] & _CONTENT)
            # Schön is not schon, however alike their vectors are.
            start -= 2 * (letters(word) == letters(root))
            weight = start + evidence.weight(word, root)
            margin = 1.5 * (root not in plainly) + 0.4 * (min(zipf(word), zipf(root)) > 3.7)
            sure = certainty(weight) and weight >= SURE + margin
            if root != word and sure is not None and (sure or kind not in (Kind.RARE, Kind.NAME)):
                yield word, root, sure
    for stem, words in siblings.items():
        for word, other in combinations(sorted(words), 2):
            if max(zipf(word), zipf(other)) > 3 and letters(word) != letters(other):
                sure = certainty(evidence.weight(word, other) - (1.2 if len(stem) < 6 else 0.4))
                if sure is not None:
                    yield word, other, sure


def _by_long_beginning(vocabulary: Vocabulary, evidence: Evidence) -> Iterator[tuple[str, str, bool]]:
    """Kin that no suffix in the rules explains: paciente and paciencia, democracia and democrático."""
    groups = defaultdict(list)
    for word in sorted(vocabulary.pos):
        is_usual = vocabulary.zipf(word) > 2.6 or word in vocabulary.ours
        if (
            is_usual
            and len(word) > 5
            and vocabulary.kinds[word] is Kind.WORD
            and word not in vocabulary.pieces
        ):
            groups[letters(word)[:5]].append((letters(word), word))
    for group in groups.values():
        for (first, word), (second, other) in combinations(group, 2):
            shared = max(end for end in range(len(first) + 1) if second.startswith(first[:end]))
            short, long = sorted((len(first) - shared, len(second) - shared))
            if first != second and short <= 3 and long <= min(shared - 1, 5):
                sure = certainty(evidence.weight(word, other) - (0.4 if shared > 5 else 1.2))
                if sure is not None:
                    yield word, other, sure


def _pass_on(families: Links) -> None:
    """Vendedora is as surely of vender's family as vendedor is."""
    kin = defaultdict(set)
    for word, links in families.items():
        for other in filter(links.get, links):
            kin[word].add(other)
            kin[other].add(word)
    for word, others in kin.items():
        for longer in others if len(word) > 5 else ():
            if longer.startswith(word[:-1]) and 0 <= len(longer) - len(word) <= 2:
                for root in others:
                    if len(root) < len(word):
                        _link(families, longer, root, True)


def _head_start(prefix: str, stem: str, suffixes: tuple[str, ...], morphology: Morphology) -> float:
    """What spelling alone says: a long stem seldom recurs by chance, and each affix adds a chance."""
    start = {2: -1.5, 3: -0.4, 4: 0.3, 5: 0.9, 6: 1.3}.get(len(stem), 1.6)
    start += 0.3 * (len(suffixes) == 1) + 0.9 * (len(suffixes) == 1 and suffixes[0] in morphology.transparent)
    return start - 0.7 * bool(prefix) - 0.5 * (len(suffixes) > 1)


def _correct(lemmas: Links, families: Links, vocabulary: Vocabulary, morphology: Morphology) -> None:
    """Apply `families.txt`. After `root:`, a word is surely kin, `word?` perhaps, and `!word` is not."""
    for head, *words in morphology.supplement("families"):
        root = vocabulary.key(head)
        for word, other in combinations([vocabulary.key(each) for each in words if each.isalpha()], 2):
            if other not in lemmas.get(word, ()) and word not in lemmas.get(other, ()) and word != other:
                _link(families, word, other, word[: len(root) + 2] == other[: len(root) + 2])
        for written in words:
            word, is_sure = vocabulary.key(written), written[0] != "!" and written[-1] != "?"
            if word == root or (is_sure and lemmas.get(word, {}).get(root)):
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
