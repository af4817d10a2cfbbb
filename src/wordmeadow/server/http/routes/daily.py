"""The dailies. Each is played in a room, so that its answer stays here."""

from datetime import date
from time import time

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rooms import opening
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import LanguageTag
from wordmeadow.rooms.table import FIRST_DAILY, Origin
from wordmeadow.rules.refusal import require
from wordmeadow.server.daily import days
from wordmeadow.server.daily.kinds import DAILIES
from wordmeadow.server.daily.puzzles import puzzle_of
from wordmeadow.server.daily.standing import standing
from wordmeadow.server.http.language import text_for
from wordmeadow.server.http.messages import hub_of, read_json, read_query, reply
from wordmeadow.server.http.routes.opening import Occasion, open_room
from wordmeadow.server.http.slow_work import asker_of, while_connected
from wordmeadow.server.identity import device_of
from wordmeadow.storage.store import FOR_GOOD
from wordmeadow.words.languages import DEFAULT, Language, language_for


class Try(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    game: str = next(iter(DAILIES))
    day: date | None = None
    language: LanguageTag = DEFAULT.code


class Asked(Struct, frozen=True):
    today: date | None = None
    day: date | None = None
    language: LanguageTag = DEFAULT.code


async def play(request: Request) -> Response:
    wish = await read_json(request, Try)
    return await try_daily(request, wish.name, wish.game, _begun(wish.day), language_for(wish.language))


async def try_daily(request: Request, name: str | None, game: str, day: date, language: Language) -> Response:
    """A device has one try: coming back leads to the same room, and with that gone to none."""
    require(game in DAILIES, "no_such_puzzle")
    require(language.sense, "computers_need_english")
    store, device, daily = hub_of(request).store, device_of(request), DAILIES[game]
    if earlier := await store.blob(f"{daily.key(day, language)}:{device}"):
        require(await store.load(earlier.decode()), "daily_tried")
    blob = await while_connected(request, puzzle_of(daily, day, language, hub_of(request), asker_of(request)))

    def arrange(room: Room, context: Context) -> Change:
        hosted = opening.hosted(room, name or text_for(request).say("names.player"), game, context, language)
        return hosted.then(daily.pose, blob, Origin("daily", str(day)), language, context)

    room, is_new = await open_room(request, arrange, Occasion(daily.key(day, language), FOR_GOOD))
    require(device in room.devices, "not_joined")
    return reply({"room": room.key}, 201 if is_new else 200)


async def show(request: Request) -> Response:
    asked = read_query(request, Asked)
    day, today = _begun(asked.day or asked.today), _begun(asked.today)
    language = language_for(asked.language)
    return reply(await standing(hub_of(request).store, device_of(request), day, today, language))


def _begun(day: date | None) -> date:
    require(day is None or days.has_begun(day, time()), "no_such_day", first=str(FIRST_DAILY))
    return day or days.in_utc(time())


ROUTES = [Route("/api/daily", play, methods=["POST"]), Route("/api/daily", show)]
