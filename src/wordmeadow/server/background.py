"""Slow rooms in which something is to be done though nobody is connected: a move, or an alert.

The store lists them, in the very save that makes the work, so any node takes it up, even after a restart.
"""

import asyncio

from wordmeadow.rooms.change import Change
from wordmeadow.server.hub import Hub, forgiving
from wordmeadow.server.live.listing import WITH_WORK
from wordmeadow.server.push.sender import Sender

_LOOK_EVERY = 5
_ROOMS_AT_ONCE = 200


class Background:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._sender = hub, Sender(hub.store, hub.config)
        self._attended: set[str] = set()

    def start(self) -> None:
        self._hub.node.on_work.append(self._attend)
        self._hub.spawn(self._keep_looking())

    async def _keep_looking(self) -> None:
        while True:
            await forgiving(self._look())
            await asyncio.sleep(_LOOK_EVERY)

    async def _look(self) -> None:
        for key in await self._hub.store.rooms_of(WITH_WORK, _ROOMS_AT_ONCE):
            self._attend(key)

    def _attend(self, key: str) -> None:
        if key not in self._attended:
            self._attended.add(key)
            self._hub.spawn(self._work_on(key))

    async def _work_on(self, key: str) -> None:
        try:
            async with self._hub.visit(key) as opened:
                await asyncio.gather(opened.computers.finish(), self._sender.send_due(opened.live))
                await self._sender.send_due(opened.live)
                # Any save takes a room off the list once nothing is left to do.
                await opened.live.amend(lambda room, _: Change(room))
        finally:
            self._attended.discard(key)
