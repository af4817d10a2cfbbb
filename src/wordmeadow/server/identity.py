"""A device is a random HttpOnly cookie. Only its hash is ever stored."""

import secrets
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from wordmeadow.rules.refusal import require
from wordmeadow.server.config import DAY, Config

COOKIE = "wordmeadow"
_TOKEN_BYTES = 24


def token_of(request: HTTPConnection) -> str | None:
    token = request.cookies.get(COOKIE, "")
    return token if len(token) == 2 * _TOKEN_BYTES and token.isascii() and token.isalnum() else None


def new_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:24]


def device_if_any(request: HTTPConnection) -> str:
    """Empty for a client with no cookie."""
    token = token_of(request)
    return hashed(token) if token else ""


def device_of(request: HTTPConnection) -> str:
    device = device_if_any(request)
    require(device, "no_cookie")
    return device


def address_of(request: HTTPConnection) -> str:
    """Whom a limit counts against. One IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def keep_cookie(
    name: str, value: str | None, request: HTTPConnection, response: Response, config: Config
) -> None:
    """With no value, the browser drops it."""
    path = urlsplit(config.public_url or "/").path if _came_by_public_url(request, config) else "/"
    secure = request.scope["scheme"] == "https"
    # Browsers keep a cookie for 400 days at most; each visit renews it.
    age = 400 * DAY if value else 0
    response.set_cookie(name, value or "", max_age=age, path=path, secure=secure, httponly=True)


def _came_by_public_url(request: HTTPConnection, config: Config) -> bool:
    return urlsplit(config.public_url or "").netloc == request.headers.get("host")
