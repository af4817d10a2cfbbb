"""The language of a device's interface: the one that it has picked, or else its browser's."""

import re

from starlette.requests import HTTPConnection

from wordmeadow.text import Catalogue, catalogue_for, catalogues

COOKIE = "wordmeadow_language"
_WISH = re.compile(r"\s*([A-Za-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


def picked(request: HTTPConnection) -> str | None:
    code = request.cookies.get(COOKIE)
    return code if code in catalogues() else None


def of_browser(request: HTTPConnection) -> list[str]:
    """The tags of Accept-Language, the most wanted first."""
    wishes = map(_WISH.fullmatch, request.headers.get("accept-language", "").split(","))
    weighed = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish]
    return [tag for tag, weight in sorted(weighed, key=lambda each: -each[1]) if weight]


def text_for(request: HTTPConnection, otherwise: str = "") -> Catalogue:
    return catalogue_for(picked(request) or "", *of_browser(request), otherwise)
