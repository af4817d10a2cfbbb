"""Where a notification may be sent. The address comes from a visitor, so no other is ever contacted."""

import re
from collections.abc import Collection

# Google's for Chrome and its kin, then Mozilla's, Apple's and Microsoft's.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis|jmt17\.google"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla|push\.apple|notify\.windows))\.com"
)
_ADDRESS = re.compile(r"(?P<origin>https?://[a-z0-9.:-]+)/[!-~]*")


def is_push_service(endpoint: str, also: Collection[str] = ()) -> bool:
    """`also` has the origins that whoever runs the server has added.

    >>> is_push_service("https://web.push.apple.com/abc")
    True
    """
    found = _ADDRESS.fullmatch(endpoint)
    return found is not None and (found["origin"] in also or bool(_KNOWN.fullmatch(found["origin"])))
