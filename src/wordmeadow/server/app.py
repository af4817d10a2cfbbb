"""The web application: every route, behind the guards."""

import logging
from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute

from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.events.registry import Events
from wordmeadow.server.http.guards import Guards
from wordmeadow.server.http.messages import hub_of, refused
from wordmeadow.server.http.routes import (
    companion,
    daily,
    events,
    games,
    health,
    hello,
    history,
    kits,
    language,
    lists,
    pages,
    push,
    rooms,
)
from wordmeadow.server.hub import Hub
from wordmeadow.server.socket.admission import Admission
from wordmeadow.server.socket.conversation import visit_room
from wordmeadow.server.socket.events import follow_event
from wordmeadow.storage.store import StoreError

log = logging.getLogger(__name__)


def application(hub: Hub) -> Starlette:
    admission, registry = Admission(hub), Events(hub)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/rooms/{room}/socket", admission.to(partial(visit_room, hub))),
            WebSocketRoute(
                "/api/events/{event}/socket", admission.to(partial(follow_event, registry, hub.config.limits))
            ),
            *(
                route
                for group in (
                    pages,
                    health,
                    hello,
                    rooms,
                    events,
                    history,
                    language,
                    lists,
                    kits,
                    companion,
                    daily,
                    push,
                    *games.GROUPS,
                )
                for route in group.ROUTES
            ),
        ],
        middleware=[Middleware(Guards, hub.config.public_url)],
        exception_handlers=dict.fromkeys((Refusal, StoreError, ClientDisconnect, 404), _explain),
    )
    # A redirect would have to guess the public address.
    app.router.redirect_slashes = False
    app.state.hub, app.state.events = hub, registry
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, ClientDisconnect):
        # Nobody is left to read it.
        return Response(status_code=400)
    refusal = error if isinstance(error, Refusal) else Refusal("no_such_page")
    if isinstance(error, StoreError):
        log.error("The store failed", extra={"cause": error})
        refusal = Refusal("store_down")
    hub_of(request).metrics.refusals[refusal.reason] += 1
    return refused(refusal, request)
