"""Hosts' word lists, each stored once under the hash of its words."""

from collections.abc import Sequence
from hashlib import sha256
from time import time

import msgspec

from wordmeadow.server.config import DAY, OfferedList
from wordmeadow.storage.store import Store


def list_id(words: Sequence[str]) -> str:
    return sha256(msgspec.json.encode(words)).hexdigest()[:32]


def blob_key(list_id: str) -> str:
    return f"words:{list_id}"


async def keep(words: Sequence[str], store: Store) -> str:
    """Store a list for a day. A room that takes it up keeps it for longer."""
    kept = list_id(words)
    await store.put_blob(blob_key(kept), msgspec.json.encode(words), time() + DAY)
    return kept


async def fetch(wanted: str, store: Store, offered: Sequence[OfferedList]) -> Sequence[str]:
    """The words of a list, or none if it is unknown."""
    if blob := await store.blob(blob_key(wanted)):
        return msgspec.json.decode(blob, type=tuple[str, ...])
    for each in offered:
        if list_id(each.words) == wanted:
            # Stored, so that the room keeps its words even if the server stops offering them.
            await keep(each.words, store)
            return each.words
    return ()


async def prolong(wanted: str, store: Store, seconds: float) -> None:
    """Keep a list, if there is one of that name, for at least this long from now."""
    if blob := await store.blob(blob_key(wanted)):
        await store.put_blob(blob_key(wanted), blob, time() + seconds)
