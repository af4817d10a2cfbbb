"""A device's first request, and finding rooms again."""

from contextlib import suppress
from dataclasses import asdict
from time import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow import __version__
from wordmeadow.rooms import saved
from wordmeadow.rooms.people.waiting import is_turn_of
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import current_kind
from wordmeadow.rooms.views.table import origin_view
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server import identity
from wordmeadow.server.events.keys import event_in
from wordmeadow.server.http import language as interface
from wordmeadow.server.http.address import for_phones, reach_of
from wordmeadow.server.http.messages import hub_of, reply
from wordmeadow.server.live import listing, word_lists
from wordmeadow.server.live.codes import ALPHABET
from wordmeadow.text import catalogues
from wordmeadow.words.languages import DEFAULT, LANGUAGES
from wordmeadow.words.languages.choosing import with_decks

_ROOMS_LISTED = 30


async def hello(request: Request) -> Response:
    response = reply(about_server(request))
    give_cookie(request, response)
    return response


def about_server(request: Request) -> dict[str, object]:
    config = hub_of(request).config
    address = for_phones(request, config)
    lists = [
        {**word_lists.summary(each.id, each.entries), "name": each.name, "language": each.language}
        for each in config.lists
    ]
    return {
        "version": __version__,
        "address": address,
        "reach": reach_of(address),
        "tunnel": config.tunnel is not None and config.tunnel.url == address,
        "lists": lists,
        "interfaces": [asdict(each) for each in catalogues().values()],
        "interface_picked": interface.picked(request),
        "language": DEFAULT.code,
        "decks": {language.code: [*language.decks] for language in with_decks()},
        "computer_languages": [code for code, language in LANGUAGES.items() if language.sense],
    }


def give_cookie(request: Request, response: Response) -> None:
    token = identity.token_of(request) or identity.new_token()
    config = hub_of(request).config
    identity.keep_cookie(identity.COOKIE, token, request, response, config)
    if code := interface.picked(request):
        identity.keep_cookie(interface.COOKIE, code, request, response, config)


async def my_rooms(request: Request) -> Response:
    store, device = hub_of(request).store, identity.device_of(request)
    rooms = []
    keys = [key for name in listing.lists_of(device) for key in await store.rooms_of(name, _ROOMS_LISTED)]
    for key in dict.fromkeys(keys):
        # One damaged room must not hide the others.
        with suppress(saved.Unreadable, IndexError):
            if not event_in(key) and (stored := await store.load(key)):
                rooms.append(_summary(saved.decode(stored.snapshot, Room), device))
    return reply({"rooms": rooms})


async def find_by_code(request: Request) -> Response:
    hub = hub_of(request)
    tries = hub.wrong_codes.of(identity.address_of(request))
    # Once the tries are used up a right code is refused too, or the refusals would tell which is which.
    require(tries.left >= 1, "too_fast")
    code = request.path_params["code"].strip().upper()
    room = await _holder_of(code, request) if set(code) <= set(ALPHABET) else None
    if room is None:
        tries.spend()
        raise Refusal("no_such_code")
    event = event_in(room)
    return reply({"event": event} if event else {"room": room})


async def _holder_of(code: str, request: Request) -> str | None:
    hub = hub_of(request)
    if room := await hub.store.room_with_code(code, time()):
        return room
    # A laptop that has just woken still shows a code which it has yet to renew.
    if lapsed := await hub.store.room_with_code(code, 0):
        event = event_in(lapsed)
        if request.app.state.events.is_open(event) if event else lapsed in hub.open_rooms:
            return lapsed
    return None


def _summary(room: Room, device: str) -> dict[str, object]:
    kind, table = current_kind(room), room.table
    return {
        "room": room.key,
        "names": [seat.name for seat in room.seats],
        "game": kind.game,
        "kind": kind.name,
        "playing": room.playing,
        "since": table.since or None if table else None,
        "games_logged": room.games_logged,
        "posed": origin_view(room.origin),
        "slow": room.settings.slow,
        "your_turn": is_turn_of(room, room.taken_for(device)),
        "alone": listing.is_played_alone(room),
    }


ROUTES = [Route("/api/hello", hello), Route("/api/rooms", my_rooms), Route("/api/codes/{code}", find_by_code)]
