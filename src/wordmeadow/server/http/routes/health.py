"""For whoever runs the server."""

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.rules.refusal import require
from wordmeadow.server.http.messages import hub_of, reply


async def health(request: Request) -> Response:
    await hub_of(request).health.check()
    return reply({"status": "ok"})


async def metrics(request: Request) -> Response:
    hub = hub_of(request)
    require(hub.config.metrics, "no_such_page")
    return Response(hub.metrics.exposition(), media_type=CONTENT_TYPE_LATEST)


ROUTES = [Route("/healthz", health), Route("/metrics", metrics)]
