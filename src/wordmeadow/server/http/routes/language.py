"""Picking the interface's language. It is kept in a cookie, so that a page arrives in it."""

from dataclasses import asdict

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rules.refusal import require
from wordmeadow.server import identity
from wordmeadow.server.http import language
from wordmeadow.server.http.messages import hub_of, read_json, reply
from wordmeadow.text import catalogue_for, catalogues


class Pick(Struct, frozen=True, forbid_unknown_fields=True):
    language: str | None
    """None follows the browser again."""


async def pick(request: Request) -> Response:
    code = (await read_json(request, Pick)).language
    require(code is None or code in catalogues(), "bad_message", cause=f"One of: {', '.join(catalogues())}")
    response = reply(asdict(catalogue_for(code or "", *language.of_browser(request))))
    identity.keep_cookie(language.COOKIE, code, request, response, hub_of(request).config)
    return response


ROUTES = [Route("/api/language", pick, methods=["POST"])]
