"""Pages that can be put back, again and again, to the start of a scene."""

import asyncio
import json
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from tests.browser.double_taps.scenes import NAMES, Table
from tests.browser.players import PATIENCE_MS, PHONE, button
from tests.support.events import Attendee
from wordmeadow.server.http import language

_WITNESS = Path(__file__).with_name("witness.js")
_SMALL_TV = (1280, 720)


class Device:
    """Outside any room. `changed` is whether a tap has sent something or left the route."""

    def __init__(self):
        self.page = self.touch = self._route = None
        self.changed = False

    async def open(self, players, *, size=PHONE, client=None):
        self.touch = size == PHONE
        self.page = await players.open("nowhere", size=size, client=client)
        self.page.on("filechooser", lambda _: None)
        await self.page.add_init_script(path=_WITNESS)
        await self.page.reload()

    async def ask(self, name, *arguments):
        """Call a function of witness.js."""
        async with asyncio.timeout(3 * PATIENCE_MS / 1000):
            return await self.page.evaluate(f"(given) => witness.{name}(...given)", list(arguments))

    async def start(self, scene):
        kept = {f"wordmeadow.companion.1.{name}": json.dumps(game) for name, game in scene.kept.items()}
        await self._visit(scene.route, kept)

    async def _visit(self, route, storage):
        self._route, self.changed = route, False
        # A language that was picked outlasts the storage.
        if not await self.is_in_english():
            await self.page.context.clear_cookies(name=language.COOKIE)
            await self.page.reload()
        await self.ask("visit", route, storage)

    async def is_in_english(self):
        """Controls are known by their labels, so in another language each would look new."""
        return await self.page.evaluate("document.documentElement.dataset.text") == "en"

    async def is_in(self, scene):
        """Not once a tap has led to another route or phase, which is some other scene's to explore."""
        return not self.changed

    async def close(self):
        await self.page.context.close()


class InRoom(Device):
    """`seating` is "shared", "screen", or the number of the person whose own phone this is."""

    def __init__(self, game, seating):
        super().__init__()
        self.game, self.seating = game, seating
        self._clients, self._table, self._scene, self._moment = [], None, None, None

    async def open(self, players):
        shared = self.seating == "shared"
        self._clients = [players.client() for _ in range(1 if shared else self.game.people)]
        for client in self._clients:
            await client.call("GET", "api/hello")
        if self.seating == "screen":
            await super().open(players, size=_SMALL_TV)
        else:
            await super().open(players, client=self._clients[0 if shared else self.seating])

    async def start(self, scene):
        if self.changed or scene.later or scene is not self._scene:
            self._table, self._scene = Table(self._clients), scene
            await self._table.gather(self.game.people, self.game.settings)
            for move in scene.moves:
                await move(self._table)
        route = f"room/{self._table.host.room}"
        await self._visit(f"{route}/screen" if self.seating == "screen" else route, {})
        await button(self.page, "Menu").wait_for()
        for move in scene.later:
            await move(self._table)
            await self.page.locator(".moved-on").wait_for()
        self._moment = self._table.moment

    async def is_in(self, scene):
        # What a change to the lobby leads to may be drawn by lot.
        if self.changed and not scene.moves:
            return False
        try:
            await self._table.host.sync()
        except (ConnectionError, ConnectionClosed):
            return False
        left_result = scene.later and not await self.page.locator(".moved-on").count()
        return self.page.url.endswith(self._route) and self._table.moment == self._moment and not left_result


class AtEvent(Device):
    """`who` is the organiser, a player, or a stranger at the door. A scene's moves are the organiser's."""

    def __init__(self, who):
        super().__init__()
        self.who = who
        self._people, self._scene = {}, None

    async def open(self, players):
        self._people = {name: Attendee(players.server.url) for name in ("organiser", "stranger", *NAMES)}
        for person in self._people.values():
            await person.call("GET", "api/hello")
        await super().open(players, client=self._people[NAMES[0] if self.who == "player" else self.who])

    async def start(self, scene):
        organiser = self._people["organiser"]
        if self.changed or scene is not self._scene:
            self._scene = scene
            event = (await organiser.call("POST", "api/events", json={"game": "clover"}))["event"]
            for name, person in self._people.items():
                person.event = event
                if name in NAMES:
                    await person.do("join", name=name)
            for action, fields in scene.moves:
                await organiser.do(action, **fields)
        await self._visit(f"event/{organiser.event}{scene.route}", {})
