"""Where a word may be cut into two, in a language that writes its compounds solid."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

SHORTEST_PART = 2


class Cut(NamedTuple):
    modifier: str  # As a dictionary has it: Schule in Schulhaus.
    head: str  # As written, so perhaps inflected.
    link: int  # The place in `links` of the one used. Earlier ones are commoner.


def cuts(word: str, links: Sequence[str]) -> Iterator[Cut]:
    """Every way to cut `word`, whether or not its halves are words.

    A link is what follows a first part ("s" in Arbeitszeit) or, after a minus, what it drops ("-e").

    >>> [cut.modifier for cut in cuts("schulhaus", ["", "-e"]) if cut.head == "haus"]
    ['schul', 'schule']
    """
    for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
        first, head = word[:at], word[at:]
        for place, link in enumerate(links):
            if link.startswith("-"):
                if len(first) > SHORTEST_PART:
                    yield Cut(first + link[1:], head, place)
            elif first.endswith(link) and len(first) - len(link) >= SHORTEST_PART:
                yield Cut(first.removesuffix(link), head, place)
