"""The page, its bundles, and the catalogue.

The page is never stored, and all that it names is stored for good, so a reload asks for the page alone.
"""

from asyncio import to_thread
from functools import cache, lru_cache
from hashlib import sha256

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.server.http.bundler import sentences
from wordmeadow.server.http.bundler.build import MANIFEST, File
from wordmeadow.server.http.bundler.source import Source
from wordmeadow.server.http.language import text_for
from wordmeadow.server.http.messages import reply
from wordmeadow.server.http.routes.hello import about_server, give_cookie
from wordmeadow.text import catalogues

_FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}
_NEVER = {"cache-control": "no-store"}

_source = Source()


async def page(request: Request) -> Response:
    """It says what `api/hello` says, cookie and all, which saves a round trip."""
    build = await to_thread(_source.newest)
    text = build.page(about_server(request), text_for(request))
    response = _send(File.named("index.html", text.encode()), request, _NEVER)
    give_cookie(request, response)
    return response


async def version(_: Request) -> Response:
    """An open page asks, to learn whether the server has been upgraded under it."""
    return reply({"build": (await to_thread(_source.current)).version})


async def asset(request: Request) -> Response:
    build, name = await to_thread(_source.current), request.path_params["name"]
    if request.path_params["version"] != build.version:
        # An older page may show newer pictures, but must not run newer code.
        require(name.startswith(("art/", "fonts/")), "no_such_page")
        return await static(request)
    if file := await to_thread(build.asset, name):
        return _send(file, request, _FOR_GOOD)
    raise Refusal("no_such_page")


async def static(request: Request) -> Response:
    """A file as it is written. The name is looked up, and never joined to a path."""
    build, name = await to_thread(_source.current), request.path_params["name"]
    require(name in build.files, "no_such_page")
    return _revalidated(_as_written(name, build.files[name]), request)


async def service_worker(request: Request) -> Response:
    """It serves only the pages at or below its own address, so it lies beside the page."""
    build, name = await to_thread(_source.current), "service-worker.js"
    return _revalidated(_as_written(name, build.files[name]), request)


async def manifest(request: Request) -> Response:
    build = await to_thread(_source.current)
    return _revalidated(_as_written(MANIFEST, build.manifest(text_for(request)).encode()), request)


async def text(request: Request) -> Response:
    require(request.path_params["code"] in catalogues(), "no_such_page")
    return _revalidated(_whole_catalogue(request.path_params["code"]), request)


_as_written = lru_cache(maxsize=64)(File.named)


@cache
def _whole_catalogue(code: str) -> File:
    return File.named(
        f"{code}.json", msgspec.json.encode(sentences.for_browsers(catalogues()[code].sentences))
    )


def _revalidated(file: File, request: Request) -> Response:
    headers = {"etag": f'W/"{sha256(file.content).hexdigest()[:16]}"', "cache-control": "no-cache"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(None, 304, {**headers, "vary": "accept-encoding"})
    return _send(file, request, headers)


def _send(file: File, request: Request, caching: dict[str, str]) -> Response:
    headers = {**caching, "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", "") and len(file.compressed) < len(file.content):
        return Response(file.compressed, 200, {**headers, "content-encoding": "gzip"}, file.media_type)
    return Response(file.content, 200, headers, file.media_type)


ROUTES = [
    Route("/", page),
    Route("/assets/version", version),
    Route("/assets/{version}/{name:path}", asset),
    Route(f"/static/{MANIFEST}", manifest),
    Route("/static/{name:path}", static),
    Route("/service-worker.js", service_worker),
    Route("/text/{code}.json", text),
]
