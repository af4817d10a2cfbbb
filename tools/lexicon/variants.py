"""Other spellings and short forms: *aeroplane* for *airplane*, *fridge* for *refrigerator*."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import permutations

from tools.lexicon.affixes import SUFFIXES
from tools.lexicon.labels import Links
from tools.lexicon.sources import supplement
from tools.lexicon.wordnet import WordNet
from wordmeadow.words.spelling import letters
from wordmeadow.words.typos import skeleton, slips


def english_variants(wordnet: WordNet, zipf: Mapping[str, float]) -> Links:
    """WordNet's synonyms that are cut from, or spelt nearly as, each other; and the supplement."""
    links: Links = defaultdict(dict)
    shares = {(key, sense.synset): sense.share for key, senses in wordnet.senses.items() for sense in senses}
    for name, synset in wordnet.synsets.items():
        for short, long in permutations(synset.spellings, 2):
            first, second = letters(short), letters(long)
            if (
                not 1 < len(first) <= len(second)
                or first == second
                or zipf.get(second, 3 * (" " in long)) < 2
            ):
                continue
            share, other_share = shares[first, name], shares[second, name]
            if other_share >= 0.25 and _is_short_for(short, long, zipf) and (share > 0.03 or short.isupper()):
                links[first].setdefault(second, False)
            elif min(share, other_share) >= 0.5 and _is_spelt_like(first, second):
                # If either has a sense of its own, they may be two words: brooch and broach.
                links[first][second] = short.islower() and not _are_two_words(first, second, wordnet)
    for word, found in listed_variants("variants", letters).items():
        for other, is_spelling in found.items():
            links[other].pop(word, None)
            links[word][other] = is_spelling
    return {word: found for word, found in links.items() if found}


def _is_short_for(short: str, long: str, zipf: Mapping[str, float]) -> bool:
    first, second = letters(short), letters(long)
    if len(second) < len(first) + 2 or " " in short:
        return False
    if short.isupper() or short.endswith("."):
        return bool(re.match(".*".join(first), second))
    clipped = re.sub(r"(?<=..)((.)\2?(ie|y|o)|s)$", lambda ending: ending[2] or "", first)
    is_cut = len(clipped) > 2 and (second.startswith(clipped) or second.endswith(first))
    # Sun is a part of sunlight, and swim the root of swimming, but neither is a short form.
    rest = second.removeprefix(first).removesuffix(first)
    is_built = zipf.get(rest, 0) > 3.6 or rest in SUFFIXES or rest[1:] in SUFFIXES
    return is_cut and long.isalpha() and len(second) >= len(first) + 3 and not (is_built and rest != second)


def _is_spelt_like(first: str, second: str) -> bool:
    return (
        len(first) > 4
        and first[0] == second[0]
        and skeleton(first) == skeleton(second)
        and slips(first, second) < 3
    )


def _are_two_words(first: str, second: str, wordnet: WordNet) -> bool:
    ours, theirs = ({sense.synset for sense in wordnet.senses[word]} for word in (first, second))
    return ours != theirs


def listed_variants(name: str, key: Callable[[str], str]) -> Links:
    """A supplement in which `a=b=c` are spellings of one word, and `a>b>c` a word and its short forms."""
    links: Links = defaultdict(dict)
    for entry in (entry for line in supplement(name) for entry in line):
        is_spelling = "=" in entry
        words = [key(word) for word in entry.split("=" if is_spelling else ">")]
        for place, word in enumerate(words):
            links[word].update({other: is_spelling for other in words[:place] if other != word})
    return {word: found for word, found in links.items() if found}
