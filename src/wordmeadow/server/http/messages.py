"""What the HTTP routes share: reading a body, and answering in JSON."""

from typing import TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.http.language import text_for
from wordmeadow.server.hub import Hub
from wordmeadow.server.identity import address_of
from wordmeadow.server.ops.limits import LONGEST_MESSAGE
from wordmeadow.text import ENGLISH, say

Body = TypeVar("Body")

_STATUS = {
    "no_cookie": 401,
    **dict.fromkeys(("hosting_is_lent", "not_host", "not_joined", "not_organiser", "wrong_origin"), 403),
    **{f"no_such_{thing}": 404 for thing in ("code", "event", "game", "list", "page", "puzzle", "room")},
    "no_such_day": 404,
    "too_large": 413,
    "too_fast": 429,
    **dict.fromkeys(("damaged", "failed", "newer_format"), 500),
    **dict.fromkeys(("busy", "not_saved", "server_full", "store_down", "too_slow"), 503),
}


def hub_of(request: HTTPConnection) -> Hub:
    hub: Hub = request.app.state.hub
    return hub


def spend_heavy_work(request: Request) -> None:
    hub_of(request).heavy_work.of(address_of(request)).spend()


def reply(content: object, status: int = 200) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def attachment(content: bytes, name: str, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Response(content, 200, headers, media_type)


def refused(refusal: Refusal, request: HTTPConnection) -> Response:
    text = text_for(request)
    # Programs name no language, and are spared the loading of CLDR's data.
    message = (say if text.code == ENGLISH else text.say)(refusal.reason, **refusal.details)
    status = _STATUS.get(refusal.reason.removeprefix("refusal."), 400)
    return reply({"reason": refusal.reason, "details": refusal.details, "message": message}, status)


async def read_bytes(request: Request, longest: int) -> bytes:
    limit = f"{longest / 2**20:.0f} MB" if longest >= 2**20 else f"{longest // 1024} KB"
    declared = request.headers.get("content-length", "")
    require(not declared.isdecimal() or int(declared) <= longest, "too_large", limit=limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        require(len(body) <= longest, "too_large", limit=limit)
    return bytes(body)


async def read_json(
    request: Request, kind: type[Body], longest: int = LONGEST_MESSAGE, *, empty: bytes = b""
) -> Body:
    """`empty` stands in for a body that was left out."""
    body = await read_bytes(request, longest) or empty
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("bad_message", cause=str(error)[:200]) from error


def read_query(request: Request, kind: type[Body]) -> Body:
    try:
        return msgspec.convert({**request.query_params, **request.path_params}, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_message", cause=str(error)[:200]) from error
