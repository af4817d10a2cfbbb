"""What every request passes: the Origin check on the way in, and the security headers on the way out."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.http.messages import refused

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        public = urlsplit(public_url or "")
        self._public_origin = f"{public.scheme}://{public.netloc}".lower() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] == "http":
            allowed = scope["method"] in ("GET", "HEAD") or self._is_ours(Headers(scope=scope))
            app = self._app if allowed else refused(Refusal("wrong_origin"), HTTPConnection(scope))
            await app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket" and not self._is_ours(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _is_ours(self, headers: Headers) -> bool:
        """Browsers always name the origin of a socket or a post. Other programs have no cookie to abuse."""
        origin = headers.get("origin", "").lower()
        host = headers.get("host", "").lower()
        return origin in ("", self._public_origin, f"http://{host}", f"https://{host}")
