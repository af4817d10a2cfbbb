"""The Print page: a kit's preview and its PDF, from a pack or an uploaded list. It needs no room."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.kits.games import AnyOptions
from wordmeadow.kits.options import PrintOptions
from wordmeadow.kits.order import Order, fresh_seed
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.svg import as_svg
from wordmeadow.rules.refusal import require
from wordmeadow.server.http.messages import hub_of, read_json, read_query, reply, spend_heavy_work
from wordmeadow.server.http.routes.rooms import Upload, previewed
from wordmeadow.server.live import word_lists
from wordmeadow.words.languages import DEFAULT

Made = TypeVar("Made")


async def preview(request: Request) -> Response:
    return reply(await _made(request, await _options_in(request), _pictures))


async def download(request: Request) -> Response:
    hub, options = hub_of(request), await _options_in(request)
    name, document = await _made(request, options, _document)
    # Whoever has printed the players' sheets may come back another day for the keys.
    await word_lists.prolong(options.words, hub.store, hub.config.keep_empty)
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Response(document, 200, headers, "application/pdf")


async def upload_words(request: Request) -> Response:
    upload = read_query(request, Upload)
    spend_heavy_work(request)
    return await previewed(request, upload)


async def _options_in(request: Request) -> PrintOptions:
    return await read_json(request, AnyOptions)  # type: ignore[arg-type]


async def _made(request: Request, options: PrintOptions, make: Callable[[PrintOptions, Order], Made]) -> Made:
    hub = hub_of(request)
    options.require_modest()
    spend_heavy_work(request)
    if options.words in DEFAULT.decks:
        words = DEFAULT.decks[options.words]
    else:
        words = tuple(await word_lists.fetch(options.words, hub.store, hub.config.lists))
    require(words, "no_such_list")
    seed = fresh_seed() if options.seed is None else options.seed
    order = Order(words, seed, options.top_up, options.paper, options.large, options.tables)
    return await hub.chores.run(partial(make, options, order))


def _pictures(options: PrintOptions, order: Order) -> dict[str, object]:
    """The first sheet of each kind, and how many there are like it."""
    sheets = options.document(order).sheets
    kinds = Counter(sheet.kind for sheet in sheets)
    firsts = (next(sheet for sheet in sheets if sheet.kind == kind) for kind in kinds)
    shown = [{"kind": s.kind, "title": s.title, "pages": kinds[s.kind], "svg": as_svg(s)} for s in firsts]
    words = {"count": order.unused(sheets), "words": len(order.words)}
    return {"seed": order.seed, "pages": len(sheets), "sheets": shown, "unused": words}


def _document(options: PrintOptions, order: Order) -> tuple[str, bytes]:
    name, title, sheets = options.document(order)
    return f"wordmeadow-{name}.pdf", as_pdf(sheets, title)


ROUTES = [
    Route("/api/kits/preview", preview, methods=["POST"]),
    Route("/api/kits/pdf", download, methods=["POST"]),
    Route("/api/kits/words", upload_words, methods=["POST"]),
]
