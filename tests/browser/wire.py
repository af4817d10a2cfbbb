"""A tap on a page's socket, to listen in and to make the network misbehave."""

import asyncio
import json


class Wire:
    """`sent` holds what the page has sent, over all of its sockets, and `heard` the latest of each part."""

    def __init__(self):
        self.sent, self.heard = [], {}
        self.down = False
        """Nothing gets through, and new sockets are refused."""
        self.deaf = False
        """The server hears the page, but the page hears nothing."""
        self._ends, self._socket = [], None
        self._news = asyncio.Event()

    @classmethod
    async def of(cls, page):
        wire = cls()
        page.on("websocket", lambda socket: setattr(wire, "_socket", socket))
        await page.route_web_socket("**/socket*", wire._connect)
        await page.reload()
        return wire

    def acts(self):
        return [message for message in self.sent if message["type"] == "act"]

    async def cut(self):
        self.down = True
        while self._ends:
            await self._ends.pop().close()

    async def closed(self):
        """Wait until the browser's own socket has finished closing."""
        if not self._socket.is_closed():
            await self._socket.wait_for_event("close")

    def mend(self):
        self.down = self.deaf = False

    async def until(self, condition):
        async with asyncio.timeout(20):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def _connect(self, page_end):
        if self.down:
            await page_end.close()
            return
        server_end = page_end.connect_to_server()
        self._ends += [server_end, page_end]

        def from_page(text):
            self.sent.append(json.loads(text))
            self._news.set()
            server_end.send(text)

        def from_server(text):
            if not self.deaf:
                page_end.send(text)
                self.heard |= json.loads(text)
                self._news.set()

        page_end.on_message(from_page)
        server_end.on_message(from_server)
