"""The Print page: a kit's preview and its PDF, from a pack or an uploaded list. It needs no room."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.kits.games import AnyOptions
from wordmeadow.kits.options import PrintOptions
from wordmeadow.kits.order import Order, fresh_seed, glossary_of
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.preview import preview
from wordmeadow.server.http.messages import hub_of, read_json, read_query, reply, spend_heavy_work
from wordmeadow.server.http.routes.lists import stored_list
from wordmeadow.server.live import word_lists
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lists import WordList

Made = TypeVar("Made")


class _Shown(Struct, frozen=True):
    page: Annotated[int, Meta(ge=0)] | None = None


async def show(request: Request) -> Response:
    return reply(
        await _made(
            request, await _options_in(request), partial(preview, page=read_query(request, _Shown).page)
        )
    )


async def download(request: Request) -> Response:
    hub, options = hub_of(request), await _options_in(request)
    name, document = await _made(request, options, _document)
    # Whoever has printed the players' sheets may come back another day for the keys.
    await word_lists.prolong(options.words, hub.store, hub.config.keep_empty)
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Response(document, 200, headers, "application/pdf")


async def _options_in(request: Request) -> PrintOptions:
    return await read_json(request, AnyOptions)  # type: ignore[arg-type]


async def _made(request: Request, options: PrintOptions, make: Callable[[PrintOptions, Order], Made]) -> Made:
    hub = hub_of(request)
    options.require_modest()
    spend_heavy_work(request)
    deck = DEFAULT.decks.get(options.words)
    chosen = WordList(deck) if deck else await stored_list(request, options.words)
    glossary = glossary_of(chosen.meanings, wanted=options.glossary)
    seed = fresh_seed() if options.seed is None else options.seed
    order = Order(
        chosen.words, seed, options.top_up, options.paper, options.large, options.tables, glossary=glossary
    )
    return await hub.chores.run(partial(make, options, order))


def _document(options: PrintOptions, order: Order) -> tuple[str, bytes]:
    name, title, sheets = options.document(order)
    return f"wordmeadow-{name}.pdf", as_pdf(sheets, title)


ROUTES = [
    Route("/api/kits/preview", show, methods=["POST"]),
    Route("/api/kits/pdf", download, methods=["POST"]),
]
