"""Finds the dictionary words of which a word is a form: *mice* of *mouse*, *baked* of *bake*."""

from collections import defaultdict
from collections.abc import Iterator

from tools.lexicon.affixes import VARIANTS, stems
from tools.lexicon.labels import Links, apply_labels
from tools.lexicon.sources import Sources, supplement
from tools.lexicon.vocabulary import Vocabulary
from wordmeadow.words.lexicon import Kind


def inflections(sources: Sources, vocabulary: Vocabulary) -> Links:
    """Each form with its lemmas. A link is unsure if the form is better known as another word."""
    links: Links = defaultdict(dict)
    irregular = [*sources.wordnet.irregular, *((a, b, "") for a, b in _pairs("irregular"))]
    # "Seed" is not see's past, because "saw" is.
    strong = {lemma for form, lemma, pos in irregular if pos == "v" and not form.endswith(("d", "ing", "s"))}
    for form, lemma, _ in irregular:
        if form != lemma and vocabulary.is_known(form) and vocabulary.is_known(lemma):
            is_homograph = form in sources.wordnet.senses and vocabulary.zipf(form) > 3
            links[form][lemma] = not is_homograph or sources.vectors.likeness(form, lemma) > 0.4
    for form in vocabulary.kinds:
        for lemma, suffix in _regular(form, sources, vocabulary):
            if suffix == "ed" and lemma in strong and form in sources.wordnet.senses:
                continue
            if (sure := _certainty(form, lemma, suffix, sources, vocabulary)) is not None:
                links[form].setdefault(lemma, sure)
    for spelling, other in _variants(sources, vocabulary):
        links[spelling][other] = True
    return apply_labels(links, "inflections")


def _pairs(name: str) -> Iterator[list[str]]:
    return (pair.split("/") for line in supplement(name) for pair in line)


def _regular(form: str, sources: Sources, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    found = [
        (stem, suffix, pos)
        for suffix, pos in (("ed", "v"), ("ing", "v"), ("er", "a"), ("est", "a"))
        for stem in stems(form, suffix)
    ]
    if form.endswith("s") and not form.endswith("ss"):
        found.append((form[:-1], "s", "nv"))
    # A plural takes no second ending: teases are not teas.
    takes_es = form.endswith("ses") and form[:-2] in sources.wordnet.senses
    if takes_es or form.endswith(("xes", "zes", "ches", "shes", "oes")):
        found.append((form[:-2], "s", "nv"))
    if form.endswith("ies"):
        found.append((form[:-3] + "y", "s", "nv"))
    if form.endswith("men"):
        found.append((form[:-3] + "man", "men", "n"))
    for lemma, suffix, pos in found:
        listed = sources.wordnet.pos(lemma)
        is_usable = vocabulary.is_known(lemma) or (lemma in vocabulary.spaced and suffix == "s")
        if (
            is_usable
            and len(lemma) > 2 - (suffix == "ing")
            and (listed & set(pos) or (not listed and suffix == "s"))
        ):
            yield lemma, suffix


def _certainty(form: str, lemma: str, suffix: str, sources: Sources, vocabulary: Vocabulary) -> bool | None:
    likeness = sources.vectors.likeness(form, lemma)
    is_name = vocabulary.kinds[form] is Kind.NAME
    has_own_entry = form in sources.wordnet.senses
    if suffix in ("er", "est") and vocabulary.zipf(form) > 2.5 and likeness < 0.3:
        return None
    if vocabulary.zipf(form) > vocabulary.zipf(lemma) + 1.5 and likeness < 0.3:
        return None
    if is_name and (has_own_entry or suffix != "s" or lemma in vocabulary.sizes):
        return None if likeness < 0.4 else False
    if has_own_entry and vocabulary.zipf(form) > 3:
        return True if likeness > 0.35 else False if likeness > 0.2 else None
    return vocabulary.kinds[form] is not Kind.RARE or suffix == "s" or not has_own_entry


def _variants(sources: Sources, vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Each rarer spelling with its commoner twin."""
    for synset in sources.wordnet.synsets.values():
        words = [word for word in synset.spellings if word.isalpha() and word.islower() and len(word) > 3]
        for word in words:
            for other in words:
                if any(a in word and other == b.join(word.rsplit(a, 1)) for a, b in VARIANTS):
                    rarer, commoner = sorted((word, other), key=vocabulary.zipf)
                    if sources.vectors.likeness(rarer, commoner) > 0.45 or vocabulary.zipf(rarer) < 2.5:
                        yield rarer, commoner
