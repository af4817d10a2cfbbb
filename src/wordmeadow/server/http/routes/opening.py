"""Opening a room for a request, and only one however often the request is repeated."""

from dataclasses import dataclass
from hashlib import sha256
from time import time

from starlette.requests import Request

from wordmeadow.rooms import saved
from wordmeadow.rooms.room import Room
from wordmeadow.server.config import DAY
from wordmeadow.server.http.messages import hub_of
from wordmeadow.server.identity import address_of, device_of
from wordmeadow.server.live.live_room import Amendment
from wordmeadow.storage.store import Store


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a device gets one room for, and for how many seconds that is remembered."""

    name: str
    lasts: float

    @classmethod
    def of(cls, request: Request) -> "Occasion | None":
        key = request.headers.get("idempotency-key")
        digest = sha256(f"{request.url.path} {key}".encode()).hexdigest()[:32]
        return cls(f"request:{digest}", DAY) if key else None


async def open_room(request: Request, arrange: Amendment, occasion: Occasion | None) -> tuple[Room, bool]:
    """A room arranged on behalf of the device that asks, and whether it is new."""
    hub, device = hub_of(request), device_of(request)
    note = f"{occasion.name}:{device}" if occasion else ""
    if note and (earlier := await _room_named(await hub.store.blob(note), hub.store)):
        return earlier, False
    hub.new_rooms.of(address_of(request)).spend()
    room = await hub.create(arrange, device)
    if occasion:
        # Of two requests that overlap, on any nodes, the first to be noted wins.
        first = await hub.store.put_blob(note, room.key.encode(), time() + occasion.lasts)
        if first != room.key.encode() and (earlier := await _room_named(first, hub.store)):
            async with hub.visit(room.key) as spare:
                await hub.delete(spare.live)
            return earlier, False
    return room, True


async def _room_named(key: bytes | None, store: Store) -> Room | None:
    stored = await store.load(key.decode()) if key else None
    try:
        return saved.decode(stored.snapshot, Room) if stored else None
    except saved.Unreadable:
        return None
