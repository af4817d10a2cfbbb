"""Unlocking a room from outside, for whoever runs the server."""

import re
from time import time

from wordmeadow.rooms.people.hosting import unlock
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.config import Config
from wordmeadow.server.events.keys import event_in
from wordmeadow.server.live.live_room import LiveRoom, Node
from wordmeadow.server.ops.metrics import Metrics
from wordmeadow.storage.store import Store


async def unlock_room(named: str, store: Store) -> bool:
    """`named` is a join code, a link or a key. Returns whether the room was locked."""
    live = await LiveRoom.load(await _key_of(named.strip(), store), Node(store, Config(), Metrics()))
    if not live.room.settings.locked:
        return False
    await live.amend(lambda room, _: unlock(room))
    return True


async def _key_of(named: str, store: Store) -> str:
    if found := re.search(r"(?:^|#/room/)([0-9a-f]{24})\b", named):
        return found[1]
    code = named.rpartition("/")[2].upper()
    if code.isascii() and code.isalpha() and (key := await store.room_with_code(code, time())):
        require(not event_in(key), "serve.event_to_unlock")
        return key
    raise Refusal("serve.no_room_to_unlock")
