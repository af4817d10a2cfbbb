"""A group of clients in one room, playing as people would if they could peek."""

from tests.support.arrangements import layout_from, with_right
from tests.support.client import Client
from tests.support.table import CLUES, NAMES


class Parties:
    """Makes clients, and closes them all at the end."""

    def __init__(self):
        self._clients = []

    def client(self, url, cookie=None, address=None):
        self._clients.append(Client(url, cookie, address))
        return self._clients[-1]

    async def gather(self, url, people, **settings):
        """With several URLs, the people take turns among them."""
        urls = [url] if isinstance(url, str) else url
        host = await self.client(urls[0]).create(NAMES[0])
        others = [
            await self.client(urls[at % len(urls)]).join(host.room, NAMES[at]) for at in range(1, people)
        ]
        await host.act("configure", **settings)
        return Party([host, *others])

    async def close(self):
        for client in self._clients:
            await client.close()


class Party(list):
    """The first is the host. In Field, the first two are captains, and the next two guess for A and B."""

    @property
    def host(self):
        return self[0]

    def seat(self, seat):
        return next(client for client in self if client.seat == seat)

    async def act(self, client, kind, **fields):
        """Act, and wait until everyone has seen the result."""
        await client.act(kind, **fields)
        shared = ("room", "clover", "field", "together", "table", "draft")
        for other in self:
            await other.until(lambda other=other: all(other[part] == client[part] for part in shared))

    async def start(self):
        await self.act(self.host, "start")

    async def write(self):
        for seat in self.host["clover"]["awaited"]:
            await self.act(self.seat(seat), "write", clues=CLUES)

    async def attempt(self, right):
        """Lay out so many cards rightly, and have every solver agree."""
        game = self.host["clover"]
        maker, solvers = self.seat(game["puzzle"]["maker"]), [self.seat(seat) for seat in game["awaited"]]
        arrangement = with_right(layout_from(maker["you"]["hand"]["square"], game["puzzle"]["cards"]), right)
        for slot, (card, rotation) in enumerate(arrangement):
            if slot not in self.host["draft"]["locked"]:
                await self.act(solvers[slot % len(solvers)], "place", card=card, slot=slot, rotation=rotation)
        for solver in solvers:
            await self.act(solver, "agree", arrangement=arrangement)

    async def solve(self, *rights):
        """Play the puzzle on the table, and return its points."""
        for right in rights:
            await self.attempt(right)
        puzzle = self.host["clover"]["puzzle"]
        await self.act(self.seat(puzzle["maker"]), "go_on")
        return puzzle["points"]

    async def play_clover(self, *puzzles):
        await self.start()
        await self.write()
        return [await self.solve(*rights) for rights in puzzles]

    async def turn(self, number, *roles, word="whimsy"):
        """The active captain gives a clue, and the team reveals a card of each of these roles."""
        if self.host["field"]["phase"] == "clue":
            await self.act(self.seat(self.host["field"]["awaited"][0]), "give_clue", word=word, number=number)
        for at, role in enumerate(roles):
            game = self.host["field"]
            key = self.seat(game["teams"]["A"]["captain"])["you"]["key"]
            card = next(card for card, each in enumerate(key) if each == role and not game["revealed"][card])
            await self.act(self.seat(game["awaited"][at % len(game["awaited"])]), "reveal", card=card)
