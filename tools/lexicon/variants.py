"""Other spellings and short forms: *aeroplane* for *airplane*, *fridge* for *refrigerator*."""

from collections import defaultdict
from collections.abc import Callable

from tools.lexicon.labels import Links
from tools.lexicon.sources import supplement


def listed_variants(name: str, key: Callable[[str], str]) -> Links:
    """A supplement in which `a=b=c` are spellings of one word, and `a>b>c` a word and its short forms."""
    links: Links = defaultdict(dict)
    for entry in (entry for line in supplement(name) for entry in line):
        is_spelling = "=" in entry
        words = [key(word) for word in entry.split("=" if is_spelling else ">")]
        for place, word in enumerate(words):
            links[word].update({other: is_spelling for other in words[:place] if other != word})
    return {word: found for word, found in links.items() if found}
