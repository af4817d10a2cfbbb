"""The front end's files and its catalogue, compressed once and revalidated by hash."""

import gzip
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rules.refusal import require
from wordmeadow.text import catalogue

_WEB = Path(__file__).parents[3] / "web"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
# Worded only on the command line or on paper.
_NOT_FOR_BROWSERS = ("check.", "jsonl.", "paper.", "serve.", "storage.")


@dataclass(frozen=True, slots=True)
class _File:
    content: bytes
    compressed: bytes
    tag: str
    media_type: str

    @classmethod
    def of(cls, content: bytes, media_type: str) -> "_File":
        return cls(content, gzip.compress(content), f'W/"{sha256(content).hexdigest()[:16]}"', media_type)

    def response(self, request: Request) -> Response:
        headers = {"etag": self.tag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if request.headers.get("if-none-match") == self.tag:
            return Response(None, 304, headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(self.compressed) < len(self.content):
            return Response(self.compressed, 200, {**headers, "content-encoding": "gzip"}, self.media_type)
        return Response(self.content, 200, headers, self.media_type)


@cache
def _paths() -> dict[str, Path]:
    """A request is looked up here, and never joined to a path."""
    return {path.relative_to(_WEB).as_posix(): path for path in _WEB.rglob("*") if path.suffix in _TYPES}


@lru_cache(maxsize=512)
def _read(path: Path, _modified: int) -> _File:
    return _File.of(path.read_bytes(), _TYPES[path.suffix])


@cache
def _catalogue() -> _File:
    sentences = {key: each for key, each in catalogue().items() if not key.startswith(_NOT_FOR_BROWSERS)}
    return _File.of(msgspec.json.encode(sentences), "application/json")


async def static(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    require(name in _paths(), "no_such_page")
    return _read(_paths()[name], _paths()[name].stat().st_mtime_ns).response(request)


async def text(request: Request) -> Response:
    return _catalogue().response(request)


ROUTES = [Route("/", static), Route("/static/{name:path}", static), Route("/text/en.json", text)]
