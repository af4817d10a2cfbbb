"""Puzzles shared by link. Each is solved in a room, so its answer stays here."""

from datetime import date
from hashlib import sha256
from time import time

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rooms import opening
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.table import Origin
from wordmeadow.rooms.tables.clover.alone import with_puzzle
from wordmeadow.rooms.tables.clover.result import CloverResult
from wordmeadow.rules.clover.state import Clue, Puzzle
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.config import DAY
from wordmeadow.server.http.language import text_for
from wordmeadow.server.http.messages import hub_of, read_json, reply, spend_heavy_work
from wordmeadow.server.http.routes.daily import try_daily
from wordmeadow.server.http.routes.history import finished_game
from wordmeadow.server.http.routes.membership import as_member
from wordmeadow.server.http.routes.opening import Occasion, open_room
from wordmeadow.server.identity import device_of
from wordmeadow.words.languages import DEFAULT, language_for


class SavedPuzzle(Struct, frozen=True):
    puzzle: Puzzle
    maker: str
    format: int = 1
    language: str = DEFAULT.code


class Solver(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None


class Sharing(Struct, frozen=True, forbid_unknown_fields=True):
    game: int
    """Its number in the room's history."""
    puzzle: int


async def solve_shared(request: Request) -> Response:
    return await _try_shared(request, await read_json(request, Solver), request.path_params["puzzle"])


async def solve_the_same(request: Request) -> Response:
    """Whoever is sent the address of someone's try at a puzzle gets a try of their own."""
    hub, solver = hub_of(request), await read_json(request, Solver)
    async with hub.visit(request.path_params["room"]) as opened:
        room = opened.live.room
    origin, table = room.origin, room.table
    if origin is None or table is None:
        raise Refusal("no_such_puzzle")
    if origin.kind == "shared":
        return await _try_shared(request, solver, origin.link or "")
    return await try_daily(
        request, solver.name, table.kind, date.fromisoformat(origin.day or ""), room.language
    )


async def _try_shared(request: Request, solver: Solver, name: str) -> Response:
    require(name.isascii() and name.isalnum(), "no_such_puzzle")
    if (blob := await hub_of(request).store.blob(key := f"puzzle:{name}")) is None:
        raise Refusal("no_such_puzzle")
    return await _room_for(request, solver, blob, Origin("shared", link=name), Occasion(key, 30 * DAY))


async def share(request: Request) -> Response:
    hub, sharing = hub_of(request), await read_json(request, Sharing)
    async with as_member(request) as live:
        spend_heavy_work(request)
        shared = _as_made(await finished_game(hub.store, live.room, sharing.game), sharing.puzzle)
        # Sharing a puzzle again gives the same link, which does not give the room's key away.
        name = sha256(f"{live.room.key}:{sharing.game}:{sharing.puzzle}".encode()).hexdigest()[:20]
        await hub.store.put_blob(key := f"puzzle:{name}", msgspec.json.encode(shared), time() + DAY)
        await live.announce("puzzle_shared", name=shared.maker, keeps=[key])
    return reply({"puzzle": name}, 201)


def _as_made(game: FinishedGame, number: int) -> SavedPuzzle:
    for view in game.result.debrief if isinstance(game.result, CloverResult) else ():
        if view.number == number:
            clues = tuple(map(Clue, view.clues, view.verdicts))
            puzzle = Puzzle(0, "", view.cards, view.layout, clues)
            return SavedPuzzle(puzzle, game.players[view.maker].name, language=game.language)
    raise Refusal("no_such_puzzle")


async def _room_for(
    request: Request, solver: Solver, blob: bytes, origin: Origin, occasion: Occasion
) -> Response:
    """A device has one try at a puzzle: coming back leads to the same room."""
    saved = msgspec.json.decode(blob, type=SavedPuzzle)
    language = language_for(saved.language)

    def arrange(room: Room, context: Context) -> Change:
        hosted = opening.hosted(
            room, solver.name or text_for(request).say("names.player"), "clover", context, language
        )
        return hosted.then(with_puzzle, saved.puzzle, saved.maker, origin, language)

    room, is_new = await open_room(request, arrange, occasion)
    require(device_of(request) in room.devices, "not_joined")
    return reply({"room": room.key}, 201 if is_new else 200)


ROUTES = [
    Route("/api/puzzles/{puzzle}", solve_shared, methods=["POST"]),
    Route("/api/rooms/{room}/own-try", solve_the_same, methods=["POST"]),
    Route("/api/rooms/{room}/puzzles", share, methods=["POST"]),
]
