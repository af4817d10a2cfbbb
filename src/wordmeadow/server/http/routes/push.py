"""What a browser needs in order to subscribe to notifications."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordmeadow.server.http.messages import hub_of, reply
from wordmeadow.server.push.keys import keys_in


async def public_key(request: Request) -> Response:
    return reply({"key": (await keys_in(hub_of(request).store)).for_browsers})


ROUTES = [Route("/api/push", public_key)]
