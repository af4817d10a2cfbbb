"""Choosing and drawing words, so that a room sees none again until it has used up its list.

At the end of a list it goes round the same shuffle again, so the next word is always the longest unseen.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context, World
from wordmeadow.rooms.lobby.shuffle import round_from
from wordmeadow.rooms.room import Bookmark, Room
from wordmeadow.rooms.settings import OwnWords
from wordmeadow.rooms.typed_text import tidy
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.words.languages import DEFAULT, Language, language_for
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
            for word, after in islice(_next_words(round_from(bookmark, words), taken, recent), wanted):
                drawn.append(word)
                bookmarks[name] = after
    return replace(room, bookmarks=bookmarks), drawn


def topped_up_in_english(drawn: list[str], count: int, world: World, dealt: Collection[str]) -> list[str]:
    """For a game that an earlier release began: it topped up every list from the English deck."""
    used = {word.casefold() for word in (*dealt, *drawn)}
    spare = [word for word in DEFAULT.decks["deck"] if word.casefold() not in used]
    return drawn + world.rng.sample(spare, min(count - len(drawn), len(spare)))


def _list_named(source: str, language: Language, world: World) -> WordList:
    """A pack by its name, or a host's list by its id."""
    return world.own_words(source) or WordList(language.decks.get(source, ()))


def _matcher(some: Collection[str], source: Sequence[str], language: Language) -> Callable[[str], bool]:
    """Whether a word of `source` is among `some`. Accents and case tell words apart only within one list."""
    exact, fold = set(some), language.spelling.fold
    alike = defaultdict[str, list[str]](list)
    for word in exact:
        alike[fold(word) or word].append(word)
    # A long list is searched only in the rare case of a near match.
    return lambda word: (
        word in exact or any(other not in source for other in alike.get(fold(word) or word, ()))
    )


def _next_words(
    order: Iterable[tuple[str, Bookmark]], taken: Callable[[str], bool], recent: Callable[[str], bool]
) -> Iterator[tuple[str, Bookmark]]:
    """Those that are not taken. Recent ones come only when the rest run out."""
    stale = []
    for entry in order:
        if taken(entry[0]):
            continue
        if recent(entry[0]):
            stale.append(entry)
        else:
            yield entry
    yield from stale
