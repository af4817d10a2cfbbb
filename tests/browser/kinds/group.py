"""People at a game of any kind, on a phone each or round one device, and a network that keeps failing."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.kinds.scripts import script_of
from tests.browser.players import button
from tests.browser.wire import Wire


class Group:
    def __init__(self, players, kind, *, shared):
        self.players, self.kind, self.shared, self.script = players, kind, shared, script_of(kind)
        self.clients, self.seats, self._devices = {}, {}, {}

    async def deal(self):
        names = self.script.NAMES
        owners = names[:1] if self.shared else names
        self.clients = dict(
            zip(owners, await self.players.seated(*owners, **self.script.SETTINGS), strict=True)
        )
        for guest in names[len(owners) :]:
            await self.host.act("add_guest", name=guest)
        await self.host.act("start")
        self.seats = {seat["name"]: seat["id"] for seat in self.host["room"]["seats"]}
        return self

    @property
    def host(self):
        return self.clients[self.script.NAMES[0]]

    @property
    def game(self):
        return self.host[self.kind]

    def name_of(self, seat):
        return next(name for name, each in self.seats.items() if each == seat)

    async def until(self, condition):
        """Wait until the server's game meets `condition`."""
        await self.host.until(lambda: condition(self.game))
        return self.game

    async def secrets_of(self, name):
        """The `you` that a player is sent when they look."""
        client = self.clients.get(name, self.host)
        await client.send({"type": "look", "seat": self.seats[name]})
        return (await client.sync())["you"]

    async def device(self, name):
        """The page at which `name` plays, and its wire."""
        client = self.clients.get(name, self.host)
        if client not in self._devices:
            page = await self.players.page_of(client)
            # A result stays on a phone until its player leaves it.
            await page.add_locator_handler(page.locator(".moved-on button"), lambda way_on: way_on.click())
            self._devices[client] = page, await Wire.of(page)
            await self._caught_up(*self._devices[client])
        return self._devices[client]

    async def in_private(self, name):
        page, _ = await self.device(name)
        if self.shared:
            await self.script.ask(page, name)
            await button(page, f"I’m {name}").click()
            await expect(page.locator(".cover")).to_have_count(0)
        return page

    @asynccontextmanager
    async def offline(self, name):
        """A step with no network. Before that returns, its player visits the home page and reloads."""
        page, wire = await self.device(name)
        await self._caught_up(page, wire)
        await wire.cut()
        # Chromium spins a whole core if it is offline while a socket is closing.
        await wire.closed()
        await page.context.set_offline(True)
        yield page
        await page.evaluate("location.hash = '#/'")
        await expect(page.get_by_role("heading", name="Join a room")).to_be_visible()
        await page.evaluate("(room) => (location.hash = `#/room/${room}`)", self.host.room)
        await page.context.set_offline(False)
        await page.reload()
        await expect(page.get_by_text("cannot be reached")).to_be_visible()
        await reconnect(page, wire)
        await self._caught_up(page, wire)

    async def _caught_up(self, page, wire):
        turn = (await self.host.sync())[self.kind]["turn"]
        await wire.until(lambda: self.kind in wire.heard and wire.heard[self.kind]["turn"] >= turn)
        await expect(page.locator("main .status").first).to_be_visible()


async def reconnect(page, wire):
    wire.mend()
    await page.evaluate("dispatchEvent(new Event('online'))")
