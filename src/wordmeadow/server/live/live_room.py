"""A room that is open on this node. Every change is saved before anyone is told of it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import SystemRandom
from time import monotonic, time

import msgspec
from msgspec.structs import replace

from wordmeadow.rooms import saved
from wordmeadow.rooms.actions import Act, UseWords
from wordmeadow.rooms.apply import apply
from wordmeadow.rooms.change import Change, Context, World
from wordmeadow.rooms.history.entries import ChatLine, Entry
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settle import settle
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.config import Config
from wordmeadow.server.live import daily_scores, listing, word_lists
from wordmeadow.server.live.audience import LINES_SHOWN, Audience
from wordmeadow.server.live.connection import Connection
from wordmeadow.server.ops.logs import about
from wordmeadow.server.ops.metrics import Metrics
from wordmeadow.server.ops.push_services import is_push_service
from wordmeadow.server.protocol import Answer, frame, part
from wordmeadow.storage.store import Store, StoreError, Write
from wordmeadow.words.lists import WordList

log = logging.getLogger(__name__)

Amendment = Callable[[Room, Context], Change]


@dataclass(frozen=True, slots=True)
class Node:
    """What all the rooms on one node share."""

    store: Store
    config: Config
    metrics: Metrics
    finds_work: Callable[[Room], bool] | None = None
    """Whether a room has something to be done with nobody there. Without it, that is left as it was."""
    on_work: list[Callable[[str], None]] = field(default_factory=list)
    """Each is called with the key of such a room, whenever it has been saved."""


@dataclass(slots=True)
class _Job:
    """An action from a device, or an amendment by the server itself."""

    change: Act | Amendment
    device: str = ""
    sender: Connection | None = None
    keeps: Sequence[str] = ()
    lists: Sequence[str] = ()
    problem: Reason | None = None
    done: asyncio.Future[None] = field(default_factory=asyncio.Future)


class LiveRoom:
    """Changes that arrive during a save are applied in order after it, and saved together."""

    def __init__(self, room: Room, version: int, lines: Sequence[ChatLine], node: Node) -> None:
        self.room, self.version = room, version
        self.audience = Audience(room, lines)
        self._lists: dict[str, WordList | None] = {}
        is_known_service = partial(is_push_service, also=node.config.push_services)
        self.world = World(time, SystemRandom(), self._lists.get, is_known_service)
        self.observers: list[Callable[[], None]] = []
        """Each is called after every change."""
        self.stale = False
        """Whether the store may hold a later version."""
        self._node, self._store = node, node.store
        self._snapshots = saved.Snapshots()
        self._jobs: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None

    @classmethod
    async def load(cls, key: str, node: Node) -> "LiveRoom":
        room, version = await _read(key, node.store)
        lines = await _latest_lines(room, node.store)
        try:
            return cls(room, version, lines, node)
        except Exception as error:
            # It has the right shape, but makes no sense as a room.
            log.error("A room cannot be shown", extra=about(key, cause=type(error).__name__))
            raise Refusal("damaged") from error

    @property
    def has_other_writers(self) -> bool:
        """Other nodes, or for a locked room the command that unlocks it."""
        return self._store.shared or self.room.settings.locked

    async def act(self, device: str, act: Act, sender: Connection | None = None) -> Reason | None:
        """Apply an action. Its `sender` is answered; a refusal is returned as well."""
        self._node.metrics.actions += 1
        if problem := await self._run(_Job(act, device, sender)):
            self._node.metrics.refusals[problem.reason] += 1
        return problem

    async def amend(
        self, amendment: Amendment, *, device: str = "", keeps: Sequence[str] = (), lists: Sequence[str] = ()
    ) -> None:
        """Make a change that no device asked for. It may be called again, on a newer room.

        The blobs in `keeps` then live and die with the room. The word lists in `lists` are fetched for it.
        """
        if problem := await self._run(_Job(amendment, device, keeps=keeps, lists=lists)):
            raise Refusal.of(problem)

    async def announce(self, notice: str, /, *, keeps: Sequence[str] = (), **details: str) -> None:
        await self.amend(lambda room, _: Change(room).announcing(notice, **details), keeps=keeps)

    async def refresh(self) -> None:
        """Catch up with the other nodes."""
        self.stale = True
        await self._run(_Job(lambda room, _: Change(room)))

    async def word_list(self, list_id: str) -> WordList:
        """The room's own list. It stays in memory for as long as the room uses it."""
        found = self._lists.get(list_id) or await word_lists.fetch(
            list_id, self._store, self._node.config.lists
        )
        self._lists[list_id] = found
        return found or WordList()

    async def idle(self) -> None:
        """Wait until no save is under way."""
        while self._worker:
            await asyncio.shield(self._worker)

    def close(self, refusal: Refusal) -> None:
        for connection in self.audience.connections:
            connection.close(refusal)

    async def _run(self, job: _Job) -> Reason | None:
        self._jobs.append(job)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())
        await job.done
        return job.problem

    async def _work(self) -> None:
        while self._jobs:
            jobs, self._jobs = self._jobs, []
            try:
                while not await self._commit(jobs):
                    self.stale = True
            except StoreError as error:
                log.error("A change could not be saved", extra=about(self.room.key, cause=error))
                self._fail(jobs, Refusal("not_saved"))
            except Refusal as unreadable:
                self._fail(jobs, unreadable)
                self.close(unreadable)
            except Exception:
                log.exception("A room failed", extra=about(self.room.key))
                self._fail(jobs, Refusal("failed"))
            for job in jobs:
                if not job.done.cancelled():
                    job.done.set_result(None)
        self._worker = None

    async def _commit(self, jobs: list[_Job]) -> bool:
        """False if another node got there first."""
        fresh = self.stale
        if self.stale:
            await self._catch_up()
        await self._fetch_lists(jobs)
        change = Change(self.room)
        for job in jobs:
            change = change.then(self._applied, job)
        room, entries = change.room, change.entries
        if self._node.finds_work and self._node.finds_work(room) != room.has_work:
            room = replace(room, has_work=not room.has_work)
        # A new room is saved even if it is just as it began, as another table with the usual settings is.
        is_new = not self.version and not any(job.problem for job in jobs)
        if is_new or room != self.room:
            metrics, began = self._node.metrics, monotonic()
            if not await self._store.save(self._write(room, entries, jobs)):
                metrics.conflicts += 1
                return False
            metrics.saves += 1
            metrics.save_seconds += monotonic() - began
            self.version += 1
            for tell in self._node.on_work if room.has_work else ():
                tell(room.key)
        elif self.has_other_writers and self.version and not fresh:
            # With nothing to write, no version check would notice that this copy is behind.
            return False
        self._show(room, [entry for entry in entries if isinstance(entry, ChatLine)], _answers(jobs))
        return True

    def _applied(self, room: Room, job: _Job) -> Change:
        if isinstance(job.change, Act):
            change, receipt = apply(room, job.change, job.device, self.world)
            job.problem = Reason(receipt.refusal, receipt.details or {}) if receipt.refusal else None
            return change
        context, job.problem = Context(self.world, job.device), None
        try:
            return settle(room, job.change(room, context), context)
        except Refusal as refusal:
            job.problem = refusal.why
            return Change(room)

    def _write(self, room: Room, entries: Sequence[Entry], jobs: list[_Job]) -> Write:
        now, before, config = time(), self.room, self._node.config
        kept_for = config.keep_played if room.games_logged or room.event else config.keep_empty
        write = Write(room.key, self.version, self._snapshots.encode(room), now, now + kept_for)
        write.entries = [("chat" if isinstance(e, ChatLine) else "games", saved.encode(e)) for e in entries]
        # An event's people find their way back by the event, and not by each of its tables.
        if not room.event and (room.devices, room.seats) != (before.devices, before.seats):
            write.joined, write.left = listing.changes(before, room)
        write.lasting = [*daily_scores.newly_scored(before, room, now)]
        if room.has_work and not before.has_work:
            write.joined = [*write.joined, listing.WITH_WORK]
        elif before.has_work and not room.has_work:
            write.left = [*write.left, listing.WITH_WORK]
        write.keeps = [key for job in jobs for key in job.keeps]
        word_lists.follow(write, before.settings.own_words, room.settings.own_words)
        return write

    async def _catch_up(self) -> None:
        self.stale = False
        room, version = await _read(self.room.key, self._store)
        if version != self.version:
            told = self.room.lines_logged
            lines = await _latest_lines(room, self._store) if room.lines_logged != told else []
            self.version = version
            self._show(room, [line for line in lines if line.number > told], {})

    async def _fetch_lists(self, jobs: list[_Job]) -> None:
        """Rooms are pure, so the word lists that they may ask for must be at hand."""
        wanted = [own.id] if (own := self.room.settings.own_words) else []
        for job in jobs:
            wanted += job.lists
            if isinstance(job.change, Act) and isinstance(use := job.change.action, UseWords) and use.list:
                wanted.append(use.list)
        if wanted or self._lists:
            store, offered = self._store, self._node.config.lists
            self._hold({i: self._lists.get(i) or await word_lists.fetch(i, store, offered) for i in wanted})

    def _hold(self, lists: dict[str, WordList | None]) -> None:
        self._lists.clear()
        self._lists.update(lists)

    def _show(self, room: Room, lines: list[ChatLine], answers: dict[Connection, str]) -> None:
        self.room = room
        if self._lists:
            own = room.settings.own_words
            self._hold({own.id: self._lists.get(own.id)} if own else {})
        self.audience.show(room, lines, answers)
        for observer in self.observers:
            observer()

    def _fail(self, jobs: list[_Job], refusal: Refusal) -> None:
        # A save that failed may still have been committed.
        self.stale = True
        for job in jobs:
            job.problem = refusal.why
        for sender, answer in _answers(jobs).items():
            sender.send(frame(answer))


def _answers(jobs: list[_Job]) -> dict[Connection, str]:
    """A connection waits for each answer before its next action is read, so it has one job at most."""
    return {
        job.sender: part("answer", Answer(job.change.id, job.problem))
        for job in jobs
        if job.sender and isinstance(job.change, Act)
    }


async def _read(key: str, store: Store) -> tuple[Room, int]:
    stored = await store.load(key)
    if stored is None:
        raise Refusal("no_such_room")
    try:
        return saved.decode(stored.snapshot, Room), stored.version
    except saved.Unreadable as unreadable:
        log.error("A room cannot be read", extra=about(key, reason=unreadable.reason))
        raise


async def _latest_lines(room: Room, store: Store) -> list[ChatLine]:
    lines = []
    for entry in await store.entries(room.key, "chat", last=LINES_SHOWN) if room.lines_logged else ():
        # A damaged line of chat is no reason to keep people from their game.
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            lines.append(msgspec.json.decode(entry, type=ChatLine))
    return [line for line in lines if line.number <= room.lines_logged]
