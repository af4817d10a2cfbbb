"""Sending a room's alerts, apart from its moves."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from time import time
from urllib.parse import urlsplit

import msgspec

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import alerts
from wordmeadow.rooms.person import Subscription
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import current_kind
from wordmeadow.server.config import Config
from wordmeadow.server.live.live_room import LiveRoom
from wordmeadow.server.ops.logs import about
from wordmeadow.server.push.delivery import Outcome, deliver
from wordmeadow.server.push.keys import keys_in
from wordmeadow.storage.store import Store
from wordmeadow.text import catalogue_for

log = logging.getLogger(__name__)

_AT_ONCE = 8


class Sender:
    def __init__(self, store: Store, config: Config) -> None:
        self._store, self._config = store, config
        # Threads of its own, so that a service that hangs holds up nothing else.
        self._threads = ThreadPoolExecutor(_AT_ONCE)
        self._turn = asyncio.Semaphore(_AT_ONCE)

    async def send_due(self, live: LiveRoom) -> None:
        while any(alert.due <= time() for _, alert in alerts.unsent(live.room)):
            async with self._turn:
                await asyncio.gather(*(self._send(live, each) for each in await self._take(live)))

    async def _take(self, live: LiveRoom) -> list[Subscription]:
        taken: list[Subscription] = []

        def take(room: Room, context: Context) -> Change:
            room, taken[:] = alerts.take(room, context.world.clock(), self._config.grace)
            return Change(room)

        await live.amend(take)
        return taken

    async def _send(self, live: LiveRoom, taken: Subscription) -> None:
        outcome: Outcome = "gone"
        # Asked again, since the server's settings may have changed.
        if live.world.is_push_service(taken.endpoint):
            post = partial(
                deliver,
                taken,
                _message(live.room, taken),
                topic=sha256(live.room.key.encode()).hexdigest()[:32],
                keys=await keys_in(self._store),
                contact=self._contact(),
                patience=self._config.grace / 6,
            )
            outcome = await asyncio.get_running_loop().run_in_executor(self._threads, post)
        if outcome != "sent":
            log.info("A notification was not delivered", extra=about(live.room.key, reason=outcome))
        if outcome != "later":
            await live.amend(
                lambda room, _: Change((alerts.gone if outcome == "gone" else alerts.sent)(room, taken))
            )

    def _contact(self) -> str:
        """Services ask for an address to complain to, and Apple's refuses a local one."""
        public = self._config.tunnel.url if self._config.tunnel else self._config.public_url
        return f"wordmeadow@{urlsplit(public or '').hostname or 'example.org'}"


def _message(room: Room, taken: Subscription) -> bytes:
    """It may be read on a locked screen, so it has only the game and who is in the room."""
    text = catalogue_for(taken.language)
    occasion = taken.alert.occasion if taken.alert else "turn"
    title = text.say(f"slow.alert_{occasion}", game=text.say(f"page.{current_kind(room).game}"))
    body = text.say("slow.alert_with", names=[seat.name for seat in room.seats[:6]])
    writing = {"lang": text.locale, "dir": text.direction}
    return msgspec.json.encode({"title": title, "body": body, "room": room.key, **writing})
