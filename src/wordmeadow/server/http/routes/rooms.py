"""Opening and deleting rooms, and their QR codes."""

import asyncio
import io
from functools import partial
from time import time
from typing import Literal

import segno
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rooms import opening
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.configuring import OPTIONS, GameName
from wordmeadow.rooms.people.hosting import require_may_delete
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import LanguageTag, Strength
from wordmeadow.rooms.structs import extended
from wordmeadow.rooms.tables.kinds import GAMES
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.http.address import for_phones
from wordmeadow.server.http.language import text_for
from wordmeadow.server.http.messages import hub_of, read_json, reply
from wordmeadow.server.http.routes.membership import as_host, as_member
from wordmeadow.server.http.routes.opening import Occasion, open_room
from wordmeadow.server.identity import device_of
from wordmeadow.words.languages import DEFAULT, language_for


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    game: str = GAMES[0]
    solo: str | None = None
    """Start at once with computers, in one of the ways that the games offer."""
    strength: Strength | None = None
    """In solo play, that of the computers in the other team."""
    language: LanguageTag = DEFAULT.code
    """That of the words, if it has a deck."""


_WireNewRoom = extended(
    extended(NewRoom, {"game": GameName}, GAMES[0]),
    {name: shape | None for name, shape in {"solo": Literal[tuple(opening.SOLO)], **OPTIONS}.items()},
    None,
)


def opened(room: Room) -> Response:
    return reply({"room": room.key, "code": room.code}, 201)


async def create(request: Request) -> Response:
    new = await read_json(request, _WireNewRoom)
    name = (new.name or text_for(request).say("names.player")) if new.solo else new.name
    options = {option: value for option in OPTIONS if (value := getattr(new, option)) is not None}

    def arrange(room: Room, context: Context) -> Change:
        hosted = opening.hosted(room, name, new.game, context, language_for(new.language))
        change = hosted.then(opening.choosing, options, context)
        return change.then(opening.solo, new.solo, new.strength, context) if new.solo else change

    room, _ = await open_room(request, arrange, Occasion.of(request))
    return opened(room)


async def another_table(request: Request) -> Response:
    async with as_host(request) as live:
        other, is_new = await open_room(request, partial(opening.like, model=live.room), Occasion.of(request))
        if is_new:
            await live.announce("another_table", code=other.code or "", room_key=other.key)
    return opened(other)


async def delete(request: Request) -> Response:
    async with as_host(request) as live:
        require_may_delete(live.room, time())
        await hub_of(request).delete(live)
    return Response(status_code=204)


async def qr_code(request: Request) -> Response:
    async with as_member(request) as live:
        return await qr_picture(request, f"room/{live.room.key}")


async def qr_picture(request: Request, route: str) -> Response:
    link = f"{for_phones(request, hub_of(request).config)}#/{route}"
    return Response(await asyncio.to_thread(_drawn, link), media_type="image/svg+xml")


async def device_qr_code(request: Request) -> Response:
    async with as_member(request) as live:
        room = live.room
    if (link := room.devices[room.taken_for(device_of(request))].link) is None:
        raise Refusal("no_such_device_link")
    picture = await qr_picture(request, f"room/{room.key}/device/{link.token}")
    picture.headers["cache-control"] = "no-store"
    return picture


def _drawn(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make(link, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()


ROUTES = [
    Route("/api/rooms", create, methods=["POST"]),
    Route("/api/rooms/{room}", delete, methods=["DELETE"]),
    Route("/api/rooms/{room}/another-table", another_table, methods=["POST"]),
    Route("/api/rooms/{room}/qr.svg", qr_code),
    Route("/api/rooms/{room}/device.svg", device_qr_code),
]
