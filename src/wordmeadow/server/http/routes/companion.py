"""The companion for a real table. These routes keep nothing."""

import asyncio
from random import SystemRandom
from typing import Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rooms.typed_text import LONGEST_CLUE, bounded
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.refusal import require
from wordmeadow.server.http.companion import clover, field
from wordmeadow.server.http.companion.words import card_words
from wordmeadow.server.http.messages import read_json, reply, spend_heavy_work
from wordmeadow.words.judge import judge_clover, judge_field
from wordmeadow.words.languages import DEFAULT

_LONGEST_GAME = 64 * 1024


class Dispute(Struct, frozen=True, forbid_unknown_fields=True):
    game: Literal["clover", "field"]
    clue: str
    words: tuple[str, ...]
    """Clover: the side's two keywords, then any of the six other outer ones. Field: those still showing."""
    size: Size = 3


async def keep_score(request: Request) -> Response:
    game, view = clover.replay(await read_json(request, clover.CloverGame), SystemRandom())
    return reply({"game": game, "view": view})


async def keep_record(request: Request) -> Response:
    game, view = field.replay(await read_json(request, field.FieldGame, _LONGEST_GAME), SystemRandom())
    return reply({"game": game, "view": view})


async def judge(request: Request) -> Response:
    dispute = await read_json(request, Dispute)
    clue, words = bounded(dispute.clue, "clue", LONGEST_CLUE), card_words(dispute.words)
    spend_heavy_work(request)
    if dispute.game == "field":
        require(len(words) <= 25, "companion.too_many_showing")
        return reply(
            await asyncio.to_thread(judge_field, clue, [*filter(None, words)], DEFAULT, size=dispute.size)
        )
    require(len(words) >= 2 and all(words[:2]), "companion.two_keywords")
    require(len(words) <= 8, "companion.six_others")
    return reply(await asyncio.to_thread(judge_clover, clue, [*filter(None, words)], DEFAULT))


ROUTES = [
    Route("/api/companion/clover", keep_score, methods=["POST"]),
    Route("/api/companion/field", keep_record, methods=["POST"]),
    Route("/api/companion/judge", judge, methods=["POST"]),
]
