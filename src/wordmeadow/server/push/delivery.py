"""Handing one encrypted message to a push service. It blocks, so it runs in a thread."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Literal
from urllib.parse import urlsplit

from wordmeadow.rooms.person import Subscription
from wordmeadow.server.push.keys import Keys

Outcome = Literal["sent", "gone", "refused", "later"]

_KEPT_FOR = 7 * 24 * 3600
"""Seconds for which the service keeps a message for a phone that is off."""


def deliver(
    subscription: Subscription, message: bytes, *, topic: str, keys: Keys, contact: str, patience: float
) -> Outcome:
    """A newer message on the same `topic` replaces one that the service still holds."""
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    try:
        secrets = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        receiver = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": secrets})
        sealed = WebPush(keys.private, keys.public, contact, ttl=_KEPT_FOR).get(message, receiver)
    except ValueError:
        return "gone"
    headers = {name: str(value) for name, value in sealed.headers.items()} | {"topic": topic}
    try:
        status = _post(subscription.endpoint, sealed.encrypted, headers, patience)
    except (OSError, HTTPException):
        return "later"
    if status in (404, 410):
        return "gone"
    return "sent" if status < 300 else "later" if status == 429 or status >= 500 else "refused"


def _post(endpoint: str, body: bytes, headers: dict[str, str], patience: float) -> int:
    """`http.client` follows no redirect, which could lead anywhere."""
    url = urlsplit(endpoint)
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    with closing(connect(url.netloc, timeout=patience)) as connection:
        connection.request("POST", f"{url.path}?{url.query}" if url.query else url.path, body, headers)
        return connection.getresponse().status
