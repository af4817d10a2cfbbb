"""Running the application on a listening socket, until a signal ends it."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from wordmeadow.server.app import application
from wordmeadow.server.background import Background
from wordmeadow.server.config import Config
from wordmeadow.server.daily.ahead import keep_making_dailies
from wordmeadow.server.hub import Hub
from wordmeadow.server.ops.garbage import keep_collecting
from wordmeadow.server.socket.handshake import Handshake
from wordmeadow.storage.opening import open_store
from wordmeadow.words import judge
from wordmeadow.words.languages import DEFAULT


def listen(host: str, port: int) -> socket.socket:
    """Raises `OSError` if the port is taken, before anything else has been started."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=both)
    if sys.platform == "linux":
        # Closing a socket waits for its last bytes to be read, which a rude client never does.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def serve(listener: socket.socket, database: Path | str, config: Config, ready: Callable[[], None]) -> None:
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(listener, database, config, ready))


async def _serve(
    listener: socket.socket, database: Path | str, config: Config, ready: Callable[[], None]
) -> None:
    store = await open_store(database)
    try:
        hub = Hub(store, config)
        server = uvicorn.Server(
            uvicorn.Config(
                application(hub),
                ws=Handshake,
                lifespan="off",
                log_config=None,
                # Addresses hold rooms' keys.
                access_log=False,
                log_level="warning",
                server_header=False,
                proxy_headers=bool(config.proxies),
                forwarded_allow_ips=list(config.proxies),
                timeout_graceful_shutdown=3,
            )
        )
        # The lexicon loads with the first ruling, which should not be a player's.
        judge.warm_up(DEFAULT)
        # uvicorn raises a signal again once it has stopped for it, and the store has yet to be closed then.
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, server.handle_exit)
        async with hub.running():
            Background(hub).start()
            hub.spawn(keep_collecting())
            hub.spawn(keep_making_dailies(hub))
            ready()
            await server.serve([listener])
    finally:
        await store.close()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240, hard), hard))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
