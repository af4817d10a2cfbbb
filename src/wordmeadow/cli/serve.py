"""`wordmeadow serve`: start the server, and say how to join it."""

import errno
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from socket import socket
from typing import Annotated, Any
from urllib.parse import urlsplit

import segno
from typer import Option

from wordmeadow.cli.database import DatabaseOption, DataOption, location
from wordmeadow.cli.lists import read_file
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server import serving
from wordmeadow.server.config import DAY, Config, OfferedList
from wordmeadow.server.http import address
from wordmeadow.server.live.word_lists import list_id
from wordmeadow.server.ops import logs
from wordmeadow.server.ops.limits import Limits
from wordmeadow.server.ops.logs import LogFormat, LogLevel
from wordmeadow.server.ops.proxies import networks_of
from wordmeadow.server.ops.tunnel import Tunnel
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say
from wordmeadow.words.lists import WordList

_DEFAULT = Config()


def _setting(name: str, explanation: str, **checks: Any) -> Any:
    """A flag that an environment variable can set too."""
    return Option(
        f"--{name}", envvar=f"WORDMEADOW_{name.upper().replace('-', '_')}", help=explanation, **checks
    )


def command(
    host: Annotated[str, _setting("host", "The address to listen on.", metavar="ADDRESS")] = "0.0.0.0",
    port: Annotated[int, _setting("port", "0 takes any free port.", metavar="N", min=0, max=65535)] = 8420,
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: Annotated[
        str, _setting("public-url", "The address in links and QR codes.", metavar="URL")
    ] = "",
    share: Annotated[
        bool, _setting("share", "Let anyone with a link join, through a Cloudflare tunnel.")
    ] = False,
    words: Annotated[
        list[Path] | None, _setting("words", "Offer a word list to all rooms.", metavar="FILE")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        _setting("trust-proxy", "Believe the forwarded headers of this proxy or network.", metavar="ADDRESS"),
    ] = None,
    push_service: Annotated[
        list[str] | None, _setting("push-service", "Allow one more push service.", metavar="ORIGIN")
    ] = None,
    metrics: Annotated[bool, _setting("metrics", "Serve Prometheus metrics at /metrics.")] = False,
    log_format: Annotated[
        LogFormat, _setting("log-format", "For people, or for a collector.")
    ] = LogFormat.TEXT,
    log_level: Annotated[LogLevel, _setting("log-level", "The lowest level that is logged.")] = LogLevel.INFO,
    grace: Annotated[
        float, _setting("grace", "Seconds until a cut-off player is away.", metavar="SECONDS", min=0.1)
    ] = _DEFAULT.grace,
    pace: Annotated[
        float, _setting("pace", "Scales computer players' pauses.", metavar="FACTOR", min=0)
    ] = _DEFAULT.pace,
    keep_days: Annotated[
        float, _setting("keep-days", "Days to keep a quiet room that has past games.", metavar="N", min=0)
    ] = _DEFAULT.keep_played / DAY,
    keep_empty_days: Annotated[
        float, _setting("keep-empty-days", "Days to keep a quiet room that has none.", metavar="N", min=0)
    ] = _DEFAULT.keep_empty / DAY,
    code_hours: Annotated[
        float, _setting("code-hours", "Hours for which a quiet room keeps its join code.", metavar="N", min=0)
    ] = _DEFAULT.code_lease / 3600,
    max_rooms: Annotated[
        int, _setting("max-rooms", "Rooms in the database.", metavar="N", min=1)
    ] = _DEFAULT.limits.rooms,
    max_connections: Annotated[
        int, _setting("max-connections", "Connections to this server.", metavar="N", min=1)
    ] = _DEFAULT.limits.connections,
    max_per_address: Annotated[
        int, _setting("max-per-address", "Connections from one address.", metavar="N", min=1)
    ] = _DEFAULT.limits.connections_per_address,
    rate_scale: Annotated[
        float, _setting("rate-scale", "Multiplies every rate limit.", metavar="FACTOR", min=0.1)
    ] = 1,
    cores: Annotated[
        int | None,
        _setting(
            "cores", "Cores for computer players, kits and uploads. By default, all.", metavar="N", min=1
        ),
    ] = None,
) -> None:
    """Start the server. Phones on the same network can join."""
    logs.configure(log_format, log_level)
    if share and public_url:
        fail(say("serve.share_or_url"))
    limits = Limits(rooms=max_rooms, connections=max_connections, connections_per_address=max_per_address)
    config = Config(
        public_url=_checked_url(public_url) if public_url else None,
        lists=tuple(map(_offered, words or ())),
        limits=limits.with_rates_times(rate_scale),
        grace=grace,
        pace=pace,
        keep_empty=keep_empty_days * DAY,
        keep_played=keep_days * DAY,
        code_lease=code_hours * 3600,
        proxies=_proxies(*trust_proxy or ()),
        push_services=tuple(origin.rstrip("/").lower() for origin in push_service or ()),
        metrics=metrics,
        cores=cores,
    )
    with (
        _listener(host, port) as listener,
        _shared(listener, config) if share else nullcontext(config) as config,
    ):
        urls = _urls(host, listener.getsockname()[1])
        config = replace(config, lan_url=urls[0])
        try:
            serving.serve(listener, location(data, database), config, partial(_welcome, config, urls))
        except StoreError as error:
            fail(str(error))


@contextmanager
def _shared(listener: socket, config: Config) -> Iterator[Config]:
    """`config` with a tunnel to `listener`, which it trusts as its proxy."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    print(say("serve.opening_tunnel"), flush=True)
    try:
        with Tunnel(_url(host, port).rstrip("/"), _report_dead_tunnel) as tunnel:
            # The system picks the address that a local connection comes from.
            yield replace(config, tunnel=tunnel, proxies=config.proxies + _proxies(host, "127.0.0.1"))
    except Refusal as refusal:
        fail(say(refusal.reason, **refusal.details))


def _report_dead_tunnel(cause: str) -> None:
    logging.error("%s", say("serve.tunnel_died"), extra={"cause": cause})


def _listener(host: str, port: int) -> socket:
    try:
        return serving.listen(host, port)
    except OSError as error:
        reason = "serve.port_busy" if error.errno == errno.EADDRINUSE else "serve.cannot_listen"
        fail(say(reason, host=host, port=port, cause=error.strerror))


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or parts.query or parts.fragment:
        fail(say("serve.bad_url", url=url))
    return url.rstrip("/") + "/"


def _proxies(*given: str) -> tuple[str, ...]:
    networks = []
    for proxy in given:
        try:
            networks += networks_of(proxy)
        except ValueError:
            fail(say("serve.bad_proxy", proxy=proxy))
    return tuple(networks)


def _offered(path: Path) -> OfferedList:
    reading = read_file(str(path))
    for notice in reading.notices:
        logging.warning("%s: %s", plain(path.name), plain(say(notice.reason, **notice.details)))
    words = WordList(reading.words, reading.meanings)
    return OfferedList(list_id(words), path.stem, reading.language, words)


def _urls(host: str, port: int) -> list[str]:
    """Where the server can be reached, the best for phones first."""
    hosts = (address.lan_addresses() or ["localhost"]) if host in ("0.0.0.0", "::") else [host]
    return [_url(each, port) for each in hosts]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _welcome(config: Config, urls: list[str]) -> None:
    public_url = config.tunnel.url if config.tunnel else config.public_url
    url, *others = [public_url, *urls] if public_url else urls
    print(say("serve.ready", url=url))
    if address.is_local(urlsplit(url).hostname or ""):
        print(say("serve.this_machine_only"))
    elif (sys.stdout.encoding or "").lower().startswith("utf"):
        print(say("serve.scan"))
        segno.make(url).terminal(compact=True, border=2)
    if config.tunnel:
        print(say("serve.shared"))
    if others:
        print(say("serve.also", urls=" ".join(others)))
    print(say("serve.stop"), flush=True)
