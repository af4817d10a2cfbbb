"""Hosts' word lists, each stored once under the hash of its words and meanings."""

from collections.abc import Sequence
from hashlib import sha256
from time import time

import msgspec

from wordmeadow.server.config import DAY, OfferedList
from wordmeadow.storage.store import Store
from wordmeadow.words.lists import WordList


def _stored(words: WordList) -> bytes:
    """A list without meanings is a bare array, as the first release stored every list."""
    return msgspec.json.encode(words if words.meanings else words.words)


def list_id(words: WordList) -> str:
    return sha256(_stored(words)).hexdigest()[:32]


def blob_key(list_id: str) -> str:
    return f"words:{list_id}"


def summary(words: WordList) -> dict[str, object]:
    """What a client needs in order to offer a list."""
    return {"list": list_id(words), "count": len(words.words), "meanings": len(words.meanings)}


async def keep(words: WordList, store: Store) -> str:
    """Store a list for a day. A room that takes it up keeps it for longer."""
    kept = list_id(words)
    await store.put_blob(blob_key(kept), _stored(words), time() + DAY)
    return kept


async def fetch(wanted: str, store: Store, offered: Sequence[OfferedList]) -> WordList | None:
    if blob := await store.blob(blob_key(wanted)):
        found = msgspec.json.decode(blob, type=WordList | tuple[str, ...])
        return found if isinstance(found, WordList) else WordList(found)
    for each in offered:
        if list_id(each.entries) == wanted:
            # Stored, so that the room keeps its words even if the server stops offering them.
            await keep(each.entries, store)
            return each.entries
    return None


async def prolong(wanted: str, store: Store, seconds: float) -> None:
    """Keep a list, if there is one of that name, for at least this long from now."""
    if blob := await store.blob(blob_key(wanted)):
        await store.put_blob(blob_key(wanted), blob, time() + seconds)
