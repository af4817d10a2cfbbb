"""The companion for a real table. These routes keep nothing."""

import asyncio
from functools import partial, reduce
from operator import or_
from random import SystemRandom
from typing import Any

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rooms.typed_text import LONGEST_CLUE, bounded
from wordmeadow.server.http.companion.companion import Companion, Dispute, Kept
from wordmeadow.server.http.companion.games import COMPANIONS
from wordmeadow.server.http.companion.words import card_words
from wordmeadow.server.http.messages import read_json, reply, spend_heavy_work
from wordmeadow.words.languages import language_for

_ANY_DISPUTE: Any = reduce(or_, (companion.dispute for companion in COMPANIONS.values()))


async def replay(companion: Companion[Kept], request: Request) -> Response:
    game, view = companion.replay(await read_json(request, companion.kept, companion.longest), SystemRandom())
    return reply({"game": game, "view": view})


async def judge(request: Request) -> Response:
    typed: Dispute = await read_json(request, _ANY_DISPUTE)
    dispute = replace(typed, clue=bounded(typed.clue, "clue", LONGEST_CLUE), words=card_words(typed.words))
    spend_heavy_work(request)
    return reply(await asyncio.to_thread(dispute.judge, language_for(dispute.language)))


ROUTES = [
    Route("/api/companion/judge", judge, methods=["POST"]),
    *(
        Route(f"/api/companion/{name}", partial(replay, companion), methods=["POST"])
        for name, companion in COMPANIONS.items()
    ),
]
