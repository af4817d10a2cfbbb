"""An event and its people, over real requests and sockets."""

import asyncio

from tests.support.client import Client
from tests.support.party import Party


class Attendee(Client):
    """A phone. Its own socket is the one to its table, and `follower` holds the one to the event."""

    def __init__(self, url, event=None, cookie=None):
        super().__init__(url, cookie)
        self.event, self.follower = event, None

    async def do(self, action, **fields):
        return await self.call("POST", f"api/events/{self.event}/{action}", json=fields)

    async def get(self, path=""):
        return await self.call("GET", f"api/events/{self.event}{path}")

    async def follow(self):
        self.follower = self.follower or Client(self.url, self.cookie)
        await self.follower.enter(self.event, under="events")
        return self

    async def sees(self, part, condition):
        """Wait until the event's `place` or `overview` meets a condition, and return it."""
        await self.follower.until(lambda: self.follower.view.get(part) and condition(self.follower[part]))
        return self.follower[part]

    async def sit(self, in_round=1):
        """Go where the event says, as the page does."""
        place = await self.sees("place", lambda p: p["room"] and p["about"]["round"] == in_round)
        return await self.enter(place["room"])

    async def hang_up(self):
        await self.close()
        if self.follower:
            await self.follower.close()


class Crowd:
    """`async with Crowd(url) as crowd`. With several URLs, people take turns among them."""

    def __init__(self, *urls):
        self.urls, self.people, self._devices = urls, {}, []
        self.event = self.code = self.organiser = None

    def device(self, cookie=None, *, node=None):
        url = self.urls[len(self._devices) % len(self.urls) if node is None else node]
        self._devices.append(Attendee(url, self.event, cookie))
        return self._devices[-1]

    async def open(self, people=0, game="clover", **settings):
        self.organiser = self.device()
        opened = await self.organiser.call("POST", "api/events", json={"game": game})
        self.event = self.organiser.event = opened["event"]
        self.code = opened["code"]
        await self.organiser.follow()
        if settings:
            await self.organiser.do("configure", **settings)
        await self.admit(*(f"Pupil {number}" for number in range(1, people + 1)))
        return self.organiser

    async def admit(self, *names):
        async def join(name):
            phone = self.people[name] = self.device()
            await phone.do("join", name=name)
            return await phone.follow()

        return await asyncio.gather(*map(join, names))

    async def sit(self, in_round=1):
        """Everyone goes to their table. Returns a party for each."""
        await asyncio.gather(*(phone.sit(in_round) for phone in self.people.values()))
        tables = (await self.organiser.get())["tables"]
        return [Party(self.people[name] for name in each["names"] if name in self.people) for each in tables]

    async def id_of(self, name):
        return next(each["id"] for each in (await self.organiser.get())["people"] if each["name"] == name)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(device.hang_up() for device in self._devices))
