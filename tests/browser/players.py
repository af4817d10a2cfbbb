"""The devices of one test: browser pages, and plain sockets for those whose screen does not matter."""

import re

from playwright.async_api import expect

from tests.browser import presses
from tests.support.client import Client

HOST = "meadow.test"
PATIENCE_MS = 20_000
PHONE = (360, 740)
TV = (1920, 1080)

# Chromium itself logs every refused request and lost socket, and a proxy's answer while the server restarts.
# Only a missing file is a fault of the page.
_NETWORK = re.compile(r"WebSocket connection to|net::ERR_|502 \(Bad Gateway\)")

# Even a silent sound card keeps two threads busy. The page still builds its tunes, for a context with none.
_NO_SOUND_CARD = """
window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 1, 44100); }
  get state() { return "running"; }
};
"""


class Players:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors, self._contexts, self._clients = [], [], []

    @property
    def url(self):
        return f"http://{HOST}:{self.server.port}/"

    async def open(self, route="", *, size=PHONE, client=None, **options):
        """A new device at `#/route`, or the device of `client`. Options go to Playwright's context."""
        defaults = {"has_touch": size == PHONE, "reduced_motion": "reduce", "locale": "en-GB"}
        viewport = {"width": size[0], "height": size[1]}
        context = await self.browser.new_context(viewport=viewport, **defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._logged)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        await context.add_init_script(presses.WATCH + _NO_SOUND_CARD)
        if client:
            await context.add_cookies([{"name": "wordmeadow", "value": client.cookie, "url": self.url}])
        page = await context.new_page()
        await page.goto(f"{self.url}#/{route}")
        return page

    async def host(self, name, **options):
        """Create a room from the home page."""
        page = await self.open(**options)
        await page.get_by_label("Your name").fill(name)
        await button(page, "Create").click()
        await expect(button(page, "Menu")).to_be_visible()
        return page

    async def join(self, room, name, **options):
        """Come in by a room's link."""
        page = await self.open(f"room/{room}", **options)
        await give_name(page, name)
        return page

    async def screen(self, room, **options):
        page = await self.open(f"room/{room}/screen", **{"size": TV} | options)
        await expect(button(page, "Menu")).to_be_visible()
        return page

    def client(self):
        """A device with a socket and no page, which costs far less."""
        self._clients.append(Client(self.server.url))
        return self._clients[-1]

    async def seated(self, *names, **settings):
        """Clients in a new room, of which the first is the host."""
        host = await self.client().create(names[0])
        others = [await self.client().join(host.room, name) for name in names[1:]]
        if settings:
            await host.act("configure", **settings)
        return [host, *others]

    async def page_of(self, client, **options):
        """A page on the same device as `client`, in its room."""
        page = await self.open(f"room/{client.room}", client=client, **options)
        await expect(button(page, "Menu")).to_be_visible()
        return page

    def _logged(self, message):
        refused = "Failed to load resource" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not refused and not _NETWORK.search(message.text):
            self.errors.append(f"{message.text} ({message.location['url']})")

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for device in (*self._contexts, *self._clients):
            await device.close()
        assert not self.errors, "\n".join(self.errors)


def button(scope, name):
    """By its whole name, or by a pattern."""
    return scope.get_by_role("button", name=name, exact=True)


def room_of(page):
    return re.search(r"#/room/([\w-]+)", page.url)[1]


async def give_name(page, name):
    await page.get_by_label("Your name").fill(name)
    await button(page, "Join the room").click()
    await expect(button(page, "Menu")).to_be_visible()


async def from_menu(page, item):
    """Choose from the room's menu, and return the sheet that opens."""
    await button(page, "Menu").click()
    await button(page.get_by_role("dialog"), item).click()
    return page.get_by_role("dialog")
