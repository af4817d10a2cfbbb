"""A room's past games: a page of them, the computer's comments on one, and the exports."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rooms import saved
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rooms.history.records import Record
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.views.history import as_json, game_view
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.computers.debriefs import comments_for
from wordmeadow.server.http.messages import attachment, hub_of, read_query, reply, spend_heavy_work
from wordmeadow.server.http.routes.membership import as_member
from wordmeadow.server.http.slow_work import asker_of, exported, while_connected
from wordmeadow.storage.store import Store

_PAGE = 20


class _Page(Struct, frozen=True):
    skip: Annotated[int, Meta(ge=0, le=10**9)] = 0


class _Game(Struct, frozen=True):
    number: int


class _Export(Struct, frozen=True):
    form: Literal["csv", "json"]


async def finished_game(store: Store, room: Room, number: int) -> FinishedGame:
    require(1 <= number <= room.games_logged, "no_such_game")
    # Two, in case another game has ended since the room was read.
    for entry in await store.entries(room.key, "games", last=2, skip=room.games_logged - number):
        if (game := saved.decode(entry, FinishedGame)).number == number:
            return game
    raise Refusal("no_such_game")


async def games(request: Request) -> Response:
    page = read_query(request, _Page)
    async with as_member(request) as live:
        entries = await hub_of(request).store.entries(live.room.key, "games", last=_PAGE, skip=page.skip)
    return reply({"games": [game_view(saved.decode(entry, FinishedGame)) for entry in reversed(entries)]})


async def comments(request: Request) -> Response:
    hub, asked = hub_of(request), read_query(request, _Game)
    async with as_member(request) as live:
        game = await finished_game(hub.store, live.room, asked.number)
    asking = comments_for(live.room.key, game, asker_of(request), hub.once, hub.store)
    return reply({"comments": Raw(await while_connected(request, asking))})


async def download(request: Request) -> Response:
    hub, form = hub_of(request), read_query(request, _Export).form
    async with as_member(request) as live:
        spend_heavy_work(request)
        entries = await hub.store.entries(live.room.key, "games")
    write = partial(_written, form, entries, live.room.records)
    media_type = "text/csv" if form == "csv" else "application/json"
    return attachment(await exported(request, write, len(entries)), f"wordmeadow.{form}", media_type)


def _written(form: str, entries: list[bytes], records: tuple[Record, ...]) -> bytes:
    finished = (saved.decode(entry, FinishedGame) for entry in entries)
    return as_csv(finished) if form == "csv" else as_json(finished, records)


ROUTES = [
    Route("/api/rooms/{room}/games", games),
    Route("/api/rooms/{room}/games/{number}/comments", comments),
    Route("/api/rooms/{room}/history.{form}", download),
]
