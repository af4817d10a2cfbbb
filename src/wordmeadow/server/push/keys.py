"""The key pair by which push services know this site. It is made once, and every node reads the same."""

import asyncio

import msgspec

from wordmeadow.storage.store import Store

_BLOB = "push-keys"
_NEVER = 1e12


class Keys(msgspec.Struct, frozen=True):
    private: bytes
    public: bytes
    for_browsers: str


async def keys_in(store: Store) -> Keys:
    # Inserted only if absent, so of two nodes that make one at once, both get the first.
    blob = await store.blob(_BLOB) or await store.put_blob(_BLOB, await asyncio.to_thread(_new_keys), _NEVER)
    return msgspec.json.decode(blob, type=Keys)


def _new_keys() -> bytes:
    # Most servers never send a notification, so they do not load the library.
    from webpush.vapid import VAPID

    return msgspec.json.encode(Keys(*VAPID.generate_keys()))
