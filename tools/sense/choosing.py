"""Which words get a vector, and how each is written."""

from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable
from itertools import chain, islice

import wordfreq

from tools.lexicon.wordnet import WordNet
from tools.sense.models import Spacy
from wordmeadow.words.lexicon import Kind, Lexicon
from wordmeadow.words.sense.lists import read_associations, read_senses, read_sensitive
from wordmeadow.words.spelling import Spelling

# Below these Zipf frequencies a compound is read by its parts, and a name is known to too few people.
COMMON_COMPOUND, COMMON_NAME = 2.8, 2.5


def listed(folder: Traversable) -> list[str]:
    """Every word of the lists. Of two ways to write a word, the commoner comes first."""
    lines = chain(
        ([line.headword, *line.associates] for line in read_associations(folder)),
        ([headword, *chain(*columns)] for headword, *columns in read_senses(folder)),
        ([*names, *facts] for names, facts in read_sensitive(folder)),
    )
    return [word.replace("_", " ") for word, _ in Counter(chain.from_iterable(lines)).most_common()]


def commonest(
    code: str, count: int, lexicon: Lexicon, spacy: Spacy | None, inflections: bool
) -> Iterator[str]:
    """Without typos and foreign words. Most languages have too many inflections to give each a vector."""
    words = (word for word in wordfreq.iter_wordlist(code) if word.isalpha() and lexicon.knows(word))
    plain = (word for word in words if inflections or _is_worth_a_vector(word, lexicon))
    return islice(
        (spacy.usual_case(word) for word in plain if spacy.spelling(word)) if spacy else plain, count
    )


def _is_worth_a_vector(word: str, lexicon: Lexicon) -> bool:
    entry = lexicon.entry(word)
    least = COMMON_COMPOUND if entry.parts else COMMON_NAME if entry.kind is Kind.NAME else 0
    return entry.frequency >= least and not lexicon.lemmas(word)


def rare(wordnet: WordNet, lexicon: Lexicon, spacy: Spacy) -> list[str]:
    """The rest of the dictionary."""
    return [
        word
        for word in sorted(wordnet.senses)
        if word.isalpha() and spacy.spelling(word) and lexicon.knows(word)
    ]


def distinct(words: Iterable[str], spelling: Spelling) -> list[str]:
    """The first way in which each word is written."""
    found: dict[str, str] = {}
    for word in words:
        found.setdefault(spelling.letters(word), word)
    return [word for key, word in found.items() if key]
