"""A puzzle's link, with the card that a messenger shows for it. The card has no keyword and no clue."""

from html import escape

import msgspec
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.http.address import for_phones
from wordmeadow.server.http.language import text_for
from wordmeadow.server.http.messages import hub_of

# A messenger never sees what follows the # of an address, so a link needs a page of its own.
_PAGE = """<!doctype html>
<html lang="{locale}" dir="{direction}"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="robots" content="noindex">
<meta property="og:type" content="website"><meta property="og:site_name" content="{site}">
<meta property="og:title" content="{title}"><meta property="og:description" content="{text}">
<meta property="og:image" content="{base}static/art/icon-512.png">
<meta http-equiv="refresh" content="0; url=../#/{route}"></head>
<body><a href="../#/{route}">{title}</a></body></html>
"""


class _Signed(msgspec.Struct):
    maker: str
    language: str = ""


async def preview(request: Request) -> Response:
    """For a puzzle out of a room's history, or the room of one that was written to be sent."""
    hub, name = hub_of(request), request.path_params["name"]
    require(name.isascii() and name.isalnum(), "no_such_puzzle")
    maker: str | None
    if blob := await hub.store.blob(f"puzzle:{name}"):
        signed = msgspec.json.decode(blob, type=_Signed)
        maker, language, route = signed.maker, signed.language, f"puzzle/{name}"
    else:
        try:
            async with hub.visit(name) as opened:
                room = opened.live.room
                maker, language, route = room.sent_by, room.language.code, f"room/{name}"
        except Refusal:
            # The app says that the link has ended, in its own words.
            maker, language, route = None, "", f"puzzle/{name}"
    # A messenger's server often names no language, and whoever gets a puzzle can read its words.
    text = text_for(request, otherwise=language)
    fillings = {
        "locale": text.locale,
        "direction": text.direction,
        "title": text.say("slow.sent_you", name=maker) if maker else text.say("page.clover"),
        "text": text.say("slow.sent_pitch"),
        "site": text.say("page.name"),
        "base": for_phones(request, hub.config),
        "route": route,
    }
    page = _PAGE.format_map({key: escape(value) for key, value in fillings.items()})
    return HTMLResponse(page, headers={"cache-control": "no-store"})


ROUTES = [Route("/puzzle/{name}", preview)]
