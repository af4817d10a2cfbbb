"""A database URL as libpq reads it, put into the terms of our driver.

asyncpg knows only some of libpq's parameters, and sends the others to the server, which refuses them.
"""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from wordmeadow.storage.store import StoreError
from wordmeadow.text import say

# These change nothing that we rely on: our own time limits notice a dead connection, and text is UTF-8.
_IGNORED = (
    "client_encoding",
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "max_protocol_version",
    "sslcompression",
    "tcp_user_timeout",
)
# The driver cannot do these. Each has its variable, and the values that demand nothing of it.
_UNSUPPORTED = {
    "gssdelegation": ("PGGSSDELEGATION", ("0",)),
    "gssencmode": ("PGGSSENCMODE", ("disable", "prefer")),
    "hostaddr": ("PGHOSTADDR", ()),
    "min_protocol_version": ("PGMINPROTOCOLVERSION", ("3.0",)),
    "require_auth": ("PGREQUIREAUTH", ()),
    "requirepeer": ("PGREQUIREPEER", ()),
    "sslcertmode": ("PGSSLCERTMODE", ("allow",)),
    "sslcrldir": ("PGSSLCRLDIR", ()),
    "sslsni": ("PGSSLSNI", ("1",)),
}
_FILES = ("sslcert", "sslcrl", "sslkey", "sslrootcert")
_LONGEST_WAIT = 60


@dataclass(frozen=True, slots=True)
class Address:
    dsn: str = field(repr=False)
    connect_timeout: float | None
    """Seconds, if the URL or the environment gives them."""


def read_url(url: str) -> Address:
    """Raises `StoreError` for what cannot be honoured, and `ValueError` for what is no database URL."""
    parts = urlsplit(url)
    # An unescaped @, /, ? or # would turn part of a password into a host or a name, which errors show.
    if parts.scheme not in ("postgresql", "postgres") or url.count("@") != ("@" in parts.netloc):
        raise ValueError
    given = dict(parse_qsl(parts.query, strict_parsing=True))
    _drop_or_refuse(given)
    _settle_tls(given)
    timeout = _seconds(given.pop("connect_timeout", None) or os.environ.get("PGCONNECT_TIMEOUT"))
    return Address(
        f"{parts.scheme}://{parts.netloc}{parts.path}?{urlencode(given, quote_via=quote)}", timeout
    )


def passwords_in(url: str) -> list[str]:
    parts = urlsplit(url)
    found = [value for name, value in parse_qsl(parts.query) if name.endswith("password")]
    return [password for password in (unquote(parts.password or ""), *found) if password]


def _drop_or_refuse(given: dict[str, str]) -> None:
    for name in _IGNORED:
        given.pop(name, None)
    for name, (variable, harmless) in _UNSUPPORTED.items():
        source, value = (name, given.pop(name)) if name in given else (variable, os.environ.get(variable))
        if value and value not in harmless:
            raise StoreError(say("storage.unsupported_parameter", parameter=f"{source}={value}"))


def _settle_tls(given: dict[str, str]) -> None:
    # Two older ways to ask for TLS.
    asked = (given.pop("ssl", "false"), given.pop("requiressl", "0")) != ("false", "0")
    if asked and not given.get("sslmode", os.environ.get("PGSSLMODE", "")).startswith("verify"):
        given["sslmode"] = "require"
    if given.pop("channel_binding", os.environ.get("PGCHANNELBINDING")) not in (
        None,
        "",
        "disable",
        "prefer",
    ):
        # The driver cannot bind. Checking the certificate and its name guards against the same impostor.
        given["sslmode"] = "verify-full"
        given.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    if given.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        # Anyone can get a public authority's certificate, so it proves nothing unless its name is checked.
        given["sslmode"] = "verify-full"
        if not (authorities := ssl.get_default_verify_paths().cafile):
            raise StoreError(say("storage.no_system_certificates"))
        given["sslrootcert"] = authorities
    for name in _FILES:
        if name in given and not (Path(given[name]).is_file() and os.access(given[name], os.R_OK)):
            raise StoreError(say("storage.unreadable_parameter", parameter=name, path=given[name]))


def _seconds(text: str | None) -> float | None:
    if not text:
        return None
    try:
        seconds = int(text)
    except ValueError:
        raise StoreError(say("storage.bad_timeout", value=text)) from None
    # To libpq, 0 means for ever. A move has to be answered.
    return min(seconds, _LONGEST_WAIT) if seconds > 0 else _LONGEST_WAIT
