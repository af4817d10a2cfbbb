"""Opening the room that a request names, for a device that belongs to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request

from wordmeadow.rules.refusal import require
from wordmeadow.server.http.messages import hub_of
from wordmeadow.server.identity import device_of
from wordmeadow.server.live.live_room import LiveRoom


@asynccontextmanager
async def as_member(request: Request) -> AsyncIterator[LiveRoom]:
    device = device_of(request)
    async with hub_of(request).visit(request.path_params["room"]) as opened:
        require(opened.live.room.taken_for(device) in opened.live.room.devices, "not_joined")
        yield opened.live


@asynccontextmanager
async def as_host(request: Request) -> AsyncIterator[LiveRoom]:
    async with as_member(request) as live:
        require(live.room.taken_for(device_of(request)) == live.room.host, "not_host")
        yield live
