"""An event that is open on this node. Every change is saved before a room or a person hears of it."""

import asyncio
from collections.abc import Callable, Collection
from math import inf
from random import SystemRandom
from time import monotonic, time

from msgspec.structs import replace

from wordmeadow.events import saved, setup, views
from wordmeadow.events.apply import apply
from wordmeadow.events.event import Context, Event
from wordmeadow.events.plans import plans
from wordmeadow.rooms.actions import Tagged, UseWords
from wordmeadow.rooms.change import World
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.events.audience import EventAudience
from wordmeadow.server.events.keys import stored_as
from wordmeadow.server.events.tables import Tables, erase
from wordmeadow.server.hub import Hub
from wordmeadow.server.live import codes, word_lists
from wordmeadow.storage.store import Store, Write

_TELLING_DELAY = 0.05
"""Changes that come within this many seconds are told together: 200 people may join at once."""
_SLOW_TELLING_DELAY = 0.25
"""The same for moves at the tables, which only the overview shows."""


class LiveEvent:
    def __init__(self, event: Event, version: int, hub: Hub) -> None:
        self.event, self.version = event, version
        self.audience = EventAudience()
        self.tables = Tables(hub, lambda: self._tell_within(_SLOW_TELLING_DELAY))
        self.gone = False
        self._hub, self._store = hub, hub.store
        self._changing = asyncio.Lock()
        self._telling: asyncio.TimerHandle | None = None
        self._told = False
        self._heard: dict[str, float] = {}
        self._silent: Collection[str] = ()
        self._leased_at = -inf

    async def act(self, device: str, action: Tagged) -> None:
        """Returns once the event is saved and its rooms have followed."""
        named = action.list if isinstance(action, UseWords) else None
        chosen = await word_lists.fetch(named, self._store, self._hub.config.lists) if named else None
        world = World(time, SystemRandom(), lambda wanted: chosen if wanted == named else None)

        def change(event: Event) -> Event:
            playing = frozenset(number for number, seen in self.tables.glimpses().items() if seen.progress)
            return apply(event, action, Context(world, device, playing))

        await self.amend(change)

    async def amend(self, change: Callable[[Event], Event]) -> None:
        """`change` may be called again, on a newer event."""
        async with self._changing:
            while True:
                await self._catch_up()
                event = change(self.event)
                if event == self.event or await save(event, self.event, self.version, self._hub):
                    break
            self.event, self.version = event, self.version + (event != self.event)
            await self._follow()

    async def refresh(self) -> None:
        """Catch up with the other nodes, and with whatever a crash or a failed save left undone."""
        async with self._changing:
            await self._catch_up()

    async def delete(self) -> None:
        try:
            await self.amend(setup.erased)
        except Refusal:
            if not self.gone:
                raise

    def overview(self) -> views.Overview:
        return views.overview(self.event, self.tables.glimpses(), self._silent)

    def tell(self) -> None:
        """Bring every socket up to date now."""
        if not self._told:
            self._stop_telling()
            self._told = True
            self.audience.show(self.event, self.tables.glimpses(), self._silent)

    def connected(self) -> list[str]:
        """The people whose phones this node holds."""
        devices = {connection.device for connection in self.audience.connections}
        return [person.id for person in self.event.people if person.device in devices]

    def heard_of(self, people: Collection[str]) -> None:
        self._heard.update(dict.fromkeys(people, monotonic()))

    def note_presence(self) -> None:
        """Who has gone quiet is only shown, so it is not stored."""
        now, config = monotonic(), self._hub.config
        self.heard_of(self.connected())
        self._heard = {each.id: self._heard.get(each.id, now) for each in self.event.people if each.device}
        silent = {person for person, heard in self._heard.items() if now - heard >= config.grace}
        if silent != self._silent:
            self._silent = silent
            self._tell_within(_TELLING_DELAY)

    async def keep_alive(self) -> None:
        """Keep the event and its join code from expiring while it is in use."""
        now, config = time(), self._hub.config
        if codes.is_due(self._leased_at, config.code_lease):
            held = self.event.code
            code = await codes.lease(stored_as(self.event.key), held, self._store, config.code_lease)
            if code != held:
                await self.amend(lambda event: replace(event, code=code) if event.code == held else event)
            await self.amend(lambda event: setup.renewed(event, time()))
            self._leased_at = now

    async def close(self) -> None:
        await self.tables.close()
        self._stop_telling()

    async def _catch_up(self) -> None:
        """A save that failed may have been committed, so even a lone node checks its version."""
        key = stored_as(self.event.key)
        if (stored := (await self._store.versions([key])).get(key)) is None:
            self.event = setup.erased(self.event)
        elif stored != self.version:
            self.event, self.version = await read(self.event.key, self._store)
        await self._follow()

    async def _follow(self) -> None:
        if self.event.deleted:
            await self._erase()
        try:
            made = await self.tables.follow(plans(self.event))
        finally:
            self._tell_within(_TELLING_DELAY)
        if made:
            # Another node may have deleted the event meanwhile, and would not have found the new rooms.
            await self._catch_up()

    async def _erase(self) -> None:
        """The rooms go first, so that none is ever left with no event to find it by."""
        await erase(self._hub, [*(table.room for table in self.event.tables), stored_as(self.event.key)])
        self.gone, refusal = True, Refusal("no_such_event")
        for connection in self.audience.connections:
            connection.close(refusal)
        self.audience.connections.clear()
        raise refusal

    def _tell_within(self, delay: float) -> None:
        self._told, loop = False, asyncio.get_running_loop()
        if self._telling is None or self._telling.when() > loop.time() + delay:
            self._stop_telling()
            self._telling = loop.call_later(delay, self.tell)

    def _stop_telling(self) -> None:
        if self._telling:
            self._telling.cancel()
            self._telling = None


async def read(key: str, store: Store) -> tuple[Event, int]:
    stored = await store.load(stored_as(key))
    if stored is None:
        raise Refusal("no_such_event")
    return saved.decode(stored.snapshot), stored.version


async def save(event: Event, before: Event | None, version: int, hub: Hub) -> bool:
    """False if another node got there first."""
    now, kept_for = time(), hub.config.keep_played if event.round else hub.config.keep_empty
    write = Write(stored_as(event.key), version, saved.encode(event), now, now + kept_for)
    had, has = _devices(before) if before else set(), _devices(event)
    write.joined, write.left = sorted(has - had), sorted(had - has)
    word_lists.follow(write, before.settings.own_words if before else None, event.settings.own_words)
    return await hub.store.save(write)


def _devices(event: Event) -> set[str]:
    return {*event.organisers, *(person.device for person in event.people if person.device)}
