"""One room, with a player in the engine under test, a big screen in Chromium 87, and the rest on sockets."""

from tests.browser.playing import use_words
from tests.support.client import Client


class Table:
    def __init__(self, server, player, screen):
        self.server, self.player, self.screen = server, player, screen
        self._clients = []

    async def start(self, *names, words=(), **settings):
        """The player is the one called "Mia", and the first is the host. Returns the others' clients."""
        host = await self._client().create(names[0])
        await host.act("configure", **settings)
        if words:
            await use_words(host, words, "de")
        link = f"{self.server.url}#/room/{host.room}"
        await self.screen.open(f"{link}/screen")
        others = [host]
        for name in names[1:]:
            if name == "Mia":
                await self.player.open(link)
                await self.player.fill("form input", name)
                await self.player.press("Join the room")
                await self.player.sees(".lobby")
            else:
                others.append(await self._client().join(host.room, name))
        await self.screen.sees(".lobby", names[-1])
        await host.act("start")
        return [await client.sync() for client in others]

    async def says(self, text):
        for tab in (self.player, self.screen):
            await tab.says(text)

    async def shows_board(self, selector):
        await self.player.shows_board(selector, share=0.4, pixels=9)
        await self.screen.shows_board(selector, share=0.5, pixels=16)

    def _client(self):
        self._clients.append(Client(self.server.url))
        return self._clients[-1]

    async def __aenter__(self):
        return self

    async def __aexit__(self, failure, *_):
        for client in self._clients:
            await client.close()
        if not failure:
            assert [await tab.ask("errors") for tab in (self.player, self.screen)] == [[], []]
