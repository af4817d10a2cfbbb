"""Reading a host's word list for its preview, and correcting it. Only `use_words` gives it to a room."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.events.keys import stored_as
from wordmeadow.server.http.messages import hub_of, read_bytes, read_json, read_query, reply, spend_heavy_work
from wordmeadow.server.http.routes.membership import as_host
from wordmeadow.server.http.slow_work import asker_of, in_worker
from wordmeadow.server.jobs.job import Job
from wordmeadow.server.live import word_lists
from wordmeadow.words.lists import MAX_BYTES, MAX_WORDS, Choices, Edit, ListError, WordList, read_list

Result = TypeVar("Result")
_LARGEST_SMALL_FILE = 64 * 1024
_Columns = Annotated[str, Meta(pattern=r"^-?[0-9]{1,9}(,[0-9]{1,9}){0,999}\Z")]


class _Destination(Struct, frozen=True):
    """What a list is previewed for. With neither, no room's deletion takes it away that day."""

    room: str | None = None
    event: str | None = None

    @property
    def stored_as(self) -> str | None:
        return stored_as(self.event) if self.event else self.room


class Upload(_Destination, frozen=True):
    name: str = ""
    sheet: str | None = None
    column: _Columns | None = None
    meanings: _Columns | None = None


class Corrections(Struct, frozen=True, forbid_unknown_fields=True):
    edits: Annotated[tuple[Edit, ...], Meta(max_length=MAX_WORDS)]


async def upload(request: Request) -> Response:
    asked = read_query(request, Upload)
    spend_heavy_work(request)
    choices = Choices(asked.sheet, _numbers(asked.column), _numbers(asked.meanings))
    data = await read_bytes(request, MAX_BYTES)
    reading = await _in_worker(request, partial(read_list, data, name=asked.name, choices=choices), len(data))
    kept = await word_lists.keep(
        WordList(reading.words, reading.meanings), hub_of(request).store, asked.stored_as
    )
    return reply({"list": kept, "reading": reading})


async def upload_as_host(request: Request) -> Response:
    async with as_host(request):
        pass
    return await upload(request)


async def correct(request: Request) -> Response:
    """A list never changes, so its corrections make another."""
    spend_heavy_work(request)
    corrections = await read_json(request, Corrections, MAX_BYTES)
    words = await stored_list(request, request.path_params["list"])
    edited = await _in_worker(request, partial(words.edited, corrections.edits))
    kept = await word_lists.keep(edited, hub_of(request).store, read_query(request, _Destination).stored_as)
    return reply(word_lists.summary(kept, edited))


async def stored_list(request: Request, list_id: str) -> WordList:
    hub = hub_of(request)
    is_id = list_id.isascii() and list_id.isalnum()
    if not is_id or not (words := await word_lists.fetch(list_id, hub.store, hub.config.lists)):
        raise Refusal("no_such_list")
    return words


def _numbers(written: str | None) -> tuple[int, ...] | None:
    return None if written is None else tuple(map(int, written.split(",")))


async def _in_worker(request: Request, work: Callable[[], Result], size: int = 0) -> Result:
    try:
        return await in_worker(request, Job("list", work, asker_of(request), size > _LARGEST_SMALL_FILE))
    except ListError as error:
        raise Refusal(error.reason, **error.details) from error


ROUTES = [
    Route("/api/lists", upload, methods=["POST"]),
    Route("/api/lists/{list}", correct, methods=["POST"]),
    Route("/api/rooms/{room}/words", upload_as_host, methods=["POST"]),
]
