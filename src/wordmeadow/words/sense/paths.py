"""The way from one word to another through the graph."""

import numpy as np

from wordmeadow.words.sense.candidates import may_say
from wordmeadow.words.sense.memory import memory
from wordmeadow.words.sense.reading import read


def steps_between(first: str, second: str) -> tuple[str, ...] | None:
    """No steps if the two are linked, else the best word that is linked to both; None if there is none."""
    known = memory()
    from_first, from_second = _links(first), _links(second)
    if set(read(first)) & set(read(second)) or from_first[list(read(second))].any():
        return ()
    both = np.flatnonzero(from_first * from_second)
    # A word that is linked to everything explains nothing, and nor does one that is linked in another sense.
    vectors = known.vectors(both)
    ends = [known.vectors(np.array(read(end), np.intp)).sum(axis=0) for end in (first, second)]
    likeness = np.maximum(vectors @ ends[0], 0.05) * np.maximum(vectors @ ends[1], 0.05)
    merit = likeness * from_first[both] * from_second[both]
    steps = (known.words[row] for row in both[np.argsort(-merit, kind="stable")])
    return next(((step,) for step in steps if may_say(step)), None)


def _links(text: str) -> np.ndarray:
    """The weight of the link from `text` to each row."""
    known = memory()
    links = np.zeros(len(known.words), np.float32)
    for row in read(text):
        neighbours, weights = known.graph.links(row)
        links[neighbours] += weights
    return links
