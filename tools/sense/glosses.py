"""Two more views of a word, from WordNet: the words that define it, and the words that it helps to define."""

import numpy as np
from scipy import sparse

from tools.lexicon.wordnet import WordNet

# A word of this Zipf frequency counts half in a definition, and commoner ones less still.
HALF_AT = 5.5


def definitions(wordnet: WordNet, words: list[str], frequencies: list[float]) -> sparse.csr_array:
    """By word and word, how much of the first one's definitions the second makes up."""
    rows = {word: row for row, word in enumerate(words)}
    telling = 1 / (1 + 10 ** (np.array(frequencies) - HALF_AT))
    defined, defining, weights = [], [], []
    for row, word in enumerate(words):
        for sense in wordnet.senses.get(word, ()):
            terms = wordnet.described_by(sense) | set(wordnet.synsets[sense.synset].keys)
            found = sorted(rows[term] for term in terms - {word} if term in rows)
            defined += [row] * len(found)
            defining += found
            # Roots, since minor senses and short definitions matter more to a player than to a reader.
            weights += list(telling[found] * np.sqrt(sense.share / max(telling[found].sum(), 1)))
    return sparse.csr_array((weights, (defined, defining)), shape=(len(words),) * 2, dtype=np.float32)
