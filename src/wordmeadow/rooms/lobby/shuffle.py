"""A room's own order of a word list. It is worked out from a key, so a bookmark in it takes a few bytes.

A short list is in the order of its words' keyed hashes, which words that are later added to a pack do not
disturb. A long list is a host's and never changes, so its places are permuted instead, one at a time.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from math import isqrt
from operator import itemgetter

from wordmeadow.rooms.room import Bookmark

LONGEST_SORTED = 1500
"""Never change it: stored bookmarks depend on it."""
_ROUNDS = 4


def round_from(bookmark: Bookmark, words: Sequence[str]) -> Iterator[tuple[str, Bookmark]]:
    """Every word once, beginning behind `bookmark`, each with the bookmark that drawing it leaves."""
    return (_sorted_round if len(words) <= LONGEST_SORTED else _permuted_round)(bookmark, words)


def _sorted_round(bookmark: Bookmark, words: Sequence[str]) -> Iterator[tuple[str, Bookmark]]:
    order = sorted(zip(_hashes(words, bookmark), words, strict=True), key=itemgetter(0))
    behind = bisect_right(order, bookmark.reached, key=itemgetter(0))
    for place, word in (*order[behind:], *order[:behind]):
        yield word, Bookmark(bookmark.shuffle, place)


def _permuted_round(bookmark: Bookmark, words: Sequence[str]) -> Iterator[tuple[str, Bookmark]]:
    """An earlier release sorted long lists too. What it dealt is left out of one lap, and makes a second."""
    length = len(words) * (2 if bookmark.reached else 1)
    for step in range(bookmark.steps, bookmark.steps + length):
        lap, place = divmod(step % length, len(words))
        word = words[_permuted(place, len(words), bookmark)]
        if not bookmark.reached or lap == (_hashed(word, bookmark) <= bookmark.reached):
            yield word, Bookmark(bookmark.shuffle, bookmark.reached, (step + 1) % length)


def _permuted(place: int, count: int, bookmark: Bookmark) -> int:
    """A Feistel network on a square of at least `count` places, applied until it lands within them."""
    side = isqrt(count - 1) + 1
    while True:
        left, right = divmod(place, side)
        for number in range(_ROUNDS):
            left, right = right, (left + int(_hashed(f"{number}:{right}", bookmark), 16)) % side
        if (place := left * side + right) < count:
            return place


def _hashed(text: str, bookmark: Bookmark) -> str:
    return next(_hashes([text], bookmark))


def _hashes(texts: Sequence[str], bookmark: Bookmark) -> Iterator[str]:
    keyed = blake2b(key=bookmark.shuffle.encode(), digest_size=8)
    for text in texts:
        hashed = keyed.copy()
        hashed.update(text.encode())
        yield hashed.hexdigest()
