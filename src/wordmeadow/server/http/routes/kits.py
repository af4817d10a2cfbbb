"""The Print page: a kit's preview and its PDF, from a pack or an uploaded list. It needs no room."""

from functools import partial
from typing import Annotated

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
from wordmeadow.server.http.slow_work import asker_of, in_worker
from wordmeadow.server.jobs.job import Job
from wordmeadow.server.live import word_lists
from wordmeadow.words.languages.choosing import deck_language, topping_up
from wordmeadow.words.lists import WordList


class _Shown(Struct, frozen=True):
    page: Annotated[int, Meta(ge=0)] | None = None


async def show(request: Request) -> Response:
    options, page = await _options_in(request), read_query(request, _Shown).page
    order = await _order_for(request, options)
    # Only the page shown is drawn, but a glossary's entries must all be measured, to count its pages.
    large = options.glossary and options.is_large
    job = Job("preview", partial(preview, options, order, page), asker_of(request), large)
    return reply(await in_worker(request, job))


async def download(request: Request) -> Response:
    hub, options = hub_of(request), await _options_in(request)
    order = await _order_for(request, options)
    job = Job("kit", partial(_document, options, order), asker_of(request), options.is_large)
    name, document = await in_worker(request, job)
    # Whoever has printed the players' sheets may come back another day for the keys.
    await word_lists.prolong(options.words, hub.store, hub.config.keep_empty)
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Response(document, 200, headers, "application/pdf")


async def _options_in(request: Request) -> PrintOptions:
    return await read_json(request, AnyOptions)  # type: ignore[arg-type]


async def _order_for(request: Request, options: PrintOptions) -> Order:
    options.require_modest()
    spend_heavy_work(request)
    language = topping_up(options.language, deck_language(options.rules_language))
    deck = language.decks.get(options.words)
    chosen = WordList(deck) if deck else await stored_list(request, options.words)
    glossary = glossary_of(chosen.meanings, wanted=options.glossary)
    seed = fresh_seed() if options.seed is None else options.seed
    return Order(
        chosen.words,
        seed,
        options.top_up,
        options.paper,
        options.large,
        options.tables,
        language=language,
        glossary=glossary,
        rules_language=options.rules_language,
    )


def _document(options: PrintOptions, order: Order) -> tuple[str, bytes]:
    name, title, sheets = options.document(order)
    return f"wordmeadow-{name}.pdf", as_pdf(sheets, title, order.text)


ROUTES = [
    Route("/api/kits/preview", show, methods=["POST"]),
    Route("/api/kits/pdf", download, methods=["POST"]),
]
