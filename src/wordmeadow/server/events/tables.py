"""An event's rooms on this node: held open, and brought into line with their plans."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial

from wordmeadow.rooms import opening
from wordmeadow.rooms.actions import Act, GoOnWithout
from wordmeadow.rooms.following import follow
from wordmeadow.rooms.plan import Plan
from wordmeadow.rooms.views.glimpse import Glimpse, glimpse
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.hub import Hub
from wordmeadow.server.live.live_room import LiveRoom
from wordmeadow.server.ops.logs import about

log = logging.getLogger(__name__)


class Tables:
    """The event is saved first and its rooms follow. Any node can finish what another began."""

    def __init__(self, hub: Hub, on_change: Callable[[], None]) -> None:
        self._hub, self._on_change = hub, on_change
        self._rooms: dict[int, LiveRoom] = {}
        self._unreadable: set[int] = set()
        self._visits = AsyncExitStack()

    def glimpses(self) -> dict[int, Glimpse]:
        return {number: seen for number, live in self._rooms.items() if (seen := glimpse(live.room))}

    async def follow(self, plans: dict[str, Plan]) -> bool:
        """Returns whether a room had to be made. A table that fails holds up no other."""
        behind = (self._follow(key, plan) for key, plan in plans.items() if self._is_behind(plan))
        outcomes = await asyncio.gather(*behind, return_exceptions=True)
        for failure in outcomes:
            if isinstance(failure, BaseException):
                raise failure
        return any(outcomes)

    async def refresh(self) -> None:
        """Catch up with moves that were made at other nodes a moment ago."""
        stored = await self._hub.store.versions([live.room.key for live in self._rooms.values()])
        behind = [live for live in self._rooms.values() if stored.get(live.room.key, 0) > live.version]
        await asyncio.gather(*(live.refresh() for live in behind))

    async def go_on_without(self, number: int | None, person: str, organiser: str) -> None:
        seen = self.glimpses().get(number or 0)
        if not number or not seen or person not in seen.seats:
            raise Refusal("not_playing")
        live = self._rooms[number]
        act = Act(f"without.{live.version}.{person}", GoOnWithout(seen.seats[person]))
        if problem := await live.act(organiser, act):
            raise Refusal.of(problem)

    async def close(self) -> None:
        await self._visits.aclose()

    def _is_behind(self, plan: Plan) -> bool:
        if plan.table in self._unreadable:
            return False
        live = self._rooms.get(plan.table)
        return not (live and live.room.event and live.room.event.revision >= plan.revision)

    async def _follow(self, key: str, plan: Plan) -> bool:
        wanted = (plan.settings.own_words, plan.deal and plan.deal.settings.own_words)
        amendment, lists = partial(follow, plan=plan), [own.id for own in wanted if own]
        made = False
        if plan.table not in self._rooms:
            if made := not await self._hub.store.versions([key]):
                # If another node gets there first, this finds its room and changes nothing.
                await LiveRoom(opening.empty(key, None), 0, (), self._hub.node).amend(amendment, lists=lists)
                self._hub.metrics.stored_rooms += 1
            await self._hold(key, plan.table)
        if self._is_behind(plan):
            await self._rooms[plan.table].amend(amendment, lists=lists)
        return made

    async def _hold(self, key: str, number: int) -> None:
        try:
            live = (await self._visits.enter_async_context(self._hub.visit(key))).live
        except Refusal as refusal:
            log.error("An event's table cannot be opened", extra=about(key, reason=refusal.reason))
            self._unreadable.add(number)
            return
        self._rooms[number] = live
        live.observers.append(self._on_change)
        self._visits.callback(live.observers.remove, self._on_change)
        self._on_change()


async def erase(hub: Hub, keys: list[str]) -> None:
    """Delete what is stored under `keys`, in their order, and close the rooms' sockets."""
    for key in filter((await hub.store.versions(keys)).get, keys):
        await hub.store.delete(key)
        hub.metrics.stored_rooms -= 1
        if opened := hub.open_rooms.get(key):
            with suppress(Refusal):
                await opened.live.refresh()
