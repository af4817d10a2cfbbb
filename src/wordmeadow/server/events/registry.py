"""The events that are open on this node, and their news from the other nodes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count

import msgspec

from wordmeadow.events.event import Event
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.events.keys import event_in, stored_as
from wordmeadow.server.events.live_event import LiveEvent, read, save
from wordmeadow.server.hub import Hub, forgiving
from wordmeadow.server.live import codes


@dataclass(slots=True)
class _Slot:
    opened: asyncio.Future[LiveEvent]
    nudged: asyncio.Event
    visitors: int = 0


class Events:
    """An event is in memory, with all its rooms, only while someone visits it."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._slots: dict[str, _Slot] = {}
        hub.listeners.append(self)

    async def create(self, key: str, arrange: Callable[[str], Event]) -> Event:
        """Save a new event, as `arrange` sets it up with a join code. One that exists is left as it is."""
        hub = self._hub
        require(hub.metrics.stored_rooms < hub.config.limits.rooms, "server_full")
        if not await hub.store.versions([stored_as(key)]):
            event = arrange(await codes.lease(stored_as(key), None, hub.store, hub.config.code_lease))
            hub.metrics.stored_rooms += await save(event, None, 0, hub)
        return (await read(key, hub.store))[0]

    @asynccontextmanager
    async def visit(self, key: str) -> AsyncIterator[LiveEvent]:
        require(key.isascii() and key.isalnum() and len(key) <= 40, "no_such_event")
        if (slot := self._slots.get(key)) is None:
            slot = self._slots[key] = _Slot(asyncio.get_running_loop().create_future(), asyncio.Event())
            self._hub.spawn(self._host(key, slot))
        slot.visitors += 1
        try:
            live = await asyncio.shield(slot.opened)
            require(not live.gone, "no_such_event")
            yield live
        finally:
            slot.visitors -= 1
            if not slot.visitors:
                del self._slots[key]
                slot.nudged.set()

    def is_open(self, key: str) -> bool:
        return key in self._slots

    def room_changed(self, room: str, version: int) -> None:
        if slot := self._slots.get(event_in(room) or ""):
            slot.nudged.set()

    def hint_arrived(self, room: str, hint: bytes) -> None:
        slot = self._slots.get(event_in(room) or "")
        if slot and slot.opened.done() and not slot.opened.exception():
            slot.opened.result().heard_of(msgspec.json.decode(hint, type=list[str]))

    def news_missed(self) -> None:
        for slot in self._slots.values():
            slot.nudged.set()

    async def _host(self, key: str, slot: _Slot) -> None:
        """One task opens the event, looks after it until its last visitor has left, and closes it."""
        live = None
        try:
            live = LiveEvent(*await read(key, self._hub.store), self._hub)
            await live.refresh()
            # Its code may have lapsed since the last visit.
            await forgiving(live.keep_alive())
            slot.opened.set_result(live)
            await self._look_after(live, slot)
        except Exception as error:
            slot.opened.set_exception(error)
        finally:
            if live:
                await live.close()

    async def _look_after(self, live: LiveEvent, slot: _Slot) -> None:
        store = self._hub.store
        for round_number in count():
            with suppress(TimeoutError):
                await asyncio.wait_for(slot.nudged.wait(), self._hub.config.grace / 12)
            slot.nudged.clear()
            if not slot.visitors or live.gone:
                break
            if round_number % 3 == 0:
                store.publish(stored_as(live.event.key), msgspec.json.encode(live.connected()))
            await forgiving(_attend(live))
        # Whoever is still on their way out may be using its rooms.
        while slot.visitors:
            await slot.nudged.wait()
            slot.nudged.clear()


async def _attend(live: LiveEvent) -> None:
    live.note_presence()
    try:
        await live.refresh()
        await live.keep_alive()
    except Refusal:
        if not live.gone:
            raise
