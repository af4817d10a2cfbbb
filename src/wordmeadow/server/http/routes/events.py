"""Opening, changing and deleting events, and what their organisers take home."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import SystemRandom
from time import time

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.events import results, setup, views
from wordmeadow.events.apply import ACTIONS, require_organiser
from wordmeadow.events.event import Context, Event
from wordmeadow.rooms import saved
from wordmeadow.rooms.actions import Id
from wordmeadow.rooms.change import World
from wordmeadow.rooms.configuring import GameName
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.settings import LanguageTag
from wordmeadow.rooms.structs import extended
from wordmeadow.rooms.tables.kinds import GAMES
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.events.keys import event_in
from wordmeadow.server.events.live_event import LiveEvent, read
from wordmeadow.server.events.registry import Events
from wordmeadow.server.http.messages import attachment, hub_of, read_json, reply, spend_heavy_work
from wordmeadow.server.http.routes.opening import Occasion
from wordmeadow.server.http.routes.rooms import qr_picture
from wordmeadow.server.http.slow_work import exported
from wordmeadow.server.identity import address_of, device_of

_LISTED = 200
"""Of a device's latest rooms and events, so many are looked through."""

_Entry = tuple[int, int, str, bytes]
"""A finished game as it is stored, after its round, table and room."""


class NewEvent(Struct, frozen=True, forbid_unknown_fields=True):
    game: str = GAMES[0]
    like: Id | None = None
    """An event of the same organiser, whose set-up is used again."""
    language: LanguageTag | None = None
    """That of the words, if it has a deck."""


_WireNewEvent = extended(NewEvent, {"game": GameName}, GAMES[0])


class _Person(Struct, frozen=True, forbid_unknown_fields=True):
    person: Id


def _events_of(request: Request) -> Events:
    events: Events = request.app.state.events
    return events


@asynccontextmanager
async def _as_organiser(request: Request) -> AsyncIterator[LiveEvent]:
    device = device_of(request)
    async with _events_of(request).visit(request.path_params["event"]) as live:
        await live.refresh()
        require_organiser(live.event, device)
        await live.tables.refresh()
        yield live


async def create(request: Request) -> Response:
    hub, device = hub_of(request), device_of(request)
    new = await read_json(request, _WireNewEvent, empty=b"{}")
    hub.new_rooms.of(address_of(request)).spend()
    model = (await read(new.like, hub.store))[0] if new.like else None
    if model:
        require_organiser(model, device)
    key, context = await _new_key(request), Context(World(time, SystemRandom(), lambda _: None), device)

    def arrange(code: str) -> Event:
        event = setup.opened(key, code, new.game, context, new.language)
        return setup.like(event, model) if model else event

    event = await _events_of(request).create(key, arrange)
    return reply({"event": event.key, "code": event.code}, 201)


async def _new_key(request: Request) -> str:
    """A repeat of a request gets the first one's key, and so its event."""
    key = secrets.token_hex(12).encode()
    if occasion := Occasion.of(request):
        note = f"{occasion.name}:{device_of(request)}"
        key = await hub_of(request).store.put_blob(note, key, time() + occasion.lasts)
    return key.decode()


async def my_events(request: Request) -> Response:
    store, device, found = hub_of(request).store, device_of(request), []
    for key in filter(None, map(event_in, await store.rooms_of(device, _LISTED))):
        # One damaged event must not hide the others.
        with suppress(Refusal):
            event, _ = await read(key, store)
            own = {"organiser": device in event.organisers, "opened_at": event.opened_at}
            found.append(msgspec.structs.asdict(views.about(event)) | own)
    return reply({"events": found})


async def overview(request: Request) -> Response:
    async with _as_organiser(request) as live:
        return reply(live.overview())


async def place(request: Request) -> Response:
    device = device_of(request)
    async with _events_of(request).visit(request.path_params["event"]) as live:
        await live.refresh()
        return _place_of(device, live)


async def act(request: Request) -> Response:
    """An organiser is answered with the overview, and anyone else with their place."""
    hub, device, name = hub_of(request), device_of(request), request.path_params["action"]
    require(name in ACTIONS, "no_such_page")
    hub.event_actions.of(address_of(request)).spend()
    action = await read_json(request, ACTIONS[name], empty=b"{}")
    async with _events_of(request).visit(request.path_params["event"]) as live:
        await live.act(device, action)
        return reply(live.overview()) if device in live.event.organisers else _place_of(device, live)


async def go_on_without(request: Request) -> Response:
    asked = await read_json(request, _Person)
    async with _as_organiser(request) as live:
        person = live.event.person(asked.person)
        await live.tables.go_on_without(person.table, person.id, device_of(request))
        return reply(live.overview())


async def delete(request: Request) -> Response:
    async with _as_organiser(request) as live:
        await live.delete()
    return Response(status_code=204)


async def private_link(request: Request) -> Response:
    async with _as_organiser(request) as live:
        return reply({"secret": live.event.secret})


async def qr_code(request: Request) -> Response:
    async with _as_organiser(request) as live:
        return await qr_picture(request, f"event/{live.event.key}")


async def summary(request: Request) -> Response:
    content = await _from_games(request, _summary)
    return Response(content, 200, {"cache-control": "no-store"}, "application/json")


async def download(request: Request) -> Response:
    return attachment(await _from_games(request, results.as_csv), "wordmeadow-clues.csv", "text/csv")


async def _from_games(request: Request, write: Callable[[list[results.Played]], bytes]) -> bytes:
    hub, entries = hub_of(request), list[_Entry]()
    async with _as_organiser(request) as live:
        spend_heavy_work(request)
        for number, seen in live.tables.glimpses().items():
            room = live.event.table(number).room
            # The last round has no entry while its game is under way.
            games = zip(seen.rounds, await hub.store.entries(room, "games"), strict=False)
            entries += ((in_round, number, room, entry) for in_round, entry in games)
    return await exported(request, partial(_written, write, entries), len(entries))


def _written(write: Callable[[list[results.Played]], bytes], entries: list[_Entry]) -> bytes:
    games = (results.Played(*each[:3], saved.decode(each[3], FinishedGame)) for each in entries)
    return write(sorted(games, key=lambda played: (played.round, played.table)))


def _summary(games: list[results.Played]) -> bytes:
    return msgspec.json.encode(results.results(games))


def _place_of(device: str, live: LiveEvent) -> Response:
    places = views.places(live.event, live.tables.glimpses())
    return reply(places.get(device) or places[None])


ROUTES = [
    Route("/api/events", create, methods=["POST"]),
    Route("/api/events", my_events),
    Route("/api/events/{event}", overview),
    Route("/api/events/{event}", delete, methods=["DELETE"]),
    Route("/api/events/{event}/place", place),
    Route("/api/events/{event}/link", private_link),
    Route("/api/events/{event}/qr.svg", qr_code),
    Route("/api/events/{event}/results", summary),
    Route("/api/events/{event}/clues.csv", download),
    Route("/api/events/{event}/go_on_without", go_on_without, methods=["POST"]),
    Route("/api/events/{event}/{action}", act, methods=["POST"]),
]
