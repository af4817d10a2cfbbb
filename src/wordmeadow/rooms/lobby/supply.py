"""Choosing and drawing words, so that a room sees none again until it has used up its list.

A shuffle is the order of the words' keyed hashes, and a bookmark is the last hash drawn. So a room remembers
what it has used in a few bytes, however long the list is, and whatever is later added to it.
"""

from collections.abc import Collection, Sequence
from hashlib import blake2b
from random import Random

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context, World
from wordmeadow.rooms.room import Bookmark, Room
from wordmeadow.rooms.settings import OwnWords
from wordmeadow.rooms.typed_text import tidy
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.spelling import fold

_LONGEST_LIST_NAME = 60


def use_words(room: Room, action: actions.UseWords, context: Context) -> Change:
    old = room.settings.own_words
    if action.list != (old.id if old else None):
        require(not room.playing, "words_in_play")
        bookmarks = {source: mark for source, mark in room.bookmarks.items() if not old or source != old.id}
        room = replace(room, bookmarks=bookmarks)
    own = None
    if action.list:
        words = _words_of(action.list, context.world)
        if not words:
            raise Refusal("no_such_list")
        name = tidy(action.name)[:_LONGEST_LIST_NAME]
        own = OwnWords(action.list, name, len(words), action.language, action.mix)
    return Change(replace(room, settings=replace(room.settings, own_words=own)))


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
            words, bookmarks[source] = _take(_words_of(source, world), bookmark, wanted, taken, world.rng)
            drawn += words
    return replace(room, bookmarks=bookmarks), drawn


def _words_of(source: str, world: World) -> Sequence[str]:
    """A pack by its name, or a host's list by its id."""
    return DEFAULT.decks.get(source) or world.own_words(source) or ()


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
