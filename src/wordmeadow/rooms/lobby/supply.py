"""Choosing and drawing words, so that a room sees none again until it has used up its list.

A shuffle is the order of the words' keyed hashes, and a bookmark is the last hash drawn. So a room remembers
what it has used in a few bytes, however long the list is, and whatever is later added to it.
At the end of a list it goes round the same shuffle again, so the next word is always the longest unseen.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from hashlib import blake2b
from itertools import chain, islice

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context, World
from wordmeadow.rooms.room import Bookmark, Room
from wordmeadow.rooms.settings import OwnWords
from wordmeadow.rooms.typed_text import tidy
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.words.languages import Language, language_for
from wordmeadow.words.languages.choosing import stored_name
from wordmeadow.words.lists import WordList

_LONGEST_LIST_NAME = 60
_LAST_DEALT_KEPT = 25
"""The largest board."""


def use_words(room: Room, action: actions.UseWords, context: Context) -> Change:
    old = room.settings.own_words
    if action.list != (old.id if old else None):
        require(not room.playing, "words_in_play")
        bookmarks = {source: mark for source, mark in room.bookmarks.items() if not old or source != old.id}
        room = replace(room, bookmarks=bookmarks)
    own = None
    if action.list:
        chosen = _list_named(action.list, language_for(action.language), context.world)
        if not chosen.words:
            raise Refusal("no_such_list")
        name = tidy(action.name)[:_LONGEST_LIST_NAME]
        count, meanings = len(chosen.words), len(chosen.meanings)
        own = OwnWords(action.list, name, count, action.language, action.mix, meanings, action.show_meanings)
    return Change(replace(room, settings=replace(room.settings, own_words=own)))


def for_game(room: Room, count: int, world: World) -> tuple[Room, list[str]]:
    """`count` words, or fewer if the room wants no others than those of a shorter list (C27)."""
    own = room.settings.only_list
    room, words = draw(room, min(count, own.count) if own else count, world)
    return replace(room, last_dealt=tuple(words[-_LAST_DEALT_KEPT:])), words


def own_words(room: Room, world: World) -> Sequence[str]:
    own = room.settings.own_words
    return _list_named(own.id, room.settings.deck_language, world).words if own else ()


def draw(room: Room, count: int, world: World, dealt: Collection[str] = ()) -> tuple[Room, list[str]]:
    """`count` words that are not among those `dealt`: the room's own first, then its pack, then the deck."""
    own, language = room.settings.own_words, room.settings.deck_language
    shares: list[tuple[str, int]] = [(room.settings.pack, count), ("deck", count)]
    if own:
        shares.insert(0, (own.id, (count + 1) // 2 if own.mix == "mixed" and language.decks else count))
    bookmarks = dict(room.bookmarks)
    drawn: list[str] = []
    for source, share in shares:
        if wanted := min(share, count - len(drawn)):
            words = _list_named(source, language, world).words
            if not words:
                continue
            name = stored_name(source, language) if source in language.decks else source
            bookmark = bookmarks.get(name) or Bookmark(world.rng.randbytes(12).hex())
            taken, recent = (_matcher(some, words, language) for some in ((*dealt, *drawn), room.last_dealt))
            for place, word in _next_words(_round_from(bookmark, words), wanted, taken, recent):
                drawn.append(word)
                bookmarks[name] = Bookmark(bookmark.shuffle, place)
    return replace(room, bookmarks=bookmarks), drawn


def _list_named(source: str, language: Language, world: World) -> WordList:
    """A pack by its name, or a host's list by its id."""
    return world.own_words(source) or WordList(language.decks.get(source, ()))


def _matcher(some: Collection[str], source: Sequence[str], language: Language) -> Callable[[str], bool]:
    """Whether a word of `source` is among `some`. Accents and case tell words apart only within one list."""
    exact, fold = set(some), language.spelling.fold
    foreign = {fold(word) or word for word in exact.difference(source)}
    return lambda word: word in exact or (fold(word) or word) in foreign


def _round_from(bookmark: Bookmark, words: Sequence[str]) -> list[tuple[str, str]]:
    """Every word after its place in the shuffle, beginning behind the bookmark."""
    key = bookmark.shuffle.encode()
    order = sorted((blake2b(word.encode(), key=key, digest_size=8).hexdigest(), word) for word in words)
    return sorted(order, key=lambda entry: entry[0] <= bookmark.reached)


def _next_words(
    order: Sequence[tuple[str, str]], count: int, taken: Callable[[str], bool], recent: Callable[[str], bool]
) -> Iterator[tuple[str, str]]:
    """The first `count` that are not taken. Recent ones come only when the rest run out."""
    fresh = (entry for entry in order if not recent(entry[1]))
    stale = (entry for entry in order if recent(entry[1]))
    return islice((entry for entry in chain(fresh, stale) if not taken(entry[1])), count)
