"""Noticing who has gone quiet, and keeping a busy room's join code leased."""

from collections.abc import Iterable
from math import inf
from time import monotonic, time

from msgspec.structs import replace

from wordmeadow.rooms.change import Change
from wordmeadow.rooms.people.presence import set_cut_off
from wordmeadow.server.config import Config
from wordmeadow.server.live import codes
from wordmeadow.server.live.live_room import LiveRoom
from wordmeadow.storage.store import Store


class Attendance:
    """When each of a room's devices was last heard of, on this node or another."""

    def __init__(self, live: LiveRoom, store: Store, config: Config) -> None:
        self._live, self._store, self._config = live, store, config
        self._heard: dict[str, float] = {}
        self._leased_at = -inf

    def connected(self) -> set[str]:
        return {connection.device for connection in self._live.audience.connections if connection.member}

    def heard_of(self, devices: Iterable[str]) -> None:
        self._heard.update(dict.fromkeys(devices, monotonic()))

    async def take(self) -> None:
        """Store who is cut off and who is back, and renew the code when it is due."""
        live, now, here = self._live, monotonic(), self.connected()
        devices = live.room.devices
        # The grace period starts again for a device that is back on another node, or new to this one.
        self._heard = {
            key: now
            if key in here or device.cut_off or live.room.settings.slow
            else self._heard.get(key, now)
            for key, device in devices.items()
        }
        back = [key for key in here if devices[key].cut_off]
        gone = [key for key, heard in self._heard.items() if now - heard >= self._config.grace]
        if back or gone:
            await live.amend(lambda room, _: Change(set_cut_off(set_cut_off(room, back, False), gone, True)))
        if not live.room.event and codes.is_due(self._leased_at, self._config.code_lease):
            await self._renew_code()

    async def _renew_code(self) -> None:
        held, now = self._live.room.code, time()
        code = await codes.lease(self._live.room.key, held, self._store, self._config.code_lease)
        if code != held:
            await self._live.amend(
                lambda room, _: Change(replace(room, code=code) if room.code == held else room)
            )
        self._leased_at = now
