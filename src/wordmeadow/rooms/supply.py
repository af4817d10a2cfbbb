"""Drawing words, so that a room sees none again until it has used up its list.

A shuffle is the order of the words' keyed hashes, and a bookmark is the last hash drawn. So a room remembers
what it has used in a few bytes, however long the list is, and whatever is later added to it.
"""

from collections.abc import Collection, Sequence
from hashlib import blake2b
from random import Random

from msgspec.structs import replace

from wordmeadow.rooms.context import World
from wordmeadow.rooms.room import Bookmark, Room
from wordmeadow.words.spelling import fold


def draw(room: Room, count: int, world: World, dealt: Collection[str] = ()) -> tuple[Room, list[str]]:
    """`count` words that are not among those `dealt`: the room's own first, then its pack, then the deck."""
    own = room.settings.own_words
    shares: list[tuple[str, int]] = [(room.settings.pack, count), ("deck", count)]
    if own:
        shares.insert(0, (own.id, (count + 1) // 2 if own.mix == "mixed" else count))
    bookmarks = dict(room.bookmarks)
    taken = {fold(word) or word for word in dealt}
    drawn: list[str] = []
    for source, share in shares:
        if wanted := min(share, count - len(drawn)):
            bookmark = bookmarks.get(source) or _new_shuffle(world.rng)
            words, bookmarks[source] = _take(world.words(source) or (), bookmark, wanted, taken, world.rng)
            drawn += words
    return replace(room, bookmarks=bookmarks), drawn


def _take(
    words: Sequence[str], bookmark: Bookmark, count: int, taken: set[str], rng: Random
) -> tuple[list[str], Bookmark]:
    drawn: list[str] = []
    for shuffle in (bookmark, _new_shuffle(rng)):
        key = shuffle.shuffle.encode()
        order = ((blake2b(word.encode(), key=key, digest_size=8).hexdigest(), word) for word in words)
        for place, word in sorted(entry for entry in order if entry[0] > shuffle.reached):
            if (folded := fold(word) or word) not in taken:
                taken.add(folded)
                drawn.append(word)
                if len(drawn) == count:
                    return drawn, Bookmark(shuffle.shuffle, place)
    return drawn, _new_shuffle(rng)


def _new_shuffle(rng: Random) -> Bookmark:
    return Bookmark(rng.randbytes(12).hex())
