"""The web application: every route, behind the guards."""

import logging

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.guards import Guards
from wordmeadow.server.hub import Hub
from wordmeadow.server.routes import hello, history, pages, puzzles, rooms
from wordmeadow.server.sockets import Sockets
from wordmeadow.server.web import refused
from wordmeadow.storage.store import StoreError

log = logging.getLogger(__name__)


def application(hub: Hub) -> Starlette:
    sockets = Sockets(hub)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/rooms/{room}/socket", sockets.serve),
            *(route for group in (pages, hello, rooms, history, puzzles) for route in group.ROUTES),
        ],
        middleware=[Middleware(Guards, hub.config.public_url)],
        exception_handlers=dict.fromkeys((Refusal, StoreError, ClientDisconnect, 404), _explain),
    )
    # A redirect would have to guess the public address.
    app.router.redirect_slashes = False
    app.state.hub, app.state.sockets = hub, sockets
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, StoreError):
        log.error("The store failed: %s", error)
        return refused(Refusal("store_down"))
    return refused(error if isinstance(error, Refusal) else Refusal("no_such_page"))
