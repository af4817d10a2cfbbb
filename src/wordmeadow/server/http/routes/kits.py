"""The Print page: a kit's preview and its PDF, from a pack or an uploaded list. It needs no room."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.kits.clover.kit import USUAL_PLAYERS, clover_kit
from wordmeadow.kits.field.kit import USUAL_BOARDS, field_kit
from wordmeadow.kits.order import MOST_TABLES, Order, fresh_seed
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper
from wordmeadow.kits.svg import as_svg
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.refusal import require
from wordmeadow.server.http.messages import hub_of, read_json, read_query, reply, spend_heavy_work
from wordmeadow.server.http.routes.rooms import Upload, previewed
from wordmeadow.server.live import word_lists
from wordmeadow.text import say
from wordmeadow.words.packs import PACKS, pack

MOST_BOARDS = 100
"""Over all the tables, so that no kit holds a worker for long."""

Made = TypeVar("Made")


class Wish(Struct, frozen=True, forbid_unknown_fields=True, tag_field="game", kw_only=True):
    words: Annotated[str, Meta(pattern=r"^[a-z0-9]{1,32}\Z")] = "deck"
    """The name of a pack, or the id of a list."""
    top_up: bool = False
    paper: Paper = "a4"
    large: bool = False
    tables: Annotated[int, Meta(ge=1, le=MOST_TABLES)] = 1
    seed: str | None = None


class CloverWish(Wish, frozen=True, tag="clover"):
    players: Annotated[int, Meta(ge=PLAYERS[0], le=PLAYERS[-1])] = USUAL_PLAYERS
    decoys: Annotated[int, Meta(ge=DECOYS[0], le=DECOYS[-1])] = 1
    whole_deck: bool = False


class FieldWish(Wish, frozen=True, tag="field"):
    boards: Annotated[int, Meta(ge=0)] = USUAL_BOARDS
    size: Size = 3
    practice: bool | None = None
    """Unless it is named, the small field has its practice board."""
    part: Literal["all", "players", "keys"] = "all"


async def preview(request: Request) -> Response:
    return reply(await _made(request, _pictures))


async def download(request: Request) -> Response:
    name, document = await _made(request, _document)
    headers = {"content-disposition": f'attachment; filename="{name}"', "cache-control": "no-store"}
    return Response(document, 200, headers, "application/pdf")


async def upload_words(request: Request) -> Response:
    upload = read_query(request, Upload)
    spend_heavy_work(request)
    return await previewed(request, upload)


async def _made(request: Request, make: Callable[[CloverWish | FieldWish, Order], Made]) -> Made:
    hub = hub_of(request)
    wish: CloverWish | FieldWish = await read_json(request, CloverWish | FieldWish)  # type: ignore[arg-type]
    if isinstance(wish, FieldWish):
        require(wish.boards * wish.tables <= MOST_BOARDS, "print.too_many_boards", most=MOST_BOARDS)
    spend_heavy_work(request)
    if wish.words in PACKS:
        words = pack(wish.words)
    else:
        words = tuple(await word_lists.fetch(wish.words, hub.store, hub.config.lists))
    require(words, "no_such_list")
    seed = fresh_seed() if wish.seed is None else wish.seed
    order = Order(words, seed, wish.top_up, wish.paper, wish.large, wish.tables)
    return await hub.chores.run(partial(make, wish, order))


def _sheets(wish: CloverWish | FieldWish, order: Order) -> list[Sheet]:
    if isinstance(wish, CloverWish):
        return clover_kit(order, players=wish.players, decoys=wish.decoys, whole_deck=wish.whole_deck)
    practice = wish.size == 3 if wish.practice is None else wish.practice
    kit = field_kit(order, boards=wish.boards, size=wish.size, practice=practice)
    return {"all": kit.players + kit.keys, "players": kit.players, "keys": kit.keys}[wish.part]


def _pictures(wish: CloverWish | FieldWish, order: Order) -> dict[str, object]:
    """The first sheet of each kind, and how many there are like it."""
    sheets = _sheets(wish, order)
    kinds = Counter(sheet.kind for sheet in sheets)
    firsts = (next(sheet for sheet in sheets if sheet.kind == kind) for kind in kinds)
    shown = [{"kind": s.kind, "title": s.title, "pages": kinds[s.kind], "svg": as_svg(s)} for s in firsts]
    return {"seed": order.seed, "pages": len(sheets), "sheets": shown}


def _document(wish: CloverWish | FieldWish, order: Order) -> tuple[str, bytes]:
    game, part = ("clover", "all") if isinstance(wish, CloverWish) else ("field", wish.part)
    name, title = (game, game) if part == "all" else (f"{game}-{part}", part)
    return f"wordmeadow-{name}.pdf", as_pdf(_sheets(wish, order), say(f"paper.file_{title}"))


ROUTES = [
    Route("/api/kits/preview", preview, methods=["POST"]),
    Route("/api/kits/pdf", download, methods=["POST"]),
    Route("/api/kits/words", upload_words, methods=["POST"]),
]
