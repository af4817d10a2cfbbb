"""The rooms that are open on this node, and their news from the other nodes."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from time import time

import msgspec

from wordmeadow.rooms import opening
from wordmeadow.rooms.actions import Tagged
from wordmeadow.rooms.hints import Hint, Progress
from wordmeadow.rooms.people.alerts import unsent
from wordmeadow.rooms.room import Room
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.computers.kinds import owe_a_move, warm_up
from wordmeadow.server.computers.runner import Computers
from wordmeadow.server.config import Config
from wordmeadow.server.jobs.machine import capacity
from wordmeadow.server.jobs.once import Once
from wordmeadow.server.jobs.scheduler import Scheduler
from wordmeadow.server.live import codes, daily_scores
from wordmeadow.server.live.attendance import Attendance
from wordmeadow.server.live.live_room import Amendment, LiveRoom, Node
from wordmeadow.server.ops.health import Health
from wordmeadow.server.ops.limits import Allowances
from wordmeadow.server.ops.metrics import Metrics
from wordmeadow.server.protocol import encode
from wordmeadow.storage.store import Listener, Store, StoreError

log = logging.getLogger(__name__)

_TIDY_EVERY = 600


class Here(Tagged, frozen=True):
    """One node tells the others which of a room's devices it holds."""

    devices: tuple[str, ...]


_decode_news = msgspec.json.Decoder(Hint | Progress | Here).decode


@dataclass(slots=True)
class OpenRoom:
    live: LiveRoom
    attendance: Attendance
    computers: Computers


@dataclass(slots=True)
class _Slot:
    loading: asyncio.Task[OpenRoom]
    visitors: int = 0


class Hub:
    """A room is in memory only while someone visits it."""

    def __init__(self, store: Store, config: Config) -> None:
        self.store, self.config, self.metrics = store, config, Metrics()
        self.node = Node(store, config, self.metrics, _has_work)
        self.scheduler = Scheduler(capacity(config.cores), warm_up, self.metrics)
        self.once = Once(self.scheduler)
        self.health = Health(store)
        self.new_rooms = Allowances(config.limits.new_rooms)
        self.wrong_codes = Allowances(config.limits.wrong_codes)
        self.heavy_work = Allowances(config.limits.heavy_work)
        self.event_actions = Allowances(config.limits.event_actions)
        self.listeners: list[Listener] = []
        """They hear the other nodes' news too."""
        self.open_rooms: dict[str, OpenRoom] = {}
        self._slots: dict[str, _Slot] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.store.listen(self)
        self.spawn(self._keep_watch())
        self.spawn(self._keep_tidy())
        async with self.scheduler.running():
            try:
                yield
            finally:
                for task in self._tasks:
                    task.cancel()
                await asyncio.gather(*self._tasks, return_exceptions=True)

    @asynccontextmanager
    async def visit(self, key: str) -> AsyncIterator[OpenRoom]:
        require(key.isascii() and key.isalnum() and len(key) <= 40, "no_such_room")
        behind = key in self._slots
        if (slot := self._slots.get(key)) is None:
            slot = self._slots[key] = _Slot(asyncio.create_task(self._open(key)))
        slot.visitors += 1
        try:
            opened = await asyncio.shield(slot.loading)
            if behind and opened.live.has_other_writers:
                await opened.live.refresh()
            yield opened
            if slot.visitors == 1:
                # Or the next visitor could load the room from under a computer's last save.
                await opened.live.idle()
        finally:
            slot.visitors -= 1
            if not slot.visitors:
                del self._slots[key]
                slot.loading.cancel()
                if closed := self.open_rooms.pop(key, None):
                    closed.computers.stop()
                    # With no cycle left, the room and its word list are freed at once.
                    closed.live.observers.remove(closed.computers.wake)
                self.metrics.open_rooms = len(self.open_rooms)

    async def create(self, arrange: Amendment, device: str) -> Room:
        """Save a new room, as `arrange` sets it up on behalf of `device`."""
        require(self.metrics.stored_rooms < self.config.limits.rooms, "server_full")
        key = secrets.token_hex(12)
        code = await codes.lease(key, None, self.store, self.config.code_lease)
        live = LiveRoom(opening.empty(key, code), 0, (), self.node)
        await live.amend(arrange, device=device)
        self.metrics.stored_rooms += 1
        return live.room

    async def delete(self, live: LiveRoom) -> None:
        await self.store.delete(live.room.key)
        await live.refresh()
        self.metrics.stored_rooms -= 1

    def share_hint(self, live: LiveRoom, hint: Hint | Progress) -> None:
        live.audience.hint(hint)
        self.store.publish(live.room.key, encode(hint))

    def room_changed(self, room: str, version: int) -> None:
        for listener in self.listeners:
            listener.room_changed(room, version)
        if (slot := self._slots.get(room)) and not (room in self.open_rooms and self._knows(room, version)):
            self.spawn(self._refresh(slot))

    def hint_arrived(self, room: str, hint: bytes) -> None:
        for listener in self.listeners:
            listener.hint_arrived(room, hint)
        if opened := self.open_rooms.get(room):
            news = _decode_news(hint)
            if isinstance(news, Here):
                opened.attendance.heard_of(news.devices)
            else:
                opened.live.audience.hint(news)

    def news_missed(self) -> None:
        for listener in self.listeners:
            listener.news_missed()
        for opened in self.open_rooms.values():
            opened.attendance.heard_of(opened.live.room.devices)
        self.spawn(self._poll())

    def _knows(self, room: str, version: int) -> bool:
        return 0 < version <= self.open_rooms[room].live.version

    async def _refresh(self, slot: _Slot) -> None:
        await (await asyncio.shield(slot.loading)).live.refresh()

    async def _open(self, key: str) -> OpenRoom:
        live = await LiveRoom.load(key, self.node)
        opened = OpenRoom(
            live, Attendance(live, self.store, self.config), Computers(live, self.scheduler, self.config.pace)
        )
        live.observers.append(opened.computers.wake)
        self.open_rooms[key] = opened
        self.metrics.open_rooms = len(self.open_rooms)
        return opened

    async def _keep_watch(self) -> None:
        for round_number in count():
            await asyncio.sleep(self.config.grace / 12)
            # Four reports in each grace period, so that one or two may be lost.
            reporting = self.store.shared and round_number % 3 == 0
            if reporting or not self.store.shared:
                await forgiving(self._poll())
            for key, opened in list(self.open_rooms.items()):
                # An organiser must learn of a table at which every phone has gone.
                if opened.live.audience.connections or opened.live.room.event:
                    if reporting:
                        self.store.publish(key, encode(Here(tuple(opened.attendance.connected()))))
                    await forgiving(opened.attendance.take())
                    opened.computers.wake()

    async def _poll(self) -> None:
        """The backstop for news that never came."""
        rooms = [key for key, opened in self.open_rooms.items() if opened.live.has_other_writers]
        versions = await self.store.versions(rooms) if rooms else {}
        for room in rooms:
            self.room_changed(room, versions.get(room, 0))

    async def _keep_tidy(self) -> None:
        await forgiving(self._tidy(ran=0))
        while True:
            # Running time is counted in these sleeps, so that no clock's jump can add to it.
            await asyncio.sleep(_TIDY_EVERY)
            await forgiving(self._tidy(ran=_TIDY_EVERY))

    async def _tidy(self, ran: float) -> None:
        for allowances in (self.new_rooms, self.wrong_codes, self.heavy_work, self.event_actions):
            allowances.forget_rested()
        await daily_scores.keep_released(self.store)
        if expired := await self.store.expire(time(), ran):
            log.info("Quiet rooms have expired", extra={"count": expired})
        self.metrics.stored_rooms = await self.store.count_rooms()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(forgiving(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _has_work(room: Room) -> bool:
    return room.settings.slow and (owe_a_move(room) or any(unsent(room)))


async def forgiving(work: Awaitable[None]) -> None:
    """Background work is tried again later, so a failure must not end its loop."""
    try:
        await work
    except (StoreError, Refusal) as error:
        log.warning("Background work was put off", extra={"cause": error})
    except Exception:
        log.exception("Background work failed")
