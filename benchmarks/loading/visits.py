"""Opening a room's link with an empty cache, and reloading it, in Chromium."""

from dataclasses import dataclass
from functools import partial

from playwright.async_api import Browser

from benchmarks.loading.network import SlowNetwork
from tests.browser.players import HOST
from tests.support.client import Client

SCENES = {
    "door": "form input",
    "lobby": ".lobby",
    "clover": ".clover-board",
    "field": ".plot",
    "together": ".plot",
}
"""Where a link can lead, and what is on the page once that can be used."""

# The time from the start of the navigation to the end of the first frame that shows it.
_WATCH = """window.shown = new Promise((resolve) => {
    const look = () => document.querySelector("%s")
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""


@dataclass(frozen=True)
class Visit:
    seconds: float
    requests: list[str]
    """All that reached the server, until the page had fallen quiet."""
    downloaded: int


async def room_at(scene: str, clients: list[Client]) -> tuple[str, str | None]:
    """Seats four clients. Gives the room, and the cookie of a player, unless the visitor is to be new."""
    host, *others = clients
    await host.create("Ann")
    for client, name in zip(others, ("Ben", "Cy", "Di"), strict=True):
        await client.join(host.room, name)
    if scene not in ("door", "lobby"):
        settings = {"game": "field", "board": scene} if scene == "together" else {"game": scene}
        await host.act("configure", **settings)
        await host.act("start")
    assert host.room
    return host.room, None if scene == "door" else host.cookie


async def visit_twice(
    browser: Browser, network: SlowNetwork, scene: str, room: str, cookie: str | None
) -> list[Visit]:
    url = f"http://{HOST}:{network.port}/"
    async with await browser.new_context(viewport={"width": 390, "height": 664}) as context:
        if cookie:
            await context.add_cookies([{"name": "wordmeadow", "value": cookie, "url": url}])
        await context.add_init_script(_WATCH % SCENES[scene])
        page = await context.new_page()
        visits = []
        for navigate in (partial(page.goto, f"{url}#/room/{room}"), partial(page.reload)):
            network.forget()
            await navigate()
            milliseconds = await page.evaluate("shown")
            await page.evaluate("document.fonts.ready.then(() => {})")
            await page.wait_for_load_state("networkidle")
            visits.append(Visit(milliseconds / 1000, [*network.requests], network.downloaded))
        return visits
