"""Hosts' word lists, each stored once under the hash of its words and meanings."""

from collections.abc import Sequence
from hashlib import sha256
from time import time
from weakref import WeakValueDictionary

import msgspec

from wordmeadow.rooms.settings import OwnWords
from wordmeadow.server.config import DAY, OfferedList
from wordmeadow.storage.store import Store, Write
from wordmeadow.words.lists import WordList

_in_memory = WeakValueDictionary[str, WordList]()
"""By id. Rooms share one copy, which goes when the last of them lets go of it."""


def _stored(words: WordList) -> bytes:
    """A list without meanings is a bare array, as the first release stored every list."""
    return msgspec.json.encode(words if words.meanings else words.words)


def list_id(words: WordList) -> str:
    return sha256(_stored(words)).hexdigest()[:32]


def blob_key(list_id: str) -> str:
    return f"words:{list_id}"


def summary(list_id: str, words: WordList) -> dict[str, object]:
    """What a client needs in order to offer a list."""
    return {"list": list_id, "count": len(words.words), "meanings": len(words.meanings)}


async def keep(words: WordList, store: Store, room: str | None) -> str:
    """Store a list for a day, as previewed for `room` or for none. A room that takes it up keeps it."""
    kept = list_id(words)
    await _put(kept, _stored(words), store, room, DAY)
    return kept


async def fetch(wanted: str, store: Store, offered: Sequence[OfferedList]) -> WordList | None:
    """The store is asked even for a list that is in memory, so that no room takes up one that has gone."""
    if blob := await store.blob(blob_key(wanted)):
        if (words := _in_memory.get(wanted)) is None:
            found = msgspec.json.decode(blob, type=WordList | tuple[str, ...])
            words = _in_memory[wanted] = found if isinstance(found, WordList) else WordList(found)
        return words
    for each in offered:
        if each.id == wanted:
            # Stored, so that the room keeps its words even if the server stops offering them.
            await store.put_blob(blob_key(wanted), _stored(each.entries), time() + DAY)
            return _in_memory.setdefault(wanted, each.entries)
    return None


async def prolong(wanted: str, store: Store, seconds: float) -> None:
    """Keep a list, if there is one of that name, for at least this long from now."""
    if blob := await store.blob(blob_key(wanted)):
        await _put(wanted, blob, store, None, seconds)


def follow(write: Write, before: OwnWords | None, after: OwnWords | None) -> None:
    """Let a room or an event keep the list that it uses, and no other."""
    if (before and before.id) != (after and after.id):
        write.releases = [blob_key("")]
        write.keeps = [*write.keeps, *([blob_key(after.id)] if after else [])]


async def _put(list_id: str, blob: bytes, store: Store, room: str | None, seconds: float) -> None:
    # The hold comes first, or another room with the same list could be deleted in between.
    await store.hold_blob(blob_key(list_id), room, time() + seconds)
    await store.put_blob(blob_key(list_id), blob, time() + seconds)
