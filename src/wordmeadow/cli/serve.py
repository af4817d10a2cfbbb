"""`wordmeadow serve`: start the server, and say how to join it."""

import errno
import logging
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import segno
from typer import Option

from wordmeadow.cli.database import DatabaseOption, DataOption, location
from wordmeadow.cli.terminal import fail
from wordmeadow.cli.words import read_file
from wordmeadow.server import address, serving
from wordmeadow.server.config import Config, OfferedList
from wordmeadow.storage.store import StoreError
from wordmeadow.text import say


def command(
    host: Annotated[str, Option(envvar="WORDMEADOW_HOST", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, Option(envvar="WORDMEADOW_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8420,
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        Option(envvar="WORDMEADOW_PUBLIC_URL", metavar="URL", help="The address in links and QR codes."),
    ] = None,
    words: Annotated[
        list[Path] | None,
        Option(envvar="WORDMEADOW_WORDS", metavar="FILE", help="Offer a word list to every room."),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        Option(
            envvar="WORDMEADOW_TRUST_PROXY", metavar="ADDRESS", help="Believe this proxy's forwarded headers."
        ),
    ] = None,
    grace: Annotated[
        float,
        Option(envvar="WORDMEADOW_GRACE", min=0.1, help="Seconds until a cut-off player counts as away."),
    ] = 60,
    pace: Annotated[
        float,
        Option(envvar="WORDMEADOW_PACE", min=0, help="Scales computer players' pauses; 0 removes them."),
    ] = 1,
) -> None:
    """Start the server. Phones on the same network can join."""
    logging.basicConfig(level=logging.INFO)
    public_url = _checked_url(public_url) if public_url else None
    lists = tuple(map(_offered, words or ()))
    try:
        listener = serving.listen(host, port)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        fail(
            say(
                "serve.port_busy" if busy else "serve.cannot_listen",
                host=host,
                port=port,
                cause=error.strerror,
            )
        )
    with listener:
        urls = _urls(host, listener.getsockname()[1])
        config = Config(public_url=public_url, lan_url=urls[0], lists=lists, grace=grace, pace=pace)
        try:
            serving.serve(
                listener,
                location(data, database),
                config,
                trust_proxy or (),
                lambda: _welcome(public_url, urls),
            )
        except StoreError as error:
            fail(str(error))


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or parts.query or parts.fragment:
        fail(say("serve.bad_url", url=url))
    return url.rstrip("/") + "/"


def _offered(path: Path) -> OfferedList:
    reading = read_file(str(path))
    for notice in reading.notices:
        logging.warning("%s: %s", path.name, say(notice.reason, **notice.details))
    return OfferedList(path.stem, reading.language, reading.words)


def _urls(host: str, port: int) -> list[str]:
    """Where the server can be reached, the best for phones first."""
    hosts = (address.lan_addresses() or ["localhost"]) if host in ("0.0.0.0", "::") else [host]
    return [f"http://[{each}]:{port}/" if ":" in each else f"http://{each}:{port}/" for each in hosts]


def _welcome(public_url: str | None, urls: list[str]) -> None:
    url, *others = [public_url, *urls] if public_url else urls
    print(say("serve.ready", url=url))
    if address.is_local(urlsplit(url).hostname or ""):
        print(say("serve.this_machine_only"))
    elif (sys.stdout.encoding or "").lower().startswith("utf"):
        print(say("serve.scan"))
        segno.make(url).terminal(compact=True, border=2)
    if others:
        print(say("serve.also", urls=" ".join(others)))
    print(say("serve.stop"), flush=True)
